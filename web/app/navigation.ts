import { nothing } from "lit";
import type { Widget } from "../embed/widget.ts";
import type { Settings } from "../generated/tables.ts";
import { html } from "../ui/html.ts";
import type { Content } from "../ui/view.ts";
import { MANIFESTS } from "../views/list.ts";
import type { Manifest } from "../views/manifest.ts";
import { findManifest } from "../views/options.ts";

const STAGES = MANIFESTS.filter(({ group }) => group === "stage");
const FURTHER = MANIFESTS.filter(({ group }) => group === "further");

function captionOf({ caption, needsCounts }: Manifest, { summary }: Widget): string {
  if (!summary) return "\u00a0";
  if (needsCounts && summary.vectors) return "needs a text";
  return typeof caption === "string" ? caption : caption(summary.settings as unknown as Settings, summary);
}

/** The numbered stages, and a menu of the further views. */
export function navigation(widget: Widget): Content {
  const current = findManifest(widget.options.view);
  const button = (view: Manifest) => html`<button
    aria-current=${view === current ? "step" : "false"}
    popovertarget=${view.group === "further" ? "further" : nothing}
    @click=${() => widget.set({ view: view.id })}>
    <span>${view.group === "stage" && `${STAGES.indexOf(view) + 1}`} ${view.label}</span>
    <small>${captionOf(view, widget)}</small>
  </button>`;
  const isFurther = current?.group === "further";
  return html`<nav aria-label="Steps">${STAGES.map(button)}
    <button aria-current=${isFurther ? "step" : "false"} popovertarget="further">
      <span>Go further ▾</span><small>${isFurther ? current.label : "maps, analogies, bias…"}</small>
    </button>
    <div id="further" class="choices-menu" popover>${FURTHER.map(button)}</div></nav>`;
}
