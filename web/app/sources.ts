import { live } from "lit/directives/live.js";
import type { Widget } from "../embed/widget.ts";
import { SAMPLES } from "../engine/samples.ts";
import { inputValue } from "../ui/element.ts";
import { html } from "../ui/html.ts";
import type { Content } from "../ui/view.ts";
import { showStorage } from "./storage/dialog.ts";
import { titleOf } from "./storage/drafts.ts";
import type { Workspace } from "./workspace.ts";

const NEW_TABLE = ",bark,purr,eat\ndog,4,0,3\ncat,0,5,3\nwolf,2,0,1\n";

/** The menu of samples and of the user's own texts. */
export function sourceMenu(widget: Widget, workspace: Workspace): Content {
  const { source } = widget;
  const { draft, drafts } = workspace;
  const current = source.sample === undefined ? `draft:${draft?.id}` : `sample:${source.sample}`;
  const listed =
    source.sample !== undefined || drafts.some(({ id }) => id === draft?.id)
      ? drafts
      : [{ id: draft?.id, title: titleOf(source) }, ...drafts];
  const choose = (event: Event) => {
    const [kind, id = ""] = inputValue(event).split(":");
    (event.target as HTMLSelectElement).value = current;
    if (kind === "sample") widget.replaceSource({ sample: id });
    else if (kind === "draft") workspace.openSaved(id);
    else if (kind === "stored") showStorage(workspace);
    else if (kind === "new") {
      widget.replaceSource(id === "text" ? { text: "" } : { table: NEW_TABLE });
      widget.set({ view: "text", step: undefined });
    }
  };
  const option = (value: string, label: string) =>
    html`<option value=${value} .selected=${live(value === current)}>${label}</option>`;
  return html`<select aria-label="Text or table" @change=${choose}>
    <optgroup label="Samples">${[...SAMPLES].map(([id, { title, size }]) => option(`sample:${id}`, `${title} (${size})`))}</optgroup>
    <optgroup label="Yours, kept in this browser">
      ${listed.map(({ id, title }) => option(`draft:${id}`, title))}
      ${option("new:text", "New text…")}${option("new:table", "New table…")}${option("stored", "See or erase what is stored…")}
    </optgroup>
  </select>`;
}
