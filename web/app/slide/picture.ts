// Traces a rendered widget into plain SVG shapes and text. Office programs cannot draw HTML inside an SVG.
import { forHtml } from "./escape.ts";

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
const round = (value: number) => Math.round(value * 100) / 100;

/** Browsers give mixed colours in a notation that older programs do not read. */
function plainColour(colour: string): string {
  return colour.replace(
    /color\(srgb (\S+) (\S+) ([^\s)]+)[^)]*\)/g,
    (_, ...parts) => `rgb(${parts.slice(0, 3).map((part) => Math.round(255 * part))})`,
  );
}

const isClear = (colour: string) => /^rgba\(.*, 0\)$/.test(colour);

function tag(name: string, attributes: Record<string, string | number | undefined>, content = ""): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined
      ? []
      : ` ${key}="${forHtml(String(typeof value === "number" ? round(value) : plainColour(value)))}"`,
  );
  return `<${name}${written.join("")}>${content}</${name}>`;
}

/** `frame` must not be scaled. */
export function toSvg(frame: HTMLElement): string {
  const origin = frame.getBoundingClientRect();
  const place = ({ left, top, width, height }: DOMRect) => ({
    x: left - origin.left,
    y: top - origin.top,
    width,
    height,
  });
  let ids = 0;

  const text = (node: Text, style: CSSStyleDeclaration, visible: DOMRect): string => {
    // Each word is placed by itself, so that wrapping and a substituted font cannot move the next.
    const range = document.createRange();
    const words = [...node.data.matchAll(/[\u2e80-\u9fff]|[^\s\u2e80-\u9fff]+/g)].map(({ 0: word, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const box = range.getBoundingClientRect();
      if (box.width === 0 || box.bottom > visible.bottom + 4 || box.top < visible.top - 4) return "";
      const { x, y, width, height } = place(box);
      const baseline = y + height / 2 + 0.35 * Number.parseFloat(style.fontSize);
      return tag(
        "text",
        { x, y: baseline, textLength: Math.min(width, visible.right - box.left), lengthAdjust: "spacingAndGlyphs" },
        forHtml(word),
      );
    });
    const decoration =
      style.textDecorationLine === "none" || style.textDecorationStyle === "dotted"
        ? undefined
        : style.textDecorationLine;
    const font = {
      "font-family": style.fontFamily,
      "font-size": style.fontSize,
      "font-weight": style.fontWeight,
      "font-style": style.fontStyle,
    };
    return words.some(Boolean)
      ? tag("g", { fill: style.color, ...font, "text-decoration": decoration }, words.join(""))
      : "";
  };

  const decorations = (element: Element, style: CSSStyleDeclaration): string => {
    const box = place(element.getBoundingClientRect());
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

  const trace = (element: Element, outer: DOMRect): string => {
    const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
    if (
      style.display === "none" ||
      style.visibility === "hidden" ||
      box.top > outer.bottom ||
      element.matches("style, .link:not(td *), .progress, .unseen, [type=file], tesguino-table-form > button")
    )
      return "";
    if (element instanceof HTMLCanvasElement) return tag("image", { ...place(box), href: element.toDataURL() });
    if (element instanceof SVGSVGElement)
      return tag(
        "g",
        { transform: `translate(${place(box).x} ${place(box).y})`, "font-family": style.fontFamily },
        [...element.children].map(copy).join(""),
      );
    if (
      element instanceof HTMLInputElement ||
      element instanceof HTMLSelectElement ||
      element instanceof HTMLTextAreaElement
    ) {
      return decorations(element, style) + fieldText(element, style, place(box));
    }
    const visible =
      style.overflowY === "visible"
        ? outer
        : new DOMRect(box.x, box.y, box.width, Math.min(box.bottom, outer.bottom) - box.y);
    const inside = [...element.childNodes].map((node) =>
      node instanceof Text ? text(node, style, visible) : node instanceof Element ? trace(node, visible) : "",
    );
    return decorations(element, style) + inside.join("");
  };

  const { width, height } = origin;
  return tag(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` },
    trace(frame, origin),
  );
}

function fieldText(
  field: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement,
  style: CSSStyleDeclaration,
  box: { x: number; y: number; width: number; height: number },
): string {
  const size = Number.parseFloat(style.fontSize);
  if (field instanceof HTMLInputElement && field.type === "checkbox")
    return tag(
      "text",
      { x: box.x, y: box.y + box.height, fill: style.color, "font-size": 1.2 * size },
      field.checked ? "☑" : "☐",
    );
  const value = field instanceof HTMLSelectElement ? (field.selectedOptions[0]?.text ?? "") : field.value;
  const lines = value.split("\n").slice(0, Math.max(1, Math.floor(box.height / (1.55 * size))));
  const first = field instanceof HTMLTextAreaElement ? 1.5 * size : box.height / 2 + 0.35 * size;
  const isCentred = style.textAlign === "center";
  const font = {
    fill: style.color,
    "font-family": style.fontFamily,
    "font-size": size,
    "text-anchor": isCentred ? "middle" : undefined,
  };
  const line = (content: string, at: number) =>
    tag(
      "text",
      { x: box.x + (isCentred ? box.width / 2 : 0.6 * size), y: box.y + first + 1.55 * size * at, ...font },
      forHtml(content.slice(0, box.width / (0.48 * size))),
    );
  return lines.map(line).join("");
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
