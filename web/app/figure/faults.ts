// What a reader would miss in a figure, so that its maker can give it more room.
import { inWords } from "../../project/fields.ts";
import { SizedPart } from "../../ui/element.ts";
import { counted } from "../../ui/format.ts";
import { svgOf } from "../picture/svg.ts";
import { shapesOf } from "../picture/trace.ts";

const EXAMPLES = 3;
/** A line's box is taller than its letters by about this share of it, above and below. */
const LEADING = 0.22;

function overlapsIn(lines: SVGTextElement[]): number {
  // The box around slanted text is mostly empty.
  const isSquare = (line: SVGTextElement) => Math.abs((line.getCTM()?.a ?? 1) * (line.getCTM()?.b ?? 0)) < 0.01;
  const boxes = lines.filter(isSquare).map((line) => line.getBoundingClientRect());
  const collide = (a: DOMRect, b: DOMRect) => {
    const margin = LEADING * (Math.min(a.height, a.width) + Math.min(b.height, b.width));
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return across > margin / 3 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > margin;
  };
  return boxes.filter((box, at) => boxes.some((other, before) => before < at && collide(box, other))).length;
}

function isOverTheEdge(lines: SVGTextElement[], page: DOMRect): boolean {
  return lines.some((line) => {
    const { left, right, top, bottom, height } = line.getBoundingClientRect();
    const slack = LEADING * Math.min(height, right - left);
    return left < page.left - 1 || right > page.right + 1 || top < page.top - slack || bottom > page.bottom + slack;
  });
}

const columnsIn = (frame: Element) =>
  frame.querySelectorAll(".picture tesguino-grid th[scope=col]:not(.margin)").length;

/** These draw what fits their box, are only there to be pressed, or go in the caption. */
const isOptional = (part: Element) =>
  part instanceof SizedPart || part.matches(".legend, .aside, .absent, .chips, label, svg");

/** The words and numbers that can be read in full in the picture on screen, and that a figure should have too. */
function wordsOn(screen: HTMLElement): string[] {
  const picture = screen.querySelector<HTMLElement>(".picture");
  const traced = svgOf({}, picture ? shapesOf(picture, { without: isOptional }) : "");
  const lines = [...new DOMParser().parseFromString(traced, "image/svg+xml").querySelectorAll("text")];
  const words = lines.flatMap(({ textContent }) => textContent?.match(/[\p{L}\p{M}\p{N}.,…]+/gu) ?? []);
  return [...new Set(words)].filter((word) => /[\p{L}\p{N}]/u.test(word) && !word.includes("…"));
}

/** `svg` was traced from `frame`, which is a copy of `screen`. */
export function faultsOf(svg: SVGSVGElement, frame: HTMLElement, screen: HTMLElement): string[] {
  const lines = [...svg.querySelectorAll("text")].filter((line) => line.textContent?.trim());
  const written = svg.textContent ?? "";
  const lacking = frame.querySelector(".picture") ? wordsOn(screen).filter((word) => !written.includes(word)) : [];
  const unlabelled = frame.querySelectorAll("[data-unlabelled]").length;
  const overlaps = overlapsIn(lines);
  const [columns, onScreen] = [columnsIn(frame), columnsIn(screen)];
  const examples = lacking.slice(0, EXAMPLES).map((word) => `“${word}”`);
  const others = lacking.length > EXAMPLES ? [`${lacking.length - EXAMPLES} more`] : [];
  const faults = [
    unlabelled > 0 && `${counted(unlabelled, "point has", "points have")} no room for a label.`,
    overlaps > 0 && `${counted(overlaps, "label overlaps", "labels overlap")} another.`,
    columns > 0 && columns < onScreen && `It has ${columns} of the ${onScreen} columns on screen.`,
    lacking.length > 0 && `It lacks ${inWords([...examples, ...others], "and")} from the screen.`,
    isOverTheEdge(lines, svg.getBoundingClientRect()) && "Some text runs over the edge.",
  ];
  return faults.filter((fault) => fault !== false);
}
