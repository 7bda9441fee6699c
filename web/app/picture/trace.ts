// Traces a rendered widget into plain SVG shapes and text. Office programs cannot draw HTML inside an SVG.
import { behind, outline } from "./boxes.ts";
import { copyOfCanvas, copyOfFormula, copyOfPlot, isUnseen } from "./drawings.ts";
import { asLines, type Piece, piecesOf } from "./lettering.ts";
import { type Place, tag } from "./svg.ts";
import { isMostlyIn, overlap, visibleIn } from "./visible.ts";

/** What is only there to be pressed, or is not there to be seen. */
const LEFT_OUT = `style, .toolbar, .link:not(td *, th *, h3 *), .button, .segmented:not(nav *), .progress, .unseen, .remove,
  tesguino-editor .bar, [popover], [type=file], [type=range]`;

type Look = Partial<CSSStyleDeclaration>;
type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
/** Markup, or a word that may join its neighbours in a line. */
type Mark = string | Piece;

function isLeftOut(element: Element, style: CSSStyleDeclaration): boolean {
  if (isUnseen(style) || element.matches(LEFT_OUT)) return true;
  if (element.matches("input, textarea")) return (element as Field).value === "";
  return element.matches("button") && element.textContent?.trim() === "×";
}

export interface Tracing {
  /** A browser will turn it into pixels, so it may use what office programs cannot draw. */
  isForBrowser?: boolean;
  /** Selects more to leave out. */
  without?: (element: Element) => boolean;
}

const placeIn = (origin: DOMRect, { left, top, width, height }: DOMRect): Place => ({
  x: left - origin.left,
  y: top - origin.top,
  width,
  height,
});

/** Text that has no nodes of its own is laid out for a moment in a box like its own. */
export function laidOut(content: string, box: DOMRect, look: Look, visible: DOMRect, origin: DOMRect): Piece[] {
  const twin = document.createElement("div");
  const bounds = { left: `${box.left}px`, top: `${box.top}px`, width: `${box.width}px`, height: `${box.height}px` };
  Object.assign(twin.style, { position: "fixed", boxSizing: "border-box", ...bounds, ...look });
  const node = twin.appendChild(new Text(content));
  document.body.append(twin);
  const pieces = piecesOf(node, getComputedStyle(twin), visible, (part) => placeIn(origin, part));
  twin.remove();
  return pieces;
}

/** The bullet or number of a list's item. */
function markerOf(element: Element, { display, listStyleType }: CSSStyleDeclaration): string | undefined {
  if (display !== "list-item" || listStyleType === "none" || !element.matches("li")) return undefined;
  const list = element.parentElement;
  return list instanceof HTMLOListElement ? `${list.start + [...list.children].indexOf(element)}.` : "•";
}

/** The content of an SVG whose corner is that of `frame`, which must not be scaled. */
export function shapesOf(frame: HTMLElement, { isForBrowser = false, without }: Tracing = {}): string {
  const origin = frame.getBoundingClientRect();
  const place = (box: DOMRect) => placeIn(origin, box);
  let ids = 0;

  const fieldText = (field: Field, style: CSSStyleDeclaration, visible: DOMRect): Piece[] => {
    const { x, y, height } = field.getBoundingClientRect();
    const { fontFamily, fontSize, fontWeight, color, textAlign, direction, padding, lineHeight, whiteSpace } = style;
    const look = { fontFamily, fontSize, fontWeight, color, textAlign, direction };
    const box = new DOMRect(x + field.clientLeft, y - field.scrollTop, field.clientWidth, height);
    const lines = { padding, lineHeight, whiteSpace, overflowWrap: "anywhere" };
    if (field instanceof HTMLTextAreaElement) return laidOut(field.value, box, { ...look, ...lines }, visible, origin);
    const tick = field.matches(":checked") ? "☑" : "☐";
    const value = field instanceof HTMLSelectElement ? (field.selectedOptions[0]?.text ?? "") : field.value;
    const line = { paddingInline: style.paddingLeft, lineHeight: `${height}px`, whiteSpace: "pre" };
    return laidOut(field.type === "checkbox" ? tick : value, box, { ...look, ...line }, visible, origin);
  };

  const marker = (item: Element, style: CSSStyleDeclaration, visible: DOMRect): Mark[] => {
    const label = markerOf(item, style);
    if (!label) return [];
    const { x, y, height } = item.getBoundingClientRect();
    const { fontFamily, fontSize, lineHeight, direction } = style;
    const em = Number.parseFloat(fontSize);
    const left = direction === "rtl" ? item.getBoundingClientRect().right + 0.4 * em : x - 3.4 * em;
    const look = { fontFamily, fontSize, lineHeight, direction, textAlign: "end" };
    const { color } = getComputedStyle(item, "::marker");
    return [...laidOut(label, new DOMRect(left, y, 3 * em, height), { ...look, color }, visible, origin), ""];
  };

  const fractionBar = (element: Element, { x, width }: Place, stroke: string): string => {
    const below = element.localName === "mfrac" && element.children[1];
    const y = below ? place(below.getBoundingClientRect()).y - 1 : 0;
    return below ? tag("line", { x1: x, x2: x + width, y1: y, y2: y, stroke }) : "";
  };

  const trace = (element: Element, outer: DOMRect): Mark[] => {
    const style = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    if (without?.(element) || isLeftOut(element, style) || box.top > outer.bottom) return [];
    // A row that is cut off would leave its boxes without their words.
    if (element.matches("tr, li, span, button") && box.height < outer.height && !isMostlyIn(box, outer)) return [];
    const marks = drawn(element, style, outer);
    if (element instanceof HTMLAnchorElement && isForBrowser) return [tag("a", { href: element.href }, asLines(marks))];
    return style.opacity === "1" ? marks : [tag("g", { opacity: style.opacity }, asLines(marks))];
  };

  const drawn = (element: Element, style: CSSStyleDeclaration, outer: DOMRect): Mark[] => {
    const box = element.getBoundingClientRect();
    if (element instanceof HTMLCanvasElement) return [copyOfCanvas(element, place(box), isForBrowser)];
    if (element instanceof SVGSVGElement) return [copyOfPlot(element, origin, isForBrowser)];
    // A view's own formulas have parts to press, which only tracing can draw.
    if (element.localName === "math" && isForBrowser && !element.closest(".panels"))
      return [copyOfFormula(element, place(box))];
    const visible = visibleIn(element, outer);
    const child = (node: Node): Mark[] => {
      if (node instanceof Element) return trace(node, visible);
      if (!(node instanceof Text)) return [];
      return piecesOf(node, style, visible, place).filter(({ word }) => word !== "×" || !element.matches(".chip"));
    };
    const inside = element.matches("input, select, textarea")
      ? fieldText(element as Field, style, overlap(box, outer))
      : [...(element.shadowRoot ?? element).childNodes].flatMap(child);
    // A span that wraps has a box on each line.
    const boxes = (style.display === "inline" ? [...element.getClientRects()] : [box])
      .map((part) => place(overlap(part, outer)))
      .filter(({ width, height }) => width > 0 && height > 0);
    const under = boxes.map((part) => behind(part, style, `paint-${ids++}`) + fractionBar(element, part, style.color));
    const over = boxes.map((part) => outline(element, part, style));
    // Words that have a box of their own must stay on it, whatever the font does to those before them.
    const standsApart = [...under, ...over].some(Boolean) || element.matches("td, th, li, mfrac > *");
    return standsApart ? [under.join(""), ...marker(element, style, outer), ...inside, over.join("")] : inside;
  };

  return asLines(trace(frame, origin));
}
