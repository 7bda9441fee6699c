// Traces a rendered widget into plain SVG shapes and text. Office programs cannot draw HTML inside an SVG.
import { behind, outline } from "./boxes.ts";
import { copyOfFormula, copyOfPlot, isUnseen } from "./drawings.ts";
import { asLines, type Piece, piecesOf } from "./lettering.ts";
import { type Place, tag } from "./svg.ts";
import { isMostlyIn, overlap, visibleIn } from "./visible.ts";

/** What is only there to be pressed, or is not there to be seen. */
const LEFT_OUT = `style, .toolbar, .link:not(td *, th *, h3 *), .button, .segmented:not(nav *), .progress, .unseen, .remove,
  tesguino-editor .bar, [popover], [type=file], [type=range]`;
const CAPTION = { size: 19, leading: 1.25, margin: 10 };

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
  /** It starts below the title. */
  isUntitled?: boolean;
}

/** The bullet or number of a list's item. */
function markerOf(element: Element, { display, listStyleType }: CSSStyleDeclaration): string | undefined {
  if (display !== "list-item" || listStyleType === "none" || !element.matches("li")) return undefined;
  const list = element.parentElement;
  return list instanceof HTMLOListElement ? `${list.start + [...list.children].indexOf(element)}.` : "•";
}

