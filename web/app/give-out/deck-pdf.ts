// A deck as a PDF with a page for each click. The browser draws the pages, so every script is right without any font.
import type { SlideElement } from "../../deck/slide.ts";
import type { WithDeck } from "../../project/project.ts";
import type { Made } from "../export/saver.ts";
import { fontFace } from "../slide/offline-file.ts";
import { toCanvas } from "../slide/picture.ts";
import { formulaAsText } from "./linear-formula.ts";
import { type Line, type Page, pdfOf } from "./pdf-file.ts";
import type { Still } from "./still.ts";
import { offstage, type Paging, stillsOf, tracedSlide } from "./stills.ts";

async function imageOf(svg: string): Promise<Page["image"]> {
  const canvas = await toCanvas(svg, await fontFace());
  const { width, height } = canvas;
  const { data } = (canvas.getContext("2d") as OffscreenCanvasRenderingContext2D).getImageData(0, 0, width, height);
  const rgb = new Uint8Array(3 * width * height);
  for (let at = 0; at < rgb.length; at++) rgb[at] = data[at + Math.floor(at / 3)] as number;
  const stream = new Blob([rgb]).stream().pipeThrough(new CompressionStream("deflate"));
  return { width, height, deflated: new Uint8Array(await new Response(stream).arrayBuffer()) };
}

/** Each line of the picture's text, and where it is. */
function linesOf(svg: string): Promise<Line[]> {
  const holder = document.createElement("div");
  holder.append(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  return offstage(holder, () => {
    const origin = (holder.firstElementChild as Element).getBoundingClientRect();
    return [...holder.querySelectorAll("text, math")].map((line) => {
      const { x, y, width, height } = line.getBoundingClientRect();
      const href = line.closest("a")?.getAttribute("href") ?? undefined;
      const text = line.matches("math") ? formulaAsText(line) : (line.textContent ?? "");
      return { text, x: x - origin.x, y: y - origin.y, width, height, href };
    });
  });
}

async function asPage(still: Still, stage: SlideElement): Promise<Still & Page> {
  const svg = await tracedSlide(stage);
  return { ...still, image: await imageOf(svg), lines: await linesOf(svg) };
}

export async function pdf(home: WithDeck, job: Paging): Promise<Made> {
  const { stills, remarks } = await stillsOf(home, job, asPage);
  const blob = new Blob(pdfOf(home.deck.title, stills), { type: "application/pdf" });
  return { blob, remark: ["It leaves out your notes.", ...remarks].join(" ") };
}
