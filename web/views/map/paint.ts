// Draws a map's points and chooses its labels, quickly enough to do both on every frame.

import { around, leaderTo, type Placement, placeLabels, textWidth } from "../../ui/labels.ts";
import type { Box, DotCanvas } from "../../ui/plot.ts";

/** With more points than this, they are written straight into pixels. */
const MOST_DISCS = 1500;
const CELL = 4;
const MOST_HEADINGS_AMONG_WORDS = 10;
const MOST_TRIES = 3000;

export function paintPoints(canvas: DotCanvas, pixels: Float32Array, { width, height, em }: Box): void {
  const density = Math.min(2, devicePixelRatio);
  const [across, down] = [Math.round(width * density), Math.round(height * density)];
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const pen = canvas.getContext("2d");
  if (!pen || across * down === 0) return;
  const inView: number[] = [];
  for (let at = 0; at < pixels.length; at += 2) {
    const [x, y] = [pixels[at] ?? 0, pixels[at + 1] ?? 0];
    if (x >= 0 && y >= 0 && x < width - 3 && y < height - 3) inView.push(x, y);
  }
  const areDiscs = inView.length <= 2 * MOST_DISCS;
  const [radius, opacity] = areDiscs ? [0.17 * em, 0.53] : [1.3, inView.length > 40_000 ? 0.13 : 0.28];
  const colour = getComputedStyle(canvas).color;
  canvas.dots = [{ colour, opacity, radius, centres: inView }];
  const onCanvas = (at: number) => (inView[at] ?? 0) * density;
  pen.globalCompositeOperation = "source-over";
  pen.clearRect(0, 0, across, down);
  if (areDiscs) {
    pen.fillStyle = `rgb(0 0 0 / ${opacity})`;
    for (let at = 0; at < inView.length; at += 2) {
      pen.beginPath();
      pen.arc(onCanvas(at), onCanvas(at + 1), radius * density, 0, 2 * Math.PI);
      pen.fill();
    }
  } else {
    const image = pen.createImageData(across, down);
    const size = Math.round(2 * density);
    const ink = Math.round(255 * opacity);
    for (let at = 0; at < inView.length; at += 2) {
      const corner = 4 * (Math.floor(onCanvas(at + 1)) * across + Math.floor(onCanvas(at))) + 3;
      for (let row = 0; row < size; row++) {
        for (let alpha = corner + 4 * row * across, end = alpha + 4 * size; alpha < end; alpha += 4)
          image.data[alpha] = Math.min(190, (image.data[alpha] ?? 0) + ink);
      }
    }
    pen.putImageData(image, 0, 0);
  }
  // Only opacity has been drawn so far. The theme supplies the colour.
  pen.globalCompositeOperation = "source-in";
  pen.fillStyle = colour;
  pen.fillRect(0, 0, across, down);
}

/** A word to label. With a `heading`, that is written at its point instead. */
export interface Wanted {
  id: number;
  heading?: string;
}

export interface Label extends Placement, Wanted {
  width: number;
}

/** The zoom buttons, and the names of the axes, as x, y, half the width and half the height. */
function furniture({ width, height, em, isPrinted }: Box, axes: [string, string][]): Parameters<typeof around>[] {
  const down = 0.9 * em;
  const end = (name: string, at: number): Parameters<typeof around> => {
    const across = textWidth(name, em) / 2 + 1.3 * em;
    const places = [
      [width - across, height / 2],
      [across, height / 2],
      [width / 2, down],
      [width / 2, height - down],
    ];
    const [x = 0, y = 0] = places[at] ?? [];
    return [x, y, across, down];
  };
  const ends = axes.flat().map(end);
  return isPrinted ? ends : [...ends, [width - 2.9 * em, height - 1.4 * em, 2.8 * em, 1.3 * em]];
}

/**
 * The `wanted` words first, on any side of their points. Then the most frequent words that have room around them,
 * unless they would crowd the headings.
 */
export function chooseLabels(
  words: string[],
  pixels: Float32Array,
  wanted: Wanted[],
  box: Box,
  widths: number[],
  axes: [string, string][],
): Label[] {
  const { width, height, em } = box;
  const columns = Math.ceil(width / CELL) + 1;
  const taken = new Uint8Array(columns * (Math.ceil(height / CELL) + 1));
  const cellsOf = (x: number, y: number, halfWidth: number, halfHeight: number) => {
    const [left, right] = [Math.max(0, Math.floor((x - halfWidth) / CELL)), Math.floor((x + halfWidth) / CELL) + 1];
    const rows: Uint8Array[] = [];
    for (let row = Math.max(0, Math.floor((y - halfHeight) / CELL)); row <= (y + halfHeight) / CELL; row++)
      rows.push(taken.subarray(row * columns + left, row * columns + Math.min(columns, right)));
    return rows;
  };
  const take = (rows: Uint8Array[]) => {
    for (const row of rows) row.fill(1);
  };
  const anchorOf = (id: number) => {
    widths[id] ??= textWidth(words[id] ?? "", 100) / 100;
    return { x: pixels[2 * id] ?? 0, y: pixels[2 * id + 1] ?? 0, width: (widths[id] ?? 0) * em };
  };
  const reserved = furniture(box, axes);
  const anchors = wanted.map(({ id, heading }) => ({
    ...anchorOf(id),
    ...(heading && { width: textWidth(heading, em) }),
  }));
  const places = placeLabels(anchors, box, { boxes: reserved.map((part) => around(...part)) });
  const labels: Label[] = [];
  for (const part of reserved) take(cellsOf(...part));
  for (const [at, { x, y, width }] of anchors.entries()) {
    const place = places[at];
    take(cellsOf(x, y, 0.4 * em, 0.4 * em));
    if (!place) continue;
    take(cellsOf(x + place.dx, y + place.dy, width / 2, 0.58 * em));
    const [across, down] = leaderTo(place, width, em);
    take(cellsOf(x + across / 2, y + down / 2, Math.abs(across) / 2, Math.abs(down) / 2));
    labels.push({ ...place, ...(wanted[at] as Wanted), width });
  }
  if (wanted.filter(({ heading }) => heading).length > MOST_HEADINGS_AMONG_WORDS) return labels;
  const named = new Set(wanted.map(({ id }) => id));
  // The first words of a large vocabulary are mostly grammar and punctuation, which say nothing about a region.
  for (let id = words.length < 5000 ? 0 : 151, tries = 0; id < words.length && tries < MOST_TRIES; id++) {
    const [x = -1, y = -1] = [pixels[2 * id], pixels[2 * id + 1]];
    const isInView = x >= 0 && y >= 0 && x < width && y < height;
    if (!isInView || taken[Math.floor(y / CELL) * columns + Math.floor(x / CELL)] || named.has(id)) continue;
    tries++;
    const label = { id, dx: 0, dy: -0.95 * em, far: false, width: anchorOf(id).width };
    const [halfWidth, halfHeight] = [label.width / 2 + 0.7 * em, 0.93 * em];
    if (x < halfWidth || x + halfWidth > width || y + label.dy < halfHeight) continue;
    const rows = cellsOf(x, y + label.dy, halfWidth, halfHeight);
    if (rows.some((row) => row.includes(1))) continue;
    take(rows);
    labels.push(label);
  }
  return labels;
}
