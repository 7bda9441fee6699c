// Places labels beside points so that none overlap.
import { clamp } from "../project/fields.ts";
import type { Point } from "./arrow.ts";
import { range } from "./format.ts";
import type { Box } from "./plot.ts";

export interface Anchor {
  x: number;
  y: number;
  width: number;
  /** One of a sample. It is better unlabelled than labelled from afar or in the way. */
  isOptional?: boolean;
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

/** A direction from a point, and the gap to the label in ems. */
interface Spot {
  across: number;
  down: number;
  gap: number;
  far: boolean;
}

const NEAR = [0.4, 1.3, 2.4].flatMap((reach) =>
  DIRECTIONS.map(([across, down]): Spot => ({ across, down, gap: reach * (across && down ? 0.7 : 1), far: reach > 1 })),
);
const TURNS = range(24).map((at) => (at * Math.PI) / 12);
const ON_PAPER = [2, 3, 4, 5, 6.5, 8, 10].reduce(
  (spots, gap) => spots.concat(TURNS.map((turn) => ({ across: Math.cos(turn), down: Math.sin(turn), gap, far: true }))),
  NEAR,
);

const overlaps = (a: Rectangle, b: Rectangle) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
export const around = (x: number, y: number, halfWidth: number, halfHeight: number): Rectangle => {
  return { left: x - halfWidth, right: x + halfWidth, top: y - halfHeight, bottom: y + halfHeight };
};

/** Where a label's line ends, relative to its point. */
export function leaderTo({ dx, dy }: Placement, width: number, size: number): [x: number, y: number] {
  return [dx - clamp(dx, -width / 2, width / 2), dy - clamp(dy, -0.45 * size, 0.45 * size)];
}

/** Specks along a line, clear of both its ends. */
export function specks([x, y]: Point, [toX, toY]: Point, em: number): Rectangle[] {
  const count = Math.floor(Math.hypot(toX - x, toY - y) / (0.25 * em));
  const along = (share: number) => around(x + share * (toX - x), y + share * (toY - y), 0.13 * em, 0.13 * em);
  return range(count - 2).map((at) => along((at + 2) / count));
}

export interface InTheWay {
  /** No label goes on these. */
  boxes?: Rectangle[];
  /** Nor on these specks of lines or marks, if there is room elsewhere. */
  lines?: Rectangle[];
}

/**
 * Earlier anchors choose first. One with no free place gets no label. On paper a label goes further for a place, and
 * first looks for one where it cannot be taken for another point's.
 */
export function placeLabels(anchors: Anchor[], box: Box, inTheWay: InTheWay = {}): (Placement | undefined)[] {
  const { width, height, em, isPrinted } = box;
  const dots = anchors.map(({ x, y }) => around(x, y, 0.25 * em, 0.25 * em));
  const labels = [...(inTheWay.boxes ?? [])];
  const lines = [...(inTheWay.lines ?? [])];
  const halfHeight = 0.6 * em;
  const isClear = (place: Rectangle, others: Rectangle[]) => !others.some((other) => overlaps(place, other));
  const find = (anchor: Anchor, spots: Spot[], isFussy: boolean) => {
    const { x, y } = anchor;
    const halfWidth = anchor.width / 2 + 0.1 * em;
    const apart = isFussy && isPrinted ? dots.filter((dot) => !overlaps(dot, around(x, y, 0.3 * em, 0.3 * em))) : [];
    for (const { across, down, gap, far } of spots) {
      const placement = { dx: across * (gap * em + halfWidth), dy: down * (gap * em + halfHeight), far };
      const grown = (by: number) => around(x + placement.dx, y + placement.dy, halfWidth + by, halfHeight + by / 2);
      const place = grown(0);
      const inside = place.left >= 0 && place.top >= 0 && place.right <= width && place.bottom <= height;
      if (!inside || !isClear(place, labels) || !isClear(place, dots)) continue;
      if (isFussy && !(isClear(place, lines) && isClear(grown(far ? 0 : 0.4 * em), apart))) continue;
      const [toX, toY] = leaderTo(placement, anchor.width, em);
      const line = far && isPrinted ? specks([x, y], [x + toX, y + toY], em) : [];
      if (isFussy && !line.every((speck) => isClear(speck, labels) && isClear(speck, apart))) continue;
      labels.push(place);
      lines.push(...line);
      return placement;
    }
    return undefined;
  };
  const spots = isPrinted ? ON_PAPER : NEAR;
  const hasChoice = isPrinted || lines.length > 0;
  return anchors.map((anchor) => {
    if (anchor.isOptional) return find(anchor, NEAR, true);
    return (hasChoice ? find(anchor, spots, true) : undefined) ?? find(anchor, spots, false);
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
