// One HTML file that shows a widget with no network: the scripts that it uses, and a container of its data.
import type { Widget } from "../../embed/widget.ts";
import type { Options, Working } from "../../kit.ts";
import { container } from "../export/project.ts";
import { forHtml } from "./escape.ts";

declare const tesguinoScripts: Record<string, () => void>;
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
  return `@font-face{font-family:"Tesguino Inter";font-weight:100 900;src:url(${await asDataUrl(await response.blob(), "font/woff2")})}`;
}

/** Each script keeps itself as a function, since file:// could not fetch it. As a data URL, nothing in it can end its tag. */
async function scriptTag(name: string): Promise<string> {
  return `<script src="${await asDataUrl(`(${tesguinoScripts[name]})()`, "text/javascript;charset=utf-8")}"></script>`;
}

/** Finishes any training that the view shows, so that none is needed in class. */
export async function offlineFile(widget: Widget, options: Options, working: Working): Promise<Blob> {
  const { pieces: needed } = widget.showing;
  const bytes = await container(widget, options, working, false);
  const pieces = [...new Set(["main", `${options.view}`, ...needed, "project"])].filter((name) =>
    Object.hasOwn(tesguinoScripts, name),
  );
  const scripts = await Promise.all(pieces.map(scriptTag));
  const payload = (await asDataUrl(bytes, "application/zip")).replace(/^[^,]*,/, "");
  const head = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${forHtml(widget.shadowRoot?.querySelector("h2")?.textContent ?? "Tesgüino")}</title>
<style>${await fontFace()}body{margin:0}tesguino-widget[fit]{height:100vh}</style>
<body>
<script type="application/x-tesguino">`;
  return new Blob(
    [head, payload, `</script>\n${scripts.join("\n")}\n<script>tesguinoPieces.project.showOwnPayload()</script>\n`],
    { type: "text/html" },
  );
}
