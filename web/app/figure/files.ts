// A figure as each kind of file. All three are made from one SVG, which is also the preview.
import crc32 from "crc-32";
import { toPdf } from "../picture/pdf.ts";
import { toPng } from "../picture/pixels.ts";
import { MM_PER_INCH, POINTS_PER_MM } from "./choices.ts";
import type { Figure } from "./proof.ts";

/** The signature, and the first chunk, which gives the size. */
const PNG_HEADER = 33;
const IN_METRES = 1;

export const svgFile = ({ svg }: Figure): Blob =>
  new Blob(['<?xml version="1.0" encoding="UTF-8"?>\n', svg], { type: "image/svg+xml" });

export const pdfFile = ({ svg, width, height }: Figure, title: string): Promise<Blob> =>
  toPdf(svg, [width * POINTS_PER_MM, height * POINTS_PER_MM], title);

/** Its resolution is written in it, so that Word and LaTeX place it at its size. */
export async function pngFile({ svg, width, height }: Figure, dpi: number): Promise<Blob> {
  const pixels = (mm: number) => Math.round((mm * dpi) / MM_PER_INCH);
  const png = await toPng(svg, { size: [pixels(width), pixels(height)] });
  const chunk = new Uint8Array(21);
  const view = new DataView(chunk.buffer);
  view.setUint32(0, 9);
  chunk.set(new TextEncoder().encode("pHYs"), 4);
  for (const at of [8, 12]) view.setUint32(at, pixels(1000));
  chunk[16] = IN_METRES;
  view.setInt32(17, crc32.buf(chunk.subarray(4, 17)));
  return new Blob([png.slice(0, PNG_HEADER), chunk, png.slice(PNG_HEADER)], { type: "image/png" });
}
