// What CSS paints on a box, as SVG shapes: its background, borders and outline.
import { isClear, type Place, tag } from "./svg.ts";

const COLOUR = /(?:rgba?|color)\([^)]*\)/g;
const SIDES = ["top", "right", "bottom", "left"] as const;

function pen(colour: string, width: number, kind = "solid") {
  if (!(width > 0) || kind === "none" || isClear(colour)) return undefined;
  const dashes = { dashed: `${3 * width} ${2 * width}`, dotted: `${width} ${width}` }[kind];
  return { stroke: colour, "stroke-width": width, "stroke-dasharray": dashes };
}

function rect({ x, y, width, height }: Place, style: CSSStyleDeclaration, grownBy: number, paint: object): string {
  const corner = style.borderTopLeftRadius;
  const radius = (Number.parseFloat(corner) || 0) * (corner.endsWith("%") ? width / 100 : 1);
  const size = { width: Math.max(0, width + 2 * grownBy), height: Math.max(0, height + 2 * grownBy) };
  const rx = Math.min(radius, size.width / 2, size.height / 2);
  return tag("rect", { x: x - grownBy, y: y - grownBy, ...size, rx, fill: "none", ...paint });
}

/** Diagonal stripes, as lines: office programs draw neither patterns nor clipping well. */
function hatching({ x, y, width, height }: Place, gradient: string): string {
  const [colour = "none"] = gradient.match(COLOUR) ?? [];
  const stops = [...gradient.matchAll(/([\d.]+)px/g)].map(([, length]) => Number(length)).filter(Boolean);
  const step = Math.SQRT2 * Math.max(2, ...stops);
  const rises = Number.parseFloat(gradient.replace(/^.*?\(/, "")) % 180 > 90;
  const point = (across: number, down: number) =>
    `${(x + across).toFixed(1)},${(y + (rises ? down : height - down)).toFixed(1)}`;
  let d = "";
  for (let sum = step / 2; sum < width + height; sum += step) {
    const [from, to] = [Math.max(0, sum - height), Math.min(sum, width)];
    d += `M${point(from, sum - from)}L${point(to, sum - to)}`;
  }
  return tag("path", { d, fill: "none", ...pen(colour, stops[0] ?? 1) });
}

/** `id` names its gradient, if it has one. */
function background(box: Place, style: CSSStyleDeclaration, id: string): string {
  const { backgroundColor, backgroundImage } = style;
  const flat = isClear(backgroundColor) ? "" : rect(box, style, 0, { fill: backgroundColor });
  const colours = backgroundImage.match(COLOUR);
  if (!colours) return flat;
  if (backgroundImage.startsWith("repeating-")) return flat + hatching(box, backgroundImage);
  const stops = colours.map((colour, at) => tag("stop", { offset: at / (colours.length - 1), "stop-color": colour }));
  return flat + tag("linearGradient", { id }, stops.join("")) + rect(box, style, 0, { fill: `url(#${id})` });
}

function borders(box: Place, style: CSSStyleDeclaration): string {
  const pens = SIDES.map((side) => {
    const of = (part: string) => style.getPropertyValue(`border-${side}-${part}`);
    return pen(of("color"), Number.parseFloat(of("width")), of("style"));
  });
  const [top] = pens;
  if (top && pens.every((other) => JSON.stringify(other) === JSON.stringify(top)))
    return rect(box, style, -top["stroke-width"] / 2, top);
  const lines = pens.map((drawn, at) => {
    if (!drawn) return "";
    const inset = drawn["stroke-width"] / 2;
    const [x1, y1, x2, y2] = [box.x, box.y, box.x + box.width, box.y + box.height];
    const level = (y: number) => ({ x1, x2, y1: y, y2: y });
    const upright = (x: number) => ({ x1: x, x2: x, y1, y2 });
    const ends = [level(y1 + inset), upright(x2 - inset), level(y2 - inset), upright(x1 + inset)][at];
    return tag("line", { ...ends, ...drawn });
  });
  return lines.join("");
}

/** What is painted under a box's content. */
export function behind(box: Place, style: CSSStyleDeclaration, id: string): string {
  const [, colour = "", width, inset] = style.boxShadow.match(/^(.*?\)) 0px 0px 0px ([\d.]+)px( inset)?/) ?? [];
  const ring = pen(colour, Number(width));
  const ringed = ring ? rect(box, style, ((inset ? -1 : 1) * Number(width)) / 2, ring) : "";
  return background(box, style, id) + ringed + borders(box, style);
}

/** What is painted over it. The ring around what has the focus is no part of a picture. */
export function outline(element: Element, box: Place, style: CSSStyleDeclaration): string {
  const drawn = pen(style.outlineColor, Number.parseFloat(style.outlineWidth), style.outlineStyle);
  if (!drawn || element.matches(":focus-visible")) return "";
  return rect(box, style, Number.parseFloat(style.outlineOffset) + drawn["stroke-width"] / 2, drawn);
}
