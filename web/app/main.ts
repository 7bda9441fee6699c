// The playground: navigation around one widget.

import { MANIFESTS } from "../views/list.ts";
import { findManifest } from "../views/options.ts";
import { navigation } from "./navigation.ts";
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

function draw(): void {
  if (!isRestored) return;
  const { view = "text", theme } = widget.options;
  const current = MANIFESTS.findIndex(({ id }) => id === view);
  const previous = MANIFESTS[current - 1];
  const next = MANIFESTS[current + 1];
  const isDark = theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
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
      ${navigation(widget)}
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

document.getElementById("not-started")?.remove();
document.head.append(
  Object.assign(document.createElement("style"), { textContent: themeCss + pageCss + guideCss + slideCss }),
);
widget.addEventListener("settled", draw);
widget.addEventListener("replace", () => {
  const hasOnlyVectors = widget.showing.source.kind === "vectors";
  if (hasOnlyVectors && findManifest(widget.options.view)?.needsCounts)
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
