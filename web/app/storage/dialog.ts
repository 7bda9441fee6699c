// Everything that the page keeps in this browser, each with a way to erase it.
import { clear, createStore, values } from "idb-keyval";
import { render } from "lit";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { openDialog } from "../share.ts";
import type { Workspace } from "../workspace.ts";
import { eraseModels, listModels } from "./models.ts";

interface Stored {
  what: string;
  kind: string;
  bytes?: number;
  erase(): Promise<void>;
}

const sizeOf = (bytes: number) => (bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`);

async function everything(workspace: Workspace): Promise<Stored[]> {
  const transformers = createStore("tesguino-models", "models");
  const orNone = <T>(read: () => Promise<T[]>) => (async () => read())().catch(() => []);
  return [
    ...workspace.drafts.map(({ id, title, bytes }) => ({
      what: title,
      kind: "your text",
      bytes,
      erase: () => workspace.eraseSaved(id),
    })),
    ...(await orNone(listModels)).map(([key, { title, settings, parameters }]) => {
      return {
        what: title,
        kind: `${settings.model}, ${settings.dimensions} dimensions`,
        bytes: parameters.size,
        erase: () => eraseModels(key),
      };
    }),
    ...(await orNone(() => values<{ model: Blob }>(transformers))).map(({ model }) => {
      return { what: "MiniLM", kind: "downloaded model", bytes: model.size, erase: () => clear(transformers) };
    }),
  ];
}

export async function showStorage(workspace: Workspace): Promise<void> {
  const dialog = openDialog("Stored in this browser", "listing");
  async function draw(): Promise<void> {
    const all = await everything(workspace);
    const erase = (some: Stored[], question: string) => async () => {
      if (!confirm(question)) return;
      for (const each of some) await each.erase();
      draw();
    };
    const row = (
      each: Stored,
    ): Content => html`<tr><th scope="row"><bdi>${each.what}</bdi></th><td class="muted">${each.kind}</td><td>${each.bytes !== undefined && sizeOf(each.bytes)}</td>
      <td><button class="link" aria-label="Erase ${each.what}, ${each.kind}" @click=${erase([each], `Erase “${each.what}” (${each.kind})?`)}>Erase</button></td></tr>`;
    render(
      html`<h2>Stored in this browser</h2>
        ${all.length > 0 ? html`<table>${all.map(row)}</table>` : html`<p>Nothing of yours is stored.</p>`}
        <p class="muted">None of it leaves this computer. To take work elsewhere, save a project file under Export.</p>
        <div class="actions"><button class="button" ?disabled=${all.length === 0} @click=${erase(all, "Erase all your texts and models from this browser?")}>Erase everything</button>
          <button class="button" @click=${() => dialog.close()}>Close</button></div>`,
      dialog,
    );
  }
  await draw();
  dialog.showModal();
}
