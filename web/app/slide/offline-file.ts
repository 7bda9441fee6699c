// One HTML file that shows a widget with no network: the scripts that it uses, and a container of its data.

import type { Widget } from "../../embed/widget.ts";
import { loadData } from "../../engine/data.ts";
import { notLoaded } from "../../engine/errors.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import { DATA_TYPE, PAYLOAD_TYPE } from "../../project/saved-file.ts";
import { carriedBy } from "../carried.ts";
import { viewFile } from "../export/project.ts";
import type { Made } from "../export/saver.ts";
import { forHtml } from "./escape.ts";
import { allWithinReach } from "./reach.ts";

async function asDataUrl(content: BlobPart, type: string): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([content], { type }));
  await new Promise((loaded) => reader.addEventListener("loadend", loaded));
  return String(reader.result);
}

/** The page's font as CSS, if it can be read. From file:// it cannot, and the system's font serves. */
export async function fontFace(): Promise<string> {
  const response = location.protocol === "file:" ? undefined : await fetch("fonts/inter.woff2").catch(() => undefined);
  if (!response?.ok) return "";
  const font = await asDataUrl(await response.blob(), "font/woff2");
  return `@font-face{font-family:"Tesguino Inter";font-weight:100 900;src:url(${font})}`;
}

async function dataTag(name: string): Promise<string> {
  const json = JSON.stringify(await loadData(name)).replaceAll("<", "\\u003c");
  return `<script type="${DATA_TYPE}" data-name="${name}">${json}</script>\n`;
}

/** As a data URL, nothing in the script can end its tag. */
async function scriptTag(): Promise<string> {
  const { default: script } = await import("../../embed/saved-page.ts?script").catch(notLoaded);
  return `<script src="${await asDataUrl(script, "text/javascript;charset=utf-8")}"></script>\n`;
}

/** Finishes any training that the slide can reach, so that none is needed in class. */
export async function offlineFile(widget: Widget, job: JobOptions): Promise<Made> {
  const slide = await allWithinReach(widget, job.signal);
  const carried = carriedBy(slide);
  const data = await Promise.all(slide.showing.data.map(dataTag));
  const bytes = await viewFile(slide, carried, job);
  const payload = (await asDataUrl(bytes, "application/zip")).replace(/^[^,]*,/, "");
  const head = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${forHtml(widget.shadowRoot?.querySelector("h2")?.textContent ?? "Tesgüino")}</title>
<style>${await fontFace()}body{margin:0}tesguino-widget[fit]{height:100vh}</style>
<body>
<script type="${PAYLOAD_TYPE}">`;
  const blob = new Blob([head, payload, "</script>\n", ...data, await scriptTag()], { type: "text/html" });
  return { blob, remark: carried.sentence };
}
