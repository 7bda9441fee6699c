// A traced SVG as a PDF of one page, with shapes as shapes and text as text.
import { withSvg } from "./mounted.ts";
import { type Add, imageStream, numbers, packedStream, pdfObjects, pixelsOf } from "./pdf-objects.ts";
import { pathOf } from "./pdf-paths.ts";
import { Lettering, runsOf } from "./pdf-text.ts";
import { loadImage } from "./pixels.ts";

const UNPAINTED = {
  fill: "rgb(0, 0, 0)",
  "fill-opacity": "1",
  stroke: "none",
  "stroke-opacity": "1",
  "stroke-width": "1",
  "stroke-dasharray": "none",
  "stroke-linecap": "butt",
  "stroke-linejoin": "miter",
  opacity: "1",
};
const CAPS = ["butt", "round", "square"];
const JOINS = ["miter", "round", "bevel"];

type Paint = typeof UNPAINTED;

const numbersIn = (text: string) => (text.match(/[\d.]+/g) ?? []).map(Number);
const colour = (rgb: string) => numbers(...numbersIn(rgb).map((part) => part / 255));

/** A traced SVG has all its styles in attributes, which are far quicker to read than computed styles. */
function paintOf(element: Element, outer: Paint): Paint {
  const own = element.getAttributeNames().filter((name) => name in UNPAINTED);
  const opacity = String(Number(outer.opacity) * Number(element.getAttribute("opacity") ?? 1));
  if (own.length === 0) return outer;
  return { ...outer, ...Object.fromEntries(own.map((name) => [name, element.getAttribute(name)])), opacity };
}

class Page {
  readonly operators: string[] = [];
  readonly #lettering = new Lettering();
  readonly #resources = { ExtGState: [] as string[], Shading: [] as string[], XObject: [] as string[] };
  readonly #images = new Map<Element, string>();
  readonly #add: Add;
  /** What the last shape was painted with. Thousands of dots share it. */
  #pen?: Paint;

  constructor(add: Add) {
    this.#add = add;
  }

