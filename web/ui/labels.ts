// Places labels beside points so that none overlap.
import type { Box } from "./plot.ts";

export interface Anchor {
  x: number;
  y: number;
  width: number;
}

/** The centre of a label, relative to its point. `far` labels need a line back to it. */
export interface Placement {
  dx: number;
  dy: number;
  far: boolean;
}

interface Rectangle {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
] as const;
const REACHES = [0.4, 1.3, 2.4];

const overlaps = (a: Rectangle, b: Rectangle) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const around = (x: number, y: number, halfWidth: number, halfHeight: number): Rectangle => {
  return { left: x - halfWidth, right: x + halfWidth, top: y - halfHeight, bottom: y + halfHeight };
};

/** Earlier anchors choose first. One with no free place gets no label. */
export function placeLabels(anchors: Anchor[], { width, height, em }: Box): (Placement | undefined)[] {
  const taken = anchors.map(({ x, y }) => around(x, y, 0.25 * em, 0.25 * em));
  const halfHeight = 0.6 * em;
  return anchors.map((anchor) => {
    const halfWidth = anchor.width / 2 + 0.1 * em;
    for (const reach of REACHES) {
      for (const [across, down] of DIRECTIONS) {
        const gap = reach * em * (across && down ? 0.7 : 1);
        const [dx, dy] = [across * (gap + halfWidth), down * (gap + halfHeight)];
        const place = around(anchor.x + dx, anchor.y + dy, halfWidth, halfHeight);
        const inside = place.left >= 0 && place.top >= 0 && place.right <= width && place.bottom <= height;
        if (inside && !taken.some((other) => overlaps(place, other))) {
          taken.push(place);
          return { dx, dy, far: reach > 1 };
        }
      }
    }
    return undefined;
  });
}

let ruler: CanvasRenderingContext2D | null | undefined;

/** Measured in bold and in the theme's fonts, so that the real label is never wider. */
export function textWidth(text: string, size: number): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return text.length * size;
  ruler.font = `600 ${size}px "Tesguino Inter", Inter, system-ui, "Segoe UI", "Noto Sans", sans-serif`;
  return ruler.measureText(text).width;
}
