// Traces a rendered widget into plain SVG shapes and text. Office programs cannot draw HTML inside an SVG.
import { forHtml } from "./escape.ts";
import { asLines, type Piece, piecesOf } from "./lettering.ts";
import { isClear, type Place, portableFonts, tag } from "./svg.ts";
import { isMostlyIn, overlap, visibleIn } from "./visible.ts";

const SVG_STYLES = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linejoin",
  "opacity",
  "font-size",
  "font-weight",
  "text-anchor",
  "marker-end",
];
/** What is only there to be pressed, or is not there to be seen. */
const LEFT_OUT = `style, .toolbar, .link:not(td *, th *), .button, .segmented:not(nav *), .progress, .unseen, .remove,
  tesguino-editor .bar, [popover], [type=file], [type=range]`;
const CAPTION = { size: 19, leading: 1.25, margin: 10 };

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
/** Markup, or a word that may join its neighbours in a line. */
type Mark = string | Piece;

function isLeftOut(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.display === "none" || style.visibility === "hidden" || element.matches(LEFT_OUT)) return true;
  if (element.matches("input, textarea")) return (element as Field).value === "";
  return element.matches("button") && element.textContent?.trim() === "×";
}

/** `frame` must not be scaled. */
export function toSvg(frame: HTMLElement, caption: string): string {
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

  const decorations = (element: Element, style: CSSStyleDeclaration, visible: DOMRect): string => {
    const box = place(overlap(element.getBoundingClientRect(), visible));
    if (box.width === 0 || box.height === 0) return "";
    const rx = Math.min(Number.parseFloat(style.borderTopLeftRadius) || 0, box.height / 2);
    const stops = style.backgroundImage.match(/(rgba?|color)\([^)]*\)/g);
    const id = `paint-${ids++}`;
    const gradient = stops
      ? tag(
          "linearGradient",
          { id },
          stops.map((colour, at) => tag("stop", { offset: at / (stops.length - 1), "stop-color": colour })).join(""),
        )
      : "";
    const fill = stops ? `url(#${id})` : isClear(style.backgroundColor) ? "none" : style.backgroundColor;
    const [top, bottom, left] = [style.borderTopWidth, style.borderBottomWidth, style.borderLeftWidth].map(
      Number.parseFloat,
    );
    const [, ring, ringWidth] = style.boxShadow.match(/^(.*?\)) 0px 0px 0px ([\d.]+)px inset/) ?? [];
    const outline = ring
      ? { stroke: ring, "stroke-width": ringWidth }
      : left
        ? { stroke: style.borderLeftColor, "stroke-width": left }
        : undefined;
    const rule = (y: number, stroke: string, width = 1) =>
      tag("line", { x1: box.x, x2: box.x + box.width, y1: y, y2: y, stroke, "stroke-width": width });
    const inset = ring ? 2 : 0;
    const shape = {
      x: box.x + inset,
      y: box.y + inset,
      width: box.width - 2 * inset,
      height: box.height - 2 * inset,
      rx,
    };
    return [
      gradient,
      fill === "none" && !outline ? "" : tag("rect", { ...shape, fill, ...outline }),
      top && !left ? rule(box.y, style.borderTopColor, top) : "",
      bottom && !left ? rule(box.y + box.height, style.borderBottomColor, bottom) : "",
      element.localName === "mfrac" && element.children[1]
        ? rule(place(element.children[1].getBoundingClientRect()).y - 1, style.color)
        : "",
    ].join("");
  };

  const trace = (element: Element, outer: DOMRect): Mark[] => {
    const style = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    if (isLeftOut(element, style) || box.top > outer.bottom) return [];
    // A row that is cut off would leave its boxes without their words.
    if (element.matches("tr, li, span, button") && box.height < outer.height && !isMostlyIn(box, outer)) return [];
    if (element instanceof HTMLCanvasElement) return [tag("image", { ...place(box), href: element.toDataURL() })];
    if (element instanceof SVGSVGElement) {
      const { x, y } = place(box);
      const group = { transform: `translate(${x} ${y})`, "font-family": portableFonts(style.fontFamily) };
      return [tag("g", group, [...element.children].map(copy).join(""))];
    }
    const visible = visibleIn(element, outer);
    const child = (node: Node): Mark[] => {
      if (node instanceof Element) return trace(node, visible);
      if (!(node instanceof Text)) return [];
      return text(node, style, visible).filter(({ word }) => word !== "×" || !element.matches(".chip"));
    };
    const inside = element.matches("input, select, textarea")
      ? fieldText(element as Field, style, overlap(box, outer))
      : [...element.childNodes].flatMap(child);
    const behind = decorations(element, style, outer);
    // Words that have a box of their own must stay on it, whatever the font does to those before them.
    const standsApart = behind !== "" || element.matches("td, th, li, mfrac > *");
    return standsApart ? [behind, ...inside, ""] : inside;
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
  const toolbar = frame.querySelector(".toolbar")?.getBoundingClientRect();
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
  const page = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` };
  return tag("svg", page, parts.join(""));
}

/** An element of a plot, with its styles written out. */
function copy(element: Element): string {
  if (element.matches("title, .handle")) return "";
  const style = getComputedStyle(element);
  const geometry = [...element.attributes]
    .filter(({ name }) => !/^(class|style|role|tabindex|cursor|aria-)/.test(name))
    .map(({ name, value }) => [name, value]);
  const moved = style.translate === "none" ? {} : { transform: `translate(${style.translate.replaceAll("px", "")})` };
  const painted = SVG_STYLES.map((name) => [name, style.getPropertyValue(name).replace(/^rgba\(.*, 0\)$/, "none")]);
  // Office programs would paint a label's halo over the label.
  if (element.localName === "text") painted.push(["stroke", "none"]);
  const content =
    element.localName === "text" ? forHtml(element.textContent ?? "") : [...element.children].map(copy).join("");
  return tag(element.localName, { ...Object.fromEntries([...geometry, ...painted]), ...moved }, content);
}

/** At twice the size, for a sharp projector. */
export async function toPng(svg: string, fontFace: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace(">", `><style>${fontFace}</style>`))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
