// The playground: navigation around one widget.

import { MANIFESTS } from "../views/list.ts";
import type { Manifest } from "../views/manifest.ts";
import { findManifest } from "../views/options.ts";
import { resumeAddress } from "./address.ts";
import { navigation } from "./navigation.ts";
import { notices } from "./notices.ts";
import "../embed/main.ts";
import { render } from "lit";
import { workOffline } from "../embed/offline/register.ts";
import type { Widget } from "../embed/widget.ts";
import { SAMPLES } from "../engine/samples.ts";
import { html } from "../ui/html.ts";
import themeCss from "../ui/theme.css?inline";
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

const arrow = html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d="M6 3 2.5 6.5 6 10M3 6.5h7a3.5 3.5 0 0 1 0 7H8" /></svg>`;

function draw(): void {
  if (!isRestored) return;
  const { view = "text", theme } = widget.options;
  const current = MANIFESTS.findIndex(({ id }) => id === view);
  const suits = ({ needsCounts }: Manifest) => !(needsCounts && widget.summary?.vectors);
  const previous = MANIFESTS.slice(0, Math.max(0, current)).findLast(suits);
  const next = MANIFESTS.slice(current + 1).find(suits);
  const isDark = theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  const credit = widget.screen?.credit ?? SAMPLES.get(widget.source.sample ?? "")?.credit;
  const button = (label: string, act: () => void, kind = "") =>
    html`<button class="button ${kind}" @click=${act}>${label}</button>`;
  const footer = html`<footer>
    ${previous && button(`← ${previous.label}`, () => widget.set({ view: previous.id }))}
    <small class="muted">${credit ?? "Your text stays in this browser."}</small>
    ${next && button(`Next: ${next.label} →`, () => widget.set({ view: next.id }), "primary")}
  </footer>`;
  const { lesson, guide } = workspace;
  render(
    html`<header>
        <h1>Tesgüino</h1>
        ${lessonMenu(guide)}
        <span class="history">
          <button class="button" title="Undo (Ctrl+Z)" aria-label="Undo" ?disabled=${!workspace.canUndo}
            @click=${() => workspace.undo()}>${arrow}</button>
          <button class="button" title="Redo (Ctrl+Shift+Z)" aria-label="Redo" ?disabled=${!workspace.canRedo}
            @click=${() => workspace.redo()}>${arrow}</button>
        </span>
        ${sourceMenu(widget, workspace)}
        ${button(isDark ? "Light" : "Dark", () => widget.set({ theme: isDark ? "light" : "dark" }))}
        ${button("Export", () => showExports(widget, workspace.shelf))}
        ${button("Share", () => share(widget, lesson !== undefined))}
        ${button("Put on a slide", () => putOnASlide(widget), "primary")}
      </header>
      ${navigation(widget)}
      ${notices(widget, workspace)}
      <main>${widget}</main>
      ${lesson ? guide.render(lesson) : footer}`,
    document.body,
  );
  if (view !== shownView)
    document.querySelector("nav > [aria-current=step]")?.scrollIntoView({ block: "nearest", inline: "center" });
  shownView = view;
}

document.getElementById("not-started")?.remove();
document.head.append(
  Object.assign(document.createElement("style"), { textContent: themeCss + pageCss + guideCss + slideCss }),
);
widget.addEventListener("settled", draw);
widget.addEventListener("replace", () =>
  queueMicrotask(() => {
    const hasOnlyVectors = widget.showing.source.kind === "vectors";
    if (hasOnlyVectors && findManifest(widget.options.view)?.needsCounts) widget.set({ view: "text" });
  }),
);
// A file dropped beside the widget would otherwise replace the page.
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
  event.preventDefault();
  widget.openFiles(event.dataTransfer);
});
resumeAddress();
workspace.restore().then(() => {
  isRestored = true;
  draw();
  workOffline();
});
