// An SVG's shapes as a PDF's paths.
import svgPath from "svgpath";
import { numbers } from "./pdf-objects.ts";

/** How far from a corner the handles of a quarter circle are, as a share of its radius. */
const HANDLE = 1 - (4 * (Math.SQRT2 - 1)) / 3;

function roundedBox(left: number, top: number, width: number, height: number, rx: number, ry = rx): string {
  if (!(width > 0 && height > 0)) return "";
  if (!rx) return `${numbers(left, top, width, height)} re`;
  const [right, bottom] = [left + width, top + height];
  const [a, b] = [Math.min(rx, width / 2), Math.min(ry, height / 2)];
  const [c, d] = [HANDLE * a, HANDLE * b];
  const side = (x: number, y: number, length: number) => (length > 0 ? `${numbers(x, y)} l ` : "");
  const [across, down] = [width - 2 * a, height - 2 * b];
  return `${numbers(left + a, top)} m
${side(right - a, top, across)}${numbers(right - c, top, right, top + d, right, top + b)} c
${side(right, bottom - b, down)}${numbers(right, bottom - d, right - c, bottom, right - a, bottom)} c
${side(left + a, bottom, across)}${numbers(left + c, bottom, left, bottom - d, left, bottom - b)} c
${side(left, top + b, down)}${numbers(left, top + d, left + c, top, left + a, top)} c h`;
}

function fromPathData(data: string): string {
  const operators: string[] = [];
  const plain = svgPath(data).abs().unshort().unarc();
  plain.iterate(([command, ...values], _, x, y) => {
    const [a = 0, b = 0, c = 0, d = 0] = values;
    const toCubic = () => [(x + 2 * a) / 3, (y + 2 * b) / 3, (c + 2 * a) / 3, (d + 2 * b) / 3, c, d];
    const ends = command === "H" ? [a, y] : command === "V" ? [x, a] : command === "Q" ? toCubic() : values;
    const operator = command === "M" ? "m" : /[CQ]/.test(command) ? "c" : /z/i.test(command) ? "h" : "l";
    operators.push(`${numbers(...(ends as number[]))} ${operator}`);
  });
  return operators.join("\n");
}

/** Empty for what is no shape. */
export function pathOf(shape: Element): string {
  const length = (name: string) => (Reflect.get(shape, name) as SVGAnimatedLength).baseVal.value;
  const oval = (rx: number, ry: number) => roundedBox(length("cx") - rx, length("cy") - ry, 2 * rx, 2 * ry, rx, ry);
  switch (shape.localName) {
    case "rect":
      return roundedBox(length("x"), length("y"), length("width"), length("height"), length("rx"));
    case "circle":
      return oval(length("r"), length("r"));
    case "ellipse":
      return oval(length("rx"), length("ry"));
    case "line":
      return `${numbers(length("x1"), length("y1"))} m ${numbers(length("x2"), length("y2"))} l`;
    case "polyline":
      return fromPathData(`M${shape.getAttribute("points")}`);
    case "polygon":
      return fromPathData(`M${shape.getAttribute("points")}z`);
    default:
      return fromPathData(shape.getAttribute("d") ?? "");
  }
}
