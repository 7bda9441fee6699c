// Copies of what is already SVG, MathML or a canvas, with their styles written out.
import type { DotCanvas } from "../../ui/plot.ts";
import { forHtml, forXml } from "../slide/escape.ts";
import { type Place, portableFonts, portableWeight, tag } from "./svg.ts";

const FILL_STYLES = ["fill", "fill-opacity"];
const STROKE_STYLES = ["", "-opacity", "-width", "-dasharray", "-linecap", "-linejoin"].map((end) => `stroke${end}`);
const TEXT_STYLES = ["font-size", "font-style", "text-anchor", "dominant-baseline"];
const MATH_STYLES = `display color font-family font-size font-style font-weight math-style math-depth text-align
  padding border-top border-right border-bottom border-left transform`.split(/\s+/);

export const isUnseen = ({ display, visibility, opacity }: CSSStyleDeclaration): boolean =>
  display === "none" || visibility === "hidden" || opacity === "0";

interface Copying {
  keepsHalos: boolean;
  /** The box of a plot that hides what leaves it. */
  clip?: DOMRect;
}

function isOutside(node: Element, clip: DOMRect): boolean {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  return right < clip.left || left > clip.right || bottom < clip.top || top > clip.bottom;
}

function paintOf(node: Element, style: CSSStyleDeclaration, keepsHalos: boolean): Record<string, string> {
  if (node.matches("g")) return {};
  const isText = node.matches("text, tspan");
  const isStroked = style.stroke !== "none" && (keepsHalos || !isText);
  const names = [...FILL_STYLES, ...(isStroked ? STROKE_STYLES : []), ...(isText ? TEXT_STYLES : [])];
  return {
    ...(node.hasAttribute("stroke") && { stroke: "none" }),
    ...Object.fromEntries(names.map((name) => [name, style.getPropertyValue(name)])),
    ...(isText && { "font-family": portableFonts(style.fontFamily), "font-weight": portableWeight(style.fontWeight) }),
    ...(isText && isStroked && { "paint-order": style.paintOrder }),
  };
}

/** Office programs would paint a label's halo over the label, so it gets a pale plate instead. */
function plateUnder(label: SVGTextElement, { stroke }: CSSStyleDeclaration, transform?: string): string {
  const { x, y, width, height } = label.getBBox();
  return tag("rect", { x, y, width, height, rx: height / 4, fill: stroke, "fill-opacity": 0.75, transform });
}

/** Runs of spaces that a style preserves become ones that every program keeps. */
function wordsOf({ data, parentElement: line }: Text): string {
  if (!line?.matches("text, tspan")) return "";
  const kept = getComputedStyle(line).whiteSpace === "pre" ? data.replace(/ (?= )/g, "\u00a0") : data;
  return forHtml(kept.replace(/[ \t\n]+/g, " "));
}

function shape(node: Node, copying: Copying): string {
  if (node instanceof Text) return wordsOf(node);
  if (!(node instanceof Element) || node.matches("title, .handle")) return "";
  const style = getComputedStyle(node);
  if (isUnseen(style) || (copying.clip && isOutside(node, copying.clip))) return "";
  const geometry = [...node.attributes]
    .filter(({ name }) => !/^(class|style|role|tabindex|cursor|aria-|data-)/.test(name))
    .map(({ name, value }) => [name, value]);
  const moved = style.translate === "none" ? "" : `translate(${style.translate.replaceAll("px", "")})`;
  const transform = `${moved} ${node.getAttribute("transform") ?? ""}`.trim() || undefined;
  const opacity = style.opacity === "1" ? undefined : style.opacity;
  const attributes = { ...Object.fromEntries(geometry), ...paintOf(node, style, copying.keepsHalos) };
  const content = [...node.childNodes].map((child) => shape(child, copying)).join("");
  const hasPlate = node instanceof SVGTextElement && style.stroke !== "none" && !copying.keepsHalos;
  const plate = hasPlate ? plateUnder(node, style, transform) : "";
  return plate + tag(node.localName, { ...attributes, opacity, transform }, content);
}

export function copyOfPlot(plot: SVGSVGElement, origin: DOMRect, keepsHalos: boolean): string {
  const { a, b, c, d, e, f } = plot.getScreenCTM() ?? new DOMMatrix();
  const transform = `matrix(${[a, b, c, d, e - origin.x, f - origin.y].map((part) => Number(part.toFixed(4)))})`;
  const clip = getComputedStyle(plot).overflow === "visible" ? undefined : plot.getBoundingClientRect();
  return tag("g", { transform }, [...plot.children].map((child) => shape(child, { keepsHalos, clip })).join(""));
}

/** Its dots as circles, if it lists them. A browser is quicker with its pixels. */
export function copyOfCanvas(canvas: DotCanvas, place: Place, isForBrowser: boolean): string {
  if (!canvas.dots || isForBrowser) return tag("image", { ...place, "xlink:href": canvas.toDataURL() });
  const groups = canvas.dots.map(({ colour, opacity, radius, centres }) => {
    let circles = "";
    for (let at = 0; at < centres.length; at += 2)
      circles += tag("circle", { cx: centres[at], cy: centres[at + 1], r: radius });
    return tag("g", { fill: colour, "fill-opacity": opacity }, circles);
  });
  return tag("g", { transform: `translate(${place.x} ${place.y})` }, groups.join(""));
}

/** Only a browser can draw this, but it draws roots, tall brackets and accents as they are on screen. */
export function copyOfFormula(math: Element, place: Place): string {
  const copy = math.cloneNode(true) as MathMLElement;
  const copies = [copy, ...copy.querySelectorAll<MathMLElement>("*")];
  for (const [at, original] of [math, ...math.querySelectorAll("*")].entries()) {
    const style = getComputedStyle(original);
    for (const name of MATH_STYLES) copies[at]?.style.setProperty(name, style.getPropertyValue(name));
  }
  const centred = `display: flex; align-items: center; justify-content: center; height: ${place.height}px`;
  copy.style.flex = "none";
  const markup = forXml(new XMLSerializer().serializeToString(copy));
  const holder = tag("div", { xmlns: "http://www.w3.org/1999/xhtml", style: centred }, markup);
  return tag("foreignObject", { ...place, overflow: "visible" }, holder);
}
