// What was understood of some files, and the choices that they leave.

import { render } from "lit";
import { asString } from "../../engine/intake/decode.ts";
import { type Columns, documentsOf, guessColumns, holdsCounts, sheetOf } from "../../engine/intake/documents.ts";
import type { Intake } from "../../engine/intake/files.ts";
import type { Named } from "../../formats/format.ts";
import { select } from "../../ui/controls.ts";
import { amount, counted } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import type { Opened } from "./open.ts";

const SHOWN_DOCUMENTS = 4;
const MOST_BYTES = 500_000_000;

export const isFromGutenberg = (start: string): boolean => /\*\*\* ?START OF TH(E|IS) PROJECT GUTENBERG/.test(start);

const sizeOf = (bytes: number) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${amount(Math.round(bytes / 1e6))} MB`;

/** Shows what `draw` gives until it calls `choose`, or the dialog is closed. */
function converse<T>(
  dialog: HTMLDialogElement,
  draw: (redraw: () => void, actions: (chosen: T | undefined) => Content) => Promise<Content>,
): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    dialog.addEventListener("close", () => resolve(undefined));
    const actions = (
      chosen: T | undefined,
    ) => html`<div class="buttons"><button class="button" @click=${() => dialog.close()}>Cancel</button>
      <button class="button primary" ?disabled=${!chosen} @click=${() => resolve(chosen)}>Open</button></div>`;
    const redraw = () => draw(redraw, actions).then((content) => render(content, dialog), reject);
    redraw().then(() => {
      if (!dialog.open) dialog.showModal();
      dialog.querySelector<HTMLElement>(".primary")?.focus();
    });
  });
}

export function askAboutVectors(
  dialog: HTMLDialogElement,
  files: Named[],
  size: number,
): Promise<{ keepFirst?: number } | undefined> {
  let keep = "100000";
  const choices = [20_000, 50_000, 100_000, 200_000, 500_000].map((count): [string, string] => [
    `${count}`,
    `the first ${amount(count)} words`,
  ]);
  return converse(dialog, async (redraw, actions) => {
    const choose = (count: string) => {
      keep = count;
      redraw();
    };
    return html`<h2>Word vectors, ${sizeOf(size)}</h2><p><bdi>${files.map(({ name }) => name).join(", ")}</bdi></p>
      <p class="muted">Such files list the most frequent words first. Reading stops once there are enough.</p>
      ${select("Keep", [...choices, ["", "all of them"]], keep, choose)}${actions({ keepFirst: Number(keep) || undefined })}`;
  });
}

export function askAboutText(
  dialog: HTMLDialogElement,
  intake: Intake,
  hasBoilerplate: boolean,
): Promise<Opened | undefined> {
  const sheets = intake.parts.filter(({ rows }) => rows);
  const [sheet] = sheets;
  const state = {
    reading: sheet && sheets.length === intake.parts.length && holdsCounts(sheet) ? "table" : "rows",
    dropBoilerplate: hasBoilerplate,
    phrases: false,
    columns: {} as Columns,
  };

  return converse<Opened>(dialog, async (redraw, actions) => {
    const set = (changes: Partial<typeof state>) => {
      Object.assign(state, changes);
      redraw();
    };
    const flag = (label: string, isOn: boolean, change: (isOn: boolean) => void) =>
      html`<label class="field"><input type="checkbox" .checked=${isOn} @change=${() => change(!isOn)} />${label}</label>`;
    const read =
      state.reading === "rows"
        ? intake
        : { ...intake, parts: intake.parts.map((part) => ({ ...part, rows: undefined })) };
    const { files, notes, failures } = documentsOf(read, state.columns);
    const table = sheet && sheetOf(sheet, state.columns.header);
    const columns = { ...(table && guessColumns(table)), ...state.columns };
    const column = (role: "text" | "label" | "date", label: string) => {
      const choices = [...(role === "text" ? [] : [""]), ...(table?.headings ?? [])].map((name): [string, string] => [
        name,
        name.slice(0, 40) || "none",
      ]);
      return select(label, choices, columns[role] ?? "", (name) =>
        set({ columns: { ...state.columns, [role]: name || null } }),
      );
    };
    const readings: [string, string][] = [
      ["rows", "a document in each row"],
      ["table", "a table of counts"],
      ["plain", "plain text"],
    ];
    const size = files.reduce((sum, { text }) => sum + (typeof text === "string" ? text.length : text.size), 0);
    const begins = async ({ name, text }: (typeof files)[number]) => {
      const start = await asString(text.slice(0, 40_000));
      const body =
        state.dropBoilerplate && isFromGutenberg(start) ? start.replace(/^.*?\*\*\* ?START OF.*?\*\*\*/s, "") : start;
      return html`<tr><th scope="row"><bdi>${name}</bdi></th><td dir="auto">${body.trim().slice(0, 200)}</td></tr>`;
    };
    const isTable = state.reading === "table";
    const options = {
      dropBoilerplate: state.dropBoilerplate ? "true" : undefined,
      phrases: state.phrases ? "true" : undefined,
    };
    const source = isTable ? { table: sheet?.text } : { text: files };
    const columnChoices = [
      flag("The first row is a header", columns.header !== false, (header) => set({ columns: { header } })),
      column("text", "Text"),
      column("label", "Label"),
      column("date", "Date"),
    ];
    const cleaning = [
      hasBoilerplate &&
        flag("Drop Project Gutenberg’s header and licence", state.dropBoilerplate, (dropBoilerplate) =>
          set({ dropBoilerplate }),
        ),
      flag("Join frequent phrases, such as new_york", state.phrases, (phrases) => set({ phrases })),
    ];
    const readAs = select("Read as", readings, state.reading, (reading) => set({ reading }));
    const beginnings = await Promise.all(files.slice(0, isTable ? 1 : SHOWN_DOCUMENTS).map(begins));
    const unshown = isTable ? 0 : files.length - SHOWN_DOCUMENTS;
    const leftOut = html`<div class="alarm" role="alert" tabindex="0"><strong>Left out:</strong>
      <ul>${failures.map((failure) => html`<li>${failure}</li>`)}</ul></div>`;
    return html`<h2>${isTable ? "A table of counts" : `${counted(files.length, "document")}, ${sizeOf(size)}`}</h2>
      ${sheet && html`<div class="toolbar">${readAs} ${state.reading === "rows" && columnChoices}</div>`}
      <table class="numbers"><tbody>${beginnings}</tbody></table>
      ${unshown > 0 && html`<p class="muted">and ${amount(unshown)} more</p>`}
      ${notes.length > 0 && html`<p class="muted">${notes.slice(0, 3).join(" ")}</p>`}
      ${failures.length > 0 && leftOut}
      ${size > MOST_BYTES && html`<p class="alarm">That is more than the limit of 500 MB. Choose fewer files.</p>`}
      ${!isTable && cleaning}
      ${actions(files.length > 0 && size <= MOST_BYTES ? { source, options } : undefined)}`;
  });
}
