// Everything that the page keeps in this browser, each with a way to erase it.

import { createStore, del, entries } from "idb-keyval";
import { render } from "lit";
import { counted } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { collectionFile } from "../export/project.ts";
import { saver } from "../export/saver.ts";
import { openDialog } from "../share.ts";
import type { Workspace } from "../workspace.ts";
import { eraseModels, listModels } from "./models.ts";

interface Stored {
  what: string;
  kind: string;
  bytes?: number;
  erase(): Promise<void> | void;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const sizeOf = (bytes: number) => (bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`);

async function everything(workspace: Workspace): Promise<Stored[]> {
  const transformers = createStore("tesguino-models", "models");
  await workspace.shelf.refresh();
  const homework = async () => (await import("../../deck/homework/progress.ts")).allProgress();
  const orNone = <T>(read: () => Promise<T[]>) => (async () => read())().catch(() => []);
  return [
    ...workspace.shelf.listed.map(({ id, title, bytes, savedAt, slides }) => ({
      what: title,
      kind: `your ${slides === undefined ? "project" : "deck"}${savedAt ? `, ${WHEN.format(savedAt)}` : ""}`,
      bytes,
      erase: () => workspace.erase(id),
    })),
    ...(await orNone(homework)).map(({ name, erase }) => ({ what: name, kind: "homework answers", erase })),
    ...(await orNone(listModels)).map(([key, { title, settings, parameters }]) => {
      return {
        what: title,
        kind: `${settings.model}, ${counted(Number(settings.dimensions), "dimension")}`,
        bytes: parameters.size,
        erase: () => eraseModels(key),
      };
    }),
    ...(await orNone(() => entries<string, { model: Blob }>(transformers))).map(([name, { model }]) => {
      return { what: name, kind: "downloaded model", bytes: model.size, erase: () => del(name, transformers) };
    }),
  ];
}

const MAY_BE_CLEARED =
  "The browser may clear it when space is short, and Safari does after a week without a visit. Save a file to be safe.";

export async function showStorage(workspace: Workspace): Promise<void> {
  const dialog = openDialog("Stored in this browser", "listing");
  const isPersistent = await navigator.storage?.persisted?.().catch(() => false);
  let all: Stored[] = [];
  let status: Content;
  const save = saver(dialog, (next) => {
    status = next;
    draw();
  });
  const saveAll = () =>
    save("everything.tesguino", async (job) => collectionFile(await workspace.shelf.projects(), job));
  const load = async () => {
    all = await everything(workspace);
    draw();
  };
  const erase = (some: (all: Stored[]) => Stored[], question: string) => async () => {
    if (!confirm(question)) return;
    for (const each of some(await everything(workspace))) await each.erase();
    await load();
  };
  const row = (each: Stored): Content => html`<tr><th scope="row"><bdi>${each.what}</bdi></th>
    <td class="muted">${each.kind}</td><td>${each.bytes !== undefined && sizeOf(each.bytes)}</td>
    <td><button class="link" aria-label="Erase ${each.what}, ${each.kind}"
      @click=${erase(() => [each], `Erase “${each.what}” (${each.kind})?`)}>Erase</button></td></tr>`;
  function draw(): void {
    const eraseAll = erase((all) => all, "Erase all your projects, models and answers from this browser?");
    const hasProjects = workspace.shelf.listed.length > 0;
    render(
      html`<h2>Stored in this browser</h2>
        ${all.length > 0 ? html`<table>${all.map(row)}</table>` : html`<p>Nothing of yours is stored.</p>`}
        <p class="muted">None of it leaves this computer.
          ${isPersistent ? "The browser has agreed to keep it until you erase it." : MAY_BE_CLEARED}</p>
        <div class="actions"><p role="status" class="muted">${status}</p>
          <button class="button primary" ?disabled=${!hasProjects} @click=${saveAll}>Save all as one file</button>
          <button class="button" ?disabled=${all.length === 0} @click=${eraseAll}>Erase everything</button>
          <button class="button" autofocus @click=${() => dialog.close()}>Close</button></div>`,
      dialog,
    );
  }
  await load();
  dialog.showModal();
}
