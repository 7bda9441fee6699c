// Copies of what is already SVG or MathML, with their styles written out.
import { forHtml, forXml } from "./escape.ts";
import { type Place, portableFonts, tag } from "./svg.ts";

const SVG_STYLES = `fill fill-opacity stroke stroke-opacity stroke-width stroke-dasharray stroke-linecap stroke-linejoin
  opacity font-size font-style font-weight text-anchor dominant-baseline marker-end`.split(/\s+/);
const MATH_STYLES = `display color font-family font-size font-style font-weight math-style math-depth text-align
  padding border-top border-right border-bottom border-left transform`.split(/\s+/);

export const isUnseen = ({ display, visibility, opacity }: CSSStyleDeclaration): boolean =>
  display === "none" || visibility === "hidden" || opacity === "0";

function shape(node: Node, keepsHalos: boolean): string {
  if (node instanceof Text) return node.parentElement?.matches("text, tspan") ? forHtml(node.data) : "";
  if (!(node instanceof Element) || node.matches("title, .handle")) return "";
  const style = getComputedStyle(node);
  if (isUnseen(style)) return "";
  const geometry = [...node.attributes]
    .filter(({ name }) => !/^(class|style|role|tabindex|cursor|aria-|data-)/.test(name))
    .map(({ name, value }) => [name, value]);
  const moved = style.translate === "none" ? "" : `translate(${style.translate.replaceAll("px", "")})`;
  const transform = `${moved} ${node.getAttribute("transform") ?? ""}`.trim() || undefined;
  const painted = SVG_STYLES.map((name) => [name, style.getPropertyValue(name)]);
  if (node.parentElement && style.fontFamily !== getComputedStyle(node.parentElement).fontFamily)
    painted.push(["font-family", portableFonts(style.fontFamily)]);
  // Office programs would paint a label's halo over the label.
  if (node.matches("text, tspan")) painted.push(keepsHalos ? ["paint-order", style.paintOrder] : ["stroke", "none"]);
  const content = [...node.childNodes].map((child) => shape(child, keepsHalos)).join("");
  return tag(node.localName, { ...Object.fromEntries([...geometry, ...painted]), transform }, content);
}

export function copyOfPlot(plot: SVGSVGElement, { x, y }: Place, keepsHalos: boolean): string {
  const group = { transform: `translate(${x} ${y})`, "font-family": portableFonts(getComputedStyle(plot).fontFamily) };
  return tag("g", group, [...plot.children].map((child) => shape(child, keepsHalos)).join(""));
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
