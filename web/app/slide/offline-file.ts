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

export async function containerTag(type: string, bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const base64 = (await asDataUrl(bytes, "application/zip")).replace(/^[^,]*,/, "");
  return `<script type="${type}">${base64}</script>\n`;
}

interface Page {
  title: string;
  /** Markup. */
  body: string;
  /** The names of the samples and test sets to carry. */
  data: string[];
  script: string;
}

export async function offlinePage({ title, body, data, script }: Page): Promise<Blob> {
  const head = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${forHtml(title)}</title>
<style>${await fontFace()}body{margin:0}tesguino-widget[fit]{height:100vh}</style>
`;
  // As a data URL, nothing in the script can end its tag.
  const scriptTag = `<script src="${await asDataUrl(script, "text/javascript;charset=utf-8")}"></script>\n`;
  return new Blob([head, body, ...(await Promise.all(data.map(dataTag))), scriptTag], { type: "text/html" });
}

/** Finishes any training that the slide can reach, so that none is needed in class. */
export async function offlineFile(widget: Widget, job: JobOptions): Promise<Made> {
  const slide = await allWithinReach(widget, job.signal);
  const carried = carriedBy(slide);
  const body = `<body>\n${await containerTag(PAYLOAD_TYPE, await viewFile(slide, carried, job))}`;
  const title = widget.shadowRoot?.querySelector("h2")?.textContent ?? "Tesgüino";
  const { default: script } = await import("../../embed/saved-page.ts?script").catch(notLoaded);
  return { blob: await offlinePage({ title, body, data: slide.showing.data, script }), remark: carried.sentence };
}
