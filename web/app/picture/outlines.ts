// The outline of any text, in whatever font the browser draws it. A page may not read the computer's fonts, so the
// text is drawn large and its edge is followed, to about a thousandth of an em.
import { TesguinoError } from "../../engine/errors.ts";

export type Point = [x: number, y: number];

export interface Glyph {
  /** In thousandths of an em, with y upwards. Ink is on the right of each. */
  contours: Point[][];
  advance: number;
}

export interface Face {
  family: string;
  weight: string;
  style: string;
}

export const UNITS_PER_EM = 1000;
const PIXELS_PER_EM = 250;
const MARGIN = 3;
/** How far an outline may stray from the edge, in pixels. */
const TOLERANCE = 0.2;
const HALF = 127.5;
/** Clockwise from the top left. */
const CORNERS: Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** Marching squares, on pixels whose opacity is every fourth byte. The border must be clear. */
export function edgesOf({ data, width, height }: Pick<ImageData, "data" | "width" | "height">): Point[][] {
  const inkAt = (x: number, y: number) => data[4 * (y * width + x) + 3] as number;
  /** Each place where the edge passes between two pixels, and the next such place. */
  const crossings = new Map<number, { at: Point; next: number }>();
  const cross = (x: number, y: number) => {
    const corner = (at: number) => CORNERS[at % 4] as Point;
    const ink = (at: number) => inkAt(x + corner(at)[0], y + corner(at)[1]);
    const keyOf = (side: number) =>
      2 * width * (2 * y + corner(side)[1] + corner(side + 1)[1]) + 2 * x + corner(side)[0] + corner(side + 1)[0];
    for (let side = 0; side < 4; side++) {
      if (ink(side) < HALF || ink(side + 1) > HALF) continue;
      let next = side + 1;
      while (ink(next + 1) < HALF) next++;
      const share = (ink(side) - HALF) / (ink(side) - ink(side + 1));
      const along = (axis: 0 | 1) => 0.5 + corner(side)[axis] + share * (corner(side + 1)[axis] - corner(side)[axis]);
      crossings.set(keyOf(side), { at: [x + along(0), y + along(1)], next: keyOf(next) });
    }
  };
  for (let y = 0; y < height - 1; y++)
    for (let x = 0; x < width - 1; x++) {
      const inked = (inkAt(x, y) >> 7) + (inkAt(x + 1, y) >> 7) + (inkAt(x, y + 1) >> 7) + (inkAt(x + 1, y + 1) >> 7);
      if (inked % 4) cross(x, y);
    }
  const loops: Point[][] = [];
  for (const [first] of crossings) {
    const loop: Point[] = [];
    for (let key = first, here = crossings.get(key); here; key = here.next, here = crossings.get(key)) {
      loop.push(here.at);
      crossings.delete(key);
    }
    loops.push(simplified([...loop, loop[0] as Point]));
  }
  return loops.filter((loop) => loop.length > 2);
}

/** Douglas and Peucker's method. The last point is left out. */
function simplified(points: Point[]): Point[] {
  const [[x1, y1], [x2, y2]] = [points[0], points.at(-1)] as [Point, Point];
  const length = Math.hypot(x2 - x1, y2 - y1);
  let [worst, most] = [0, TOLERANCE];
  for (const [at, [x, y]] of points.entries()) {
    const off = length ? Math.abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / length : Math.hypot(x - x1, y - y1);
    if (off > most) [worst, most] = [at, off];
  }
  return worst ? [...simplified(points.slice(0, worst + 1)), ...simplified(points.slice(worst))] : [[x1, y1]];
}

export function glyphOf(text: string, { family, weight, style }: Face): Glyph {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const font = `${style} ${weight} ${PIXELS_PER_EM}px ${family}`;
  pen.font = font;
  const size = pen.measureText(text);
  const [left, top] = [
    Math.ceil(size.actualBoundingBoxLeft) + MARGIN,
    Math.ceil(size.actualBoundingBoxAscent) + MARGIN,
  ];
  canvas.width = left + Math.ceil(size.actualBoundingBoxRight) + MARGIN;
  canvas.height = top + Math.ceil(size.actualBoundingBoxDescent) + MARGIN;
  // A new size has cleared the font.
  pen.font = font;
  pen.fillText(text, left, top);
  const image = pen.getImageData(0, 0, canvas.width, canvas.height);
  if (image.data.subarray(0, 4 * canvas.width).some((byte, at) => at % 4 === 3 && byte > HALF))
    throw new TesguinoError("bad-view", "This browser does not let a page read its own drawing. Save the SVG instead.");
  const units = (pixels: number) => Math.round((pixels * UNITS_PER_EM) / PIXELS_PER_EM);
  const contours = edgesOf(image).map((loop) => loop.map(([x, y]): Point => [units(x - left), units(top - y)]));
  return { contours, advance: units(size.width) };
}
