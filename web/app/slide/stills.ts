// Pictures of a slide. They are traced from the preview itself, so they cannot differ from it.

import { zipSync } from "fflate";
import type { Widget } from "../../embed/widget.ts";
import { sequenceOf } from "../../project/options.ts";
import { toPng } from "../picture/pixels.ts";
import { captionOf } from "./caption.ts";
import { fontFace } from "./offline-file.ts";
import { checkShown, frameOf, settled, withCopy } from "./offstage.ts";
import { toSvg } from "./picture.ts";

/** As SVG for office programs, and as SVG to make a PNG from. */
async function traced(widget: Widget, signal?: AbortSignal): Promise<{ svg: string; forPng: string }> {
  await settled(widget, signal);
  const caption = await captionOf(widget);
  const frame = frameOf(widget);
  checkShown(widget);
  // It is measured at full size, and is small again before anything is painted.
  widget.style.scale = "1";
  try {
    return { svg: toSvg(frame, caption), forPng: toSvg(frame, caption, { isForBrowser: true }) };
  } finally {
    widget.style.scale = "";
  }
}

export async function picture(preview: Widget, format: "svg" | "png", signal?: AbortSignal): Promise<Blob> {
  const { svg, forPng } = await traced(preview, signal);
  return format === "svg" ? new Blob([svg], { type: "image/svg+xml" }) : toPng(forPng, { fontFace: await fontFace() });
}

/** A zip of an SVG and a PNG for each item of `sequence`. */
export function picturePerStep(preview: Widget, sequence: string, signal?: AbortSignal): Promise<Blob> {
  return withCopy(preview, async (copy) => {
    const files: Record<string, Uint8Array> = {};
    const drawing = { fontFace: await fontFace() };
    for (const [at, changes] of sequenceOf(sequence).entries()) {
      copy.set(changes);
      const { svg, forPng } = await traced(copy, signal);
      const name = `${String(at + 1).padStart(2, "0")}-${changes.step ?? `step-${changes.position ?? changes.beat}`}`;
      files[`${name}.svg`] = new TextEncoder().encode(svg);
      files[`${name}.png`] = new Uint8Array(await (await toPng(forPng, drawing)).arrayBuffer());
    }
    return new Blob([zipSync(files, { level: 1 }) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
  });
}
