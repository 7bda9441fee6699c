// What a reader would miss in a figure, so that its maker can give it more room.
import { isCutOff } from "../../embed/legibility.ts";
import { counted } from "../../ui/format.ts";
import { isInView } from "../picture/visible.ts";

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

const rowsIn = (frame: Element) =>
  [...frame.querySelectorAll<HTMLElement>(".picture :is(li, tr):not(tesguino-grid *)")].filter(
    (row) => row.offsetHeight > 0 && isInView(row),
  ).length;

/** `svg` was traced from `frame`, which is a copy of `screen`. The least size of type is in the frame's pixels. */
export function faultsOf(svg: SVGSVGElement, frame: HTMLElement, screen: HTMLElement) {
  const lines = [...svg.querySelectorAll("text")].filter((line) => line.textContent?.trim());
  const sizes = [...svg.querySelectorAll("[font-size]")].map((part) =>
    Number.parseFloat(getComputedStyle(part).fontSize),
  );
  const unlabelled = frame.querySelectorAll("[data-unlabelled]").length;
  const dropped = frame.querySelector(".picture") ? rowsIn(screen) - rowsIn(frame) : 0;
  const overlaps = overlapsIn(lines);
  const [columns, onScreen] = [columnsIn(frame), columnsIn(screen)];
  const isCut = isOverTheEdge(lines, svg.getBoundingClientRect()) || isCutOff(frame);
  const faults = [
    unlabelled > 0 && `${counted(unlabelled, "point has", "points have")} no room for a label.`,
    overlaps > 0 && `${counted(overlaps, "label overlaps", "labels overlap")} another.`,
    columns > 0 && columns < onScreen && `It has ${columns} of the ${onScreen} columns on screen.`,
    dropped > 0 && `It lacks ${counted(dropped, "row")} of those on screen.`,
    isCut && "Some text is cut short.",
  ];
  return { faults: faults.filter((fault) => fault !== false), leastSize: Math.min(...sizes) };
}
