// The playground: navigation around one widget.

import { findManifest } from "../views/options.ts";
import { resumeAddress } from "./address.ts";
import { notices } from "./notices.ts";
import "../embed/main.ts";
import { render } from "lit";
import { ownReader } from "../embed/files/picked.ts";
import { workOffline } from "../embed/offline/register.ts";
import type { Widget } from "../embed/widget.ts";
import { notLoaded } from "../engine/errors.ts";
import { SAMPLES } from "../engine/samples.ts";
import { html } from "../ui/html.ts";
import sheetCss from "../ui/sheet.css?inline";
import { NARROW } from "../ui/sheet.ts";
import themeCss from "../ui/theme.css?inline";
import dialogsCss from "./dialogs.css?inline";
import { deckEditor } from "./editor/menu.ts";
import { footer } from "./footer.ts";
import { header } from "./header.ts";
import pageCss from "./page.css?inline";
import phoneCss from "./phone.css?inline";
import slideCss from "./slide/dialog.css?inline";
import { Workspace } from "./workspace.ts";

const widget = document.createElement("tesguino-widget") as Widget;
const workspace = new Workspace(widget, draw);
const phone = matchMedia(`(width < ${NARROW}px)`);
let isRestored = false;
let shownPlace: string | undefined;
let shownBeats: string | undefined;

const beatsNow = () => JSON.stringify([widget.tabs?.shown, widget.screen?.beats]);

function draw(): void {
  if (!isRestored) return;
  const { view, step, theme } = widget.options;
  const { lesson, guide } = workspace;
  const isDark = theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  if (workspace.slide !== undefined) return void render(deckEditor(workspace), document.body);
  const owner = widget.screen?.credit ?? SAMPLES.get(widget.source.sample ?? "")?.credit;
  const credit = html`<small class="muted credit">${owner ?? "Your text stays in this browser."}</small>`;
  render(
    html`${header(widget, workspace, isDark, phone.matches)}
      ${notices(widget, workspace)}
      <main>${guide.stage(lesson, widget)}${phone.matches && !lesson && credit}</main>
      ${lesson ? guide.render(lesson) : footer(widget, credit, phone.matches)}`,
    document.body,
  );
  shownBeats = beatsNow();
  const place = [view, step, lesson?.at].join();
  if (place === shownPlace) return;
  shownPlace = place;
  // Each screen begins with its picture.
  if (phone.matches) scrollTo(0, 0);
  else document.querySelector("nav > [aria-current=step]")?.scrollIntoView({ block: "nearest", inline: "center" });
}

document.getElementById("not-started")?.remove();
document.head.append(
  Object.assign(document.createElement("style"), {
    textContent: themeCss + pageCss + dialogsCss + phoneCss + slideCss + sheetCss,
  }),
);
phone.addEventListener("change", draw);
widget.addEventListener("settled", draw);
// Next must follow the beats even while the screen is still at work.
widget.addController({ hostUpdated: () => beatsNow() !== shownBeats && draw() });
widget.addEventListener("replace", () =>
  queueMicrotask(() => {
    const hasOnlyVectors = widget.showing.source.kind === "vectors";
    if (hasOnlyVectors && findManifest(widget.options.view)?.needsCounts) widget.set({ view: "text" });
  }),
);
ownReader.open = async (name, bytes) => (await import("./editor/deck-files.ts").catch(notLoaded)).openWork(name, bytes);
// A file dropped beside the widget would otherwise replace the page.
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
  event.preventDefault();
  if (widget.isConnected) widget.openFiles(event.dataTransfer);
});
resumeAddress();
workspace.restore().then(() => {
  isRestored = true;
  draw();
  workOffline();
});
