import { nothing } from "lit";
import type { Widget } from "../embed/widget.ts";
import type { Settings } from "../generated/tables.ts";
import { html } from "../ui/html.ts";
import type { Content } from "../ui/view.ts";
import { MANIFESTS } from "../views/list.ts";
import type { Manifest } from "../views/manifest.ts";
import { findManifest } from "../views/options.ts";
import { enter } from "./path.ts";

const STAGES = MANIFESTS.filter(({ group }) => group === "stage");
const NUMBERED = STAGES.filter(({ id }) => id !== "overview");
const FURTHER = MANIFESTS.filter(({ group }) => group === "further");

function captionOf({ caption, needsCounts }: Manifest, { summary, options }: Widget): string {
  if (!summary) return "\u00a0";
  if (needsCounts && summary.vectors) return "needs a text";
  return typeof caption === "string" ? caption : caption(summary.settings as unknown as Settings, summary, options);
}

const nameOf = (view: Manifest) =>
  NUMBERED.includes(view) ? `${NUMBERED.indexOf(view) + 1} ${view.label}` : view.label;

function buttons(views: Manifest[], widget: Widget, isInMenu: boolean): Content {
  return views.map(
    (view) => html`<button aria-current=${view === findManifest(widget.options.view) ? "step" : "false"}
      popovertarget=${isInMenu ? "further" : nothing}
      @click=${() => widget.change(enter(widget.project, view, widget.summary))}>
      <span>${nameOf(view)}</span> <small>${captionOf(view, widget)}</small>
    </button>`,
  );
}

/** The stages in a row, and a menu of the further views. */
export function navigation(widget: Widget): Content {
  const current = findManifest(widget.options.view);
  const isFurther = current?.group === "further";
  return html`<nav aria-label="Steps">${buttons(STAGES, widget, false)}
    <button aria-current=${isFurther ? "step" : "false"} popovertarget="further">
      <span>Go further ▾</span><small>${isFurther ? current.label : "maps, analogies, bias…"}</small>
    </button>
    <div id="further" class="choices-menu" popover>${buttons(FURTHER, widget, true)}</div></nav>`;
}

/** Every view in one menu, for a phone. */
export function stageMenu(widget: Widget): Content {
  const current = findManifest(widget.options.view);
  return html`<nav aria-label="Steps">
    <button class="button" popovertarget="further">${current ? nameOf(current) : "Views"} ▾</button>
    <div id="further" class="choices-menu" popover>${buttons(STAGES, widget, true)}
      <p class="muted">Go further</p>${buttons(FURTHER, widget, true)}</div></nav>`;
}
