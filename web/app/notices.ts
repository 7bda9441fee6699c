// What the user must be told, above the widget. Each stays for as long as it is true.
import type { Widget } from "../embed/widget.ts";
import { html } from "../ui/html.ts";
import type { Content } from "../ui/view.ts";
import { showStorage } from "./storage/dialog.ts";
import type { Workspace } from "./workspace.ts";

export function notices(widget: Widget, workspace: Workspace): Content {
  const { panels, controls } = widget.options;
  const { notice } = workspace;
  const alarm = (content: Content) => html`<p class="notice alarm" role="alert">${content}</p>`;
  const save = html`<button class="link" @click=${() => showStorage(workspace)}>Save it as a file</button>`;
  const showAll = () => widget.set({ panels: undefined, controls: undefined, sequence: undefined });
  const isNarrowed = !workspace.lesson && (panels !== undefined || controls !== undefined);
  const { announcement } = workspace;
  const dismiss = html`<button aria-label="Dismiss" @click=${() => workspace.announce(undefined)}>×</button>`;
  return [
    html`<div class="announcement" aria-live="polite">${announcement && html`<p>${announcement}${dismiss}</p>`}</div>`,
    workspace.shelf.refused.length > 0
      ? alarm(html`This browser’s storage is full or blocked, so your work will not survive a reload. ${save}`)
      : workspace.hasLostModel && alarm("There was no room to store a model, so a reload will train it again."),
    notice && (notice.isProblem ? alarm(notice.text) : html`<p class="notice" role="status">${notice.text}</p>`),
    isNarrowed &&
      html`<p class="notice muted">This link shows only part of the screen.
        <button class="link" @click=${showAll}>Show all of it</button></p>`,
  ];
}