  #named(kind: "ExtGState" | "Shading" | "XObject", resource: string): string {
    const all = this.#resources[kind];
    return `/R${all.includes(resource) ? all.indexOf(resource) : all.push(resource) - 1}`;
  }

  get resources(): string {
    const listed = Object.entries(this.#resources).map(
      ([kind, all]) => `/${kind} << ${all.map((resource, at) => `/R${at} ${resource}`).join(" ")} >>`,
    );
    return `<< ${listed.join(" ")} /Font << ${this.#lettering.embed(this.#add)} >> >>`;
  }

  async load(image: SVGImageElement): Promise<void> {
    const loaded = await loadImage(image.href.baseVal);
    const canvas = new OffscreenCanvas(loaded.width, loaded.height);
    const pen = Object.assign(canvas.getContext("2d") as OffscreenCanvasRenderingContext2D, { fillStyle: "#fff" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(loaded, 0, 0);
    this.#images.set(image, this.#named("XObject", this.#add(...imageStream(await pixelsOf(canvas)))));
  }

  #take(paint: Paint): void {
    if (paint === this.#pen) return;
    this.#pen = paint;
    const alpha = (part: "fill" | "stroke") => numbers(Number(paint.opacity) * Number(paint[`${part}-opacity`]));
    this.operators.push(`${this.#named("ExtGState", `<< /ca ${alpha("fill")} /CA ${alpha("stroke")} >>`)} gs`);
    if (paint.fill.startsWith("rgb")) this.operators.push(`${colour(paint.fill)} rg`);
    if (paint.stroke === "none") return;
    this.operators.push(
      `${colour(paint.stroke)} RG ${numbers(...numbersIn(paint["stroke-width"]))} w`,
      `${CAPS.indexOf(paint["stroke-linecap"])} J ${JOINS.indexOf(paint["stroke-linejoin"])} j`,
      `[${numbers(...numbersIn(paint["stroke-dasharray"]))}] 0 d`,
    );
  }

  /** Evenly spaced colours from left to right, as in a key. */
  #gradient(shape: SVGGraphicsElement, id: string): string {
    const stops = [...(shape.ownerSVGElement?.getElementById(id)?.children ?? [])];
    const colours = stops.map((stop) => colour(stop.getAttribute("stop-color") ?? ""));
    const legs = colours
      .slice(1)
      .map((to, at) => `<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [${colours[at]}] /C1 [${to}] >>`);
    const bounds = numbers(...legs.map((_, at) => at / legs.length).slice(1));
    const { x, width } = shape.getBBox();
    const shading = `<< /ShadingType 2 /ColorSpace /DeviceRGB /Coords [${numbers(x, 0, x + width, 0)}] /Function <<
/FunctionType 3 /Domain [0 1] /Functions [${legs.join(" ")}] /Bounds [${bounds}] /Encode [${"0 1 ".repeat(legs.length)}] >> >>`;
    return `q ${pathOf(shape)} W n ${this.#named("Shading", shading)} sh Q`;
  }

  #shape(shape: SVGGraphicsElement, paint: Paint): void {
    const path = pathOf(shape);
    const isFilled = paint.fill !== "none" && shape.localName !== "line";
    const isStroked = paint.stroke !== "none" && Number.parseFloat(paint["stroke-width"]) > 0;
    if (!path || !(isFilled || isStroked)) return;
    this.#take(paint);
    const [, gradient] = paint.fill.match(/^url\(#(.*)\)$/) ?? [];
    const painting = isStroked ? (isFilled ? "B" : "S") : "f";
    this.operators.push(gradient ? this.#gradient(shape, gradient) : `${path} ${painting}`);
  }

  #text(line: SVGTextElement, paint: Paint): void {
    for (const { node, start } of runsOf(line)) {
      this.#take(node.parentNode === line ? paint : paintOf(node.parentNode as Element, paint));
      this.operators.push(this.#lettering.show(line, node, start));
    }
  }

  #image(image: SVGImageElement): void {
    const { x, y, width, height } = image.getBBox();
    this.#take(UNPAINTED);
    this.operators.push(`q ${numbers(width, 0, 0, -height, x, y + height)} cm ${this.#images.get(image)} Do Q`);
  }

  draw(element: Element, outer: Paint): void {
    if (!(element instanceof SVGGraphicsElement)) return;
    const paint = paintOf(element, outer);
    const moves = element.hasAttribute("transform") ? [...element.transform.baseVal] : [];
    const matrices = moves.map(({ matrix: { a, b, c, d, e, f } }) => `${numbers(a, b, c, d, e, f)} cm`);
    if (moves.length > 0) this.operators.push("q", ...matrices);
    if (element instanceof SVGTextElement) this.#text(element, paint);
    else if (element instanceof SVGImageElement) this.#image(element);
    else if (element instanceof SVGGeometryElement) this.#shape(element, paint);
    else for (const child of element.children) this.draw(child, paint);
    if (moves.length === 0) return;
    this.operators.push("Q");
    this.#pen = undefined;
  }
}

/** The page's size is in points. */
export function toPdf(svg: string, [width, height]: [number, number], title: string): Promise<Blob> {
  return withSvg(svg, async (root) => {
    const { add, fill, finish } = pdfObjects();
    const page = new Page(add);
    for (const image of root.querySelectorAll("image")) await page.load(image);
    // All spaces go at once, so that the text is laid out only once more.
    for (const line of root.querySelectorAll("text")) runsOf(line);
    const { x, y, width: across } = root.viewBox.baseVal;
    const scale = width / across;
    const flip = `${scale.toFixed(6)} 0 0 ${(-scale).toFixed(6)} ${numbers(-x * scale, height + y * scale)} cm`;
    page.draw(root, UNPAINTED);
    const tree = add();
    const contents = add(...packedStream("", `${flip}\n${page.operators.join("\n")}`));
    const only = add(`<< /Type /Page /Parent ${tree} /MediaBox [0 0 ${numbers(width, height)}]
/Resources ${page.resources} /Contents ${contents} >>`);
    fill(tree, `<< /Type /Pages /Kids [${only}] /Count 1 >>`);
    return new Blob(finish(add(`<< /Type /Catalog /Pages ${tree} >>`), title), { type: "application/pdf" });
  });
}
