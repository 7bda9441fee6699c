// A deck as a PDF with a page for each click. The browser draws the pages, so every script is right without any font.
import type { SlideElement } from "../../deck/slide.ts";
import type { WithDeck } from "../../project/project.ts";
import type { Made } from "../export/saver.ts";
import { withSvg } from "../picture/mounted.ts";
import { pixelsOf } from "../picture/pdf-objects.ts";
import { toCanvas } from "../picture/pixels.ts";
import { fontFace } from "../slide/offline-file.ts";
import { formulaAsText } from "./linear-formula.ts";
import { type Line, type Page, pdfOf } from "./pdf-file.ts";
import type { Still } from "./still.ts";
import { type Paging, stillsOf, tracedSlide } from "./stills.ts";

/** Each line of the picture's text, and where it is. */
function linesOf(svg: string): Promise<Line[]> {
  return withSvg(svg, (root) => {
    const origin = root.getBoundingClientRect();
    return [...root.querySelectorAll("text, math")].map((line) => {
      const { x, y, width, height } = line.getBoundingClientRect();
      const href = line.closest("a")?.getAttribute("href") ?? undefined;
      const text = line.matches("math") ? formulaAsText(line) : (line.textContent ?? "");
      return { text, x: x - origin.x, y: y - origin.y, width, height, href };
    });
  });
}

async function asPage(still: Still, stage: SlideElement): Promise<Still & Page> {
  const svg = await tracedSlide(stage);
  const image = await pixelsOf(await toCanvas(svg, { fontFace: await fontFace() }));
  return { ...still, image, lines: await linesOf(svg) };
}

export async function pdf(home: WithDeck, job: Paging): Promise<Made> {
  const { stills, remarks } = await stillsOf(home, job, asPage);
  const blob = new Blob(pdfOf(home.deck.title, stills), { type: "application/pdf" });
  return { blob, remark: ["It leaves out your notes.", ...remarks].join(" ") };
}
