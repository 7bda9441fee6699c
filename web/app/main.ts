// The playground: navigation around one widget.

import "../embed/main.ts";
import { nothing, render } from "lit";
import { workOffline } from "../embed/offline.ts";
import type { Widget } from "../embed/widget.ts";
import { SAMPLES } from "../engine/samples.ts";
import type { Settings } from "../generated/tables.ts";
import { html } from "../ui/html.ts";
import themeCss from "../ui/theme.css?inline";
import type { Content } from "../ui/view.ts";
import { type Listed, VIEWS } from "../views/list.ts";
import { showExports } from "./export/dialog.ts";
import guideCss from "./lessons/guide.css?inline";
import { lessonMenu } from "./lessons/menu.ts";
import pageCss from "./page.css?inline";
import { share } from "./share.ts";
import slideCss from "./slide/dialog.css?inline";
import { putOnASlide } from "./slide/dialog.ts";
import { sourceMenu } from "./sources.ts";
import { Workspace } from "./workspace.ts";

const widget = document.createElement("tesguino-widget") as Widget;
const workspace = new Workspace(widget, draw);
let isRestored = false;
let shownView: string | undefined;

const COUNTING_VIEWS = ["count", "weight", "compress", "predict"];

function stage({ id, label, caption, isFurther }: Listed, at: number, current: number): Content {
  const { summary } = widget;
  const isSkipped = summary?.vectors !== undefined && COUNTING_VIEWS.includes(id);
  return html`<button aria-current=${at === current ? "step" : "false"} popovertarget=${isFurther ? "further" : nothing} @click=${() => widget.set({ view: id })}>
    <span>${!isFurther && `${at + 1}`} ${label}</span><small>${isSkipped ? "needs a text" : summary ? caption(summary.settings as unknown as Settings, summary) : "\u00a0"}</small>
  </button>`;
}

function navigation(views: Listed[], current: number): Content {
  const those = (isFurther: boolean) =>
    views.map((view, at) => Boolean(view.isFurther) === isFurther && stage(view, at, current));
  const open = views[current]?.isFurther ? views[current] : undefined;
  return html`<nav aria-label="Steps">${those(false)}
    <button aria-current=${open ? "step" : "false"} popovertarget="further"><span>Go further ▾</span><small>${open?.label ?? "maps, analogies, bias…"}</small></button>
    <div id="further" class="choices-menu" popover>${those(true)}</div></nav>`;
}

function draw(): void {
  if (!isRestored) return;
  const views = VIEWS;
  const { view = "text", theme } = widget.options;
  const current = views.findIndex(({ id }) => id === view);
  const [previous, next] = [views[current - 1], views[current + 1]];
  const isDark = theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  document.documentElement.style.colorScheme = isDark ? "dark" : "light";
  render(
    html`<header>
        <h1>Tesgüino</h1>
        ${lessonMenu(workspace.guide)}
        ${sourceMenu(widget, workspace)}
        <button class="button" @click=${() => widget.set({ theme: isDark ? "light" : "dark" })}>${isDark ? "Light" : "Dark"}</button>
        <button class="button" @click=${() => showExports(widget)}>Export</button>
        <button class="button" @click=${() => share(widget)}>Share</button>
        <button class="button primary" @click=${() => putOnASlide(widget)}>Put on a slide</button>
      </header>
      ${navigation(views, current)}
      ${workspace.notice ? html`<p class="notice alarm" role="alert">${workspace.notice}</p>` : ""}
      <main>${widget}</main>
      ${
        workspace.guide.render() ??
        html`<footer>
        ${previous ? html`<button class="button" @click=${() => widget.set({ view: previous.id })}>← ${previous.label}</button>` : ""}
        <small class="muted">${widget.screen?.credit ?? SAMPLES.get(widget.source.sample ?? "")?.credit ?? "Your text stays in this browser."}</small>
        ${next ? html`<button class="button primary" @click=${() => widget.set({ view: next.id })}>Next: ${next.label} →</button>` : ""}
      </footer>`
      }`,
    document.body,
  );
  if (view !== shownView)
    document.querySelector("nav > [aria-current=step]")?.scrollIntoView({ block: "nearest", inline: "center" });
  shownView = view;
}

document.head.append(
  Object.assign(document.createElement("style"), { textContent: themeCss + pageCss + guideCss + slideCss }),
);
widget.addEventListener("settled", draw);
widget.addEventListener("replace", () => {
  const hasOnlyVectors = widget.showing.source.kind === "vectors";
  if (hasOnlyVectors && COUNTING_VIEWS.includes(widget.options.view ?? ""))
    queueMicrotask(() => widget.set({ view: "text" }));
});
// A file dropped beside the widget would otherwise replace the page.
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
  event.preventDefault();
  widget.openFiles(event.dataTransfer);
});
workspace.restore().then(() => {
  isRestored = true;
  draw();
  workOffline();
});
