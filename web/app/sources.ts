import { live } from "lit/directives/live.js";
import type { Widget } from "../embed/widget.ts";
import { SAMPLES } from "../engine/samples.ts";
import { inputValue } from "../ui/element.ts";
import { html } from "../ui/html.ts";
import type { Content } from "../ui/view.ts";
import { showStorage } from "./storage/dialog.ts";
import { listingOf } from "./storage/titles.ts";
import type { Workspace } from "./workspace.ts";

const NEW_TABLE = ",bark,purr,eat\ndog,4,0,3\ncat,0,5,3\nwolf,2,0,1\n";

export function startNew(widget: Widget, kind: string): void {
  widget.replaceSource(kind === "text" ? { text: "" } : { table: NEW_TABLE });
  widget.set({ view: "text", step: undefined });
}

/** The menu of samples and of the user's own texts. */
export function sourceMenu(widget: Widget, workspace: Workspace): Content {
  const { source } = widget;
  const { draft, shelf } = workspace;
  const isListed = draft.latest !== undefined || source.sample === undefined;
  const current = isListed ? `draft:${draft.id}` : `sample:${source.sample}`;
  const isNew = isListed && !shelf.listed.some(({ id }) => id === draft.id);
  const listed = isNew ? [{ id: draft.id, ...listingOf(widget.project) }, ...shelf.listed] : shelf.listed;
  const choose = (event: Event) => {
    const [kind, id = ""] = inputValue(event).split(":");
    (event.target as HTMLSelectElement).value = current;
    if (kind === "sample") workspace.openSample(id);
    else if (kind === "draft") workspace.openStored(id);
    else if (kind === "stored") showStorage(workspace);
    else if (kind === "new") startNew(widget, id);
  };
  const option = (value: string, label: string) =>
    html`<option value=${value} .selected=${live(value === current)}>${label}</option>`;
  const samples = [...SAMPLES].map(([id, { title, size }]) => option(`sample:${id}`, `${title} (${size})`));
  return html`<select aria-label="Text or table" @change=${choose}>
    <optgroup label="Samples">${samples}</optgroup>
    <optgroup label="Yours, kept in this browser">
      ${listed.map(({ id, title, slides }) => option(`draft:${id}`, slides === undefined ? title : `The text of “${title}”`))}
      ${option("new:text", "New text…")}${option("new:table", "New table…")}
      ${option("stored", "Save or erase what is stored…")}
    </optgroup>
  </select>`;
}
