// One HTML file that shows a widget with no network: the scripts that it uses, and a container of its data.
import type { Widget } from "../../embed/widget.ts";
import { ask, type HeldSpec, loadPiece, type Options, type Progress, type Source } from "../../kit.ts";
import { forHtml } from "./escape.ts";

declare const tesguinoScripts: Record<string, () => void>;
type ProjectPiece = typeof import("../../project/piece.ts");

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

/** A larger file of vectors is saved as what was read from it. */
const MOST_VECTOR_BYTES = 100_000_000;

async function contentOf(source: Source, working: { signal: AbortSignal }): Promise<HeldSpec> {
  if (source.sampleId !== undefined) return { sample: source.sampleId };
  if (source.kind !== "vectors") return source.asStrings();
  if (source.size > MOST_VECTOR_BYTES)
    return {
      vectors: [{ name: "vectors", text: await ask(source, {}, "export", { format: "word2vec-binary" }, working) }],
    };
  const read = async ({ name, text }: Source["files"][number]) => ({
    name,
    text: new Uint8Array(await new Blob([text]).arrayBuffer()),
  });
  return { vectors: await Promise.all(source.files.map(read)), keepFirst: source.keepFirst };
}

/** Finishes any training that the view shows, so that none is needed in class. */
export async function offlineFile(
  widget: Widget,
  options: Options,
  working: { signal: AbortSignal; onProgress(progress: Progress): void },
): Promise<Blob> {
  const { source, trained, pieces: needed } = widget.showing;
  const runs = [];
  for (const settings of trained) runs.push(await ask(source, settings, "saveRun", {}, working));
  const distinct = [...new Map(runs.map((run) => [JSON.stringify(run.settings), run])).values()];
  const boundaries = await ask(source, widget.summary?.settings ?? {}, "boundaries", {}, working);
  const content: HeldSpec = await contentOf(source, working);
  const { writeProject } = await loadPiece<ProjectPiece>("project");
  const container = writeProject({
    source: { ...content, saved: { runs: distinct, boundaries, kept: widget.screen?.kept } },
    options,
  });
  const pieces = [...new Set(["main", `${options.view}`, ...needed, "project"])].filter((name) =>
    Object.hasOwn(tesguinoScripts, name),
  );
  const scripts = await Promise.all(pieces.map(scriptTag));
  const payload = (await asDataUrl(container, "application/zip")).replace(/^[^,]*,/, "");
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
