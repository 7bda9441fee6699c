// Back and Next, which walk the path, and what is offered where it ends.
import type { Widget } from "../embed/widget.ts";
import { range } from "../ui/format.ts";
import { html } from "../ui/html.ts";
import type { Content } from "../ui/view.ts";
import { tabsOf } from "../views/manifest.ts";
import { findManifest } from "../views/options.ts";
import { ledTo, type Move, type Route, routeFrom } from "./path.ts";
import { startNew } from "./sources.ts";

function routeOf({ options, summary, screen, tabs }: Widget): Route | undefined {
  const view = findManifest(options.view);
  if (!view || !summary) return undefined;
  const tab = tabsOf(view, options, summary).shown;
  // For a moment after a move, the screen is still the one before.
  return routeFrom({ view, tab }, summary, tabs?.shown === tab ? screen?.beats : undefined);
}

function progress({ at, length }: Route): Content {
  const dot = (index: number) => html`<i class=${at !== undefined && index < at ? "passed" : ""}></i>`;
  return (
    at !== undefined && html`<span class="place">${range(length).map(dot)}<small>${at} of ${length}</small></span>`
  );
}

function ending(widget: Widget): Content {
  const choice = (label: string, caption: string, act: () => void) => {
    const choose = () => {
      document.getElementById("ending")?.hidePopover();
      act();
    };
    return html`<button @click=${choose}><span>${label}</span><small>${caption}</small></button>`;
  };
  return html`<div id="ending" class="choices-menu" popover>
    ${!widget.summary?.vectors && choice("Practice", "work some out by hand", () => widget.set({ view: "practice" }))}
    ${choice("Use your own text", "type it, paste it or open a file", () => startNew(widget, "text"))}
    ${choice("Go further", "maps, analogies, bias…", () => document.getElementById("further")?.showPopover())}
  </div>`;
}

/** On a phone it is a bar that stays in view, and the credit goes above it. */
export function footer(widget: Widget, credit: Content, isPhone: boolean): Content {
  const route = routeOf(widget);
  const { back, next } = route ?? {};
  const make = (move: Move | undefined) => {
    if (!move || !widget.summary) return;
    if ("beat" in move) widget.screen?.beats?.go(move.beat);
    else widget.change(ledTo(widget.project, move.place, widget.summary));
  };
  const settings = html`<button class="button" @click=${() => widget.showMore()}>Settings</button>`;
  const hasEnded = route !== undefined && !next;
  // One button either way, so that it keeps the focus to the end of the path.
  const onward = html`<button class="button primary onward" popovertarget=${hasEnded ? "ending" : ""}
    @click=${(event: Event) => {
      if (next) event.preventDefault();
      make(next);
    }}><span>${next ? `Next: ${next.label}` : "What next?"}</span> →</button>`;
  return html`<footer>
    ${isPhone && route && progress(route)}
    ${back && html`<button class="button" @click=${() => make(back)}>← ${isPhone ? "Back" : back.label}</button>`}
    ${isPhone ? widget.options.controls === undefined && settings : [credit, route && progress(route)]}
    ${route && onward}
    ${hasEnded && ending(widget)}
  </footer>`;
}