/** `frame` must not be scaled. */
export function toSvg(frame: HTMLElement, caption: string, { isForBrowser = false, isUntitled }: Tracing = {}): string {
  const title = isUntitled ? frame.querySelector("header h2") : null;
  const origin = frame.getBoundingClientRect();
  const place = ({ left, top, width, height }: DOMRect): Place => ({
    x: left - origin.left,
    y: top - origin.top,
    width,
    height,
  });
  let ids = 0;

  const text = (node: Text, style: CSSStyleDeclaration, visible: DOMRect) => piecesOf(node, style, visible, place);

  /** Text that has no nodes of its own is laid out for a moment in a box like its own. */
  const laidOut = (content: string, box: DOMRect, look: Partial<CSSStyleDeclaration>, visible: DOMRect): Piece[] => {
    const twin = document.createElement("div");
    const bounds = { left: `${box.left}px`, top: `${box.top}px`, width: `${box.width}px`, height: `${box.height}px` };
    Object.assign(twin.style, { position: "fixed", boxSizing: "border-box", ...bounds, ...look });
    const node = twin.appendChild(new Text(content));
    document.body.append(twin);
    const pieces = text(node, getComputedStyle(twin), visible);
    twin.remove();
    return pieces;
  };

  const fieldText = (field: Field, style: CSSStyleDeclaration, visible: DOMRect): Piece[] => {
    const { x, y, height } = field.getBoundingClientRect();
    const { fontFamily, fontSize, fontWeight, color, textAlign, direction, padding, lineHeight, whiteSpace } = style;
    const look = { fontFamily, fontSize, fontWeight, color, textAlign, direction };
    const box = new DOMRect(x + field.clientLeft, y - field.scrollTop, field.clientWidth, height);
    if (field instanceof HTMLTextAreaElement)
      return laidOut(field.value, box, { ...look, padding, lineHeight, whiteSpace, overflowWrap: "anywhere" }, visible);
    const tick = field.matches(":checked") ? "☑" : "☐";
    const value = field instanceof HTMLSelectElement ? (field.selectedOptions[0]?.text ?? "") : field.value;
    const line = { paddingInline: style.paddingLeft, lineHeight: `${height}px`, whiteSpace: "pre" };
    return laidOut(field.type === "checkbox" ? tick : value, box, { ...look, ...line }, visible);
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
    return [...laidOut(label, new DOMRect(left, y, 3 * em, height), { ...look, color }, visible), ""];
  };

  const fractionBar = (element: Element, { x, width }: Place, stroke: string): string => {
    const below = element.localName === "mfrac" && element.children[1];
    const y = below ? place(below.getBoundingClientRect()).y - 1 : 0;
    return below ? tag("line", { x1: x, x2: x + width, y1: y, y2: y, stroke }) : "";
  };

  const trace = (element: Element, outer: DOMRect): Mark[] => {
    const style = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    if (element === title || isLeftOut(element, style) || box.top > outer.bottom) return [];
    // A row that is cut off would leave its boxes without their words.
    if (element.matches("tr, li, span, button") && box.height < outer.height && !isMostlyIn(box, outer)) return [];
    const marks = drawn(element, style, outer);
    if (element instanceof HTMLAnchorElement && isForBrowser) return [tag("a", { href: element.href }, asLines(marks))];
    return style.opacity === "1" ? marks : [tag("g", { opacity: style.opacity }, asLines(marks))];
  };

  const drawn = (element: Element, style: CSSStyleDeclaration, outer: DOMRect): Mark[] => {
    const box = element.getBoundingClientRect();
    if (element instanceof HTMLCanvasElement) return [tag("image", { ...place(box), href: element.toDataURL() })];
    if (element instanceof SVGSVGElement) return [copyOfPlot(element, place(box), isForBrowser)];
    // A view's own formulas have parts to press, which only tracing can draw.
    if (element.localName === "math" && isForBrowser && !element.closest(".panels"))
      return [copyOfFormula(element, place(box))];
    const visible = visibleIn(element, outer);
    const child = (node: Node): Mark[] => {
      if (node instanceof Element) return trace(node, visible);
      if (!(node instanceof Text)) return [];
      return text(node, style, visible).filter(({ word }) => word !== "×" || !element.matches(".chip"));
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

  const { width, height } = origin;
  const { backgroundColor, fontFamily, color, paddingLeft } = getComputedStyle(frame);
  /** In the largest type that fits. */
  const captionIn = (box: DOMRect): string => {
    const room = new DOMRect(box.x, box.y, box.width, origin.height);
    for (let size = CAPTION.size; ; size--) {
      const look = { fontFamily, color, fontSize: `${size}px`, lineHeight: String(CAPTION.leading) };
      const pieces = laidOut(caption, box, look, room);
      const spare = place(box).y + box.height - (pieces.at(-1)?.baseline ?? 0) - 0.3 * size;
      if (spare < 0 && size > CAPTION.size / 2) continue;
      return tag("g", { class: "caption", transform: `translate(0 ${Math.round(spare / 2)})` }, asLines(pieces));
    }
  };

  // The caption stands where the controls do. Without any, the slide shrinks a little to leave it a strip.
  const view = frame.querySelector("tesguino-widget")?.shadowRoot ?? frame;
  const toolbar = view.querySelector(".toolbar")?.getBoundingClientRect();
  const stripHeight = toolbar || !caption ? 0 : CAPTION.size * CAPTION.leading + 2 * CAPTION.margin;
  const scale = 1 - stripHeight / height;
  const shift = (width * (1 - scale)) / 2;
  const indent = shift + Number.parseFloat(paddingLeft);
  const strip = new DOMRect(origin.x + indent, origin.bottom - stripHeight - 4, width - 2 * indent, stripHeight);
  const parts = [
    tag("rect", { width, height, fill: backgroundColor }),
    tag("g", { transform: `translate(${shift} 0) scale(${scale})` }, asLines(trace(frame, origin))),
    caption && captionIn(toolbar ?? strip),
  ];
  // Tabs stand beside the title, and stay.
  const top =
    title && !frame.querySelector("header nav") ? Math.floor(title.getBoundingClientRect().bottom - origin.top) : 0;
  const size = { width, height: height - top, viewBox: `0 ${top} ${width} ${height - top}` };
  return tag("svg", { xmlns: "http://www.w3.org/2000/svg", ...size }, parts.join(""));
}

/** At twice the size, for a sharp projector. */
export async function toCanvas(svg: string, fontFace: string): Promise<OffscreenCanvas> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace(">", `><style>${fontFace}</style>`))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export const toPng = async (svg: string, fontFace: string): Promise<Blob> =>
  (await toCanvas(svg, fontFace)).convertToBlob();
