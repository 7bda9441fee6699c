// Draws a map's points and chooses its labels, quickly enough to do both on every frame.

import { textWidth } from "../../ui/labels.ts";
import type { Box } from "../../ui/plot.ts";

/** With more points than this, they are written straight into pixels. */
const MOST_DISCS = 1500;
const CELL = 4;
const MOST_TRIES = 3000;

export function paintPoints(canvas: HTMLCanvasElement, pixels: Float32Array, { width, height, em }: Box): void {
  const density = Math.min(2, devicePixelRatio);
  const [across, down] = [Math.round(width * density), Math.round(height * density)];
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const pen = canvas.getContext("2d");
  if (!pen || across * down === 0) return;
  const inView: number[] = [];
  for (let at = 0; at < pixels.length; at += 2) {
    const [x, y] = [(pixels[at] ?? 0) * density, (pixels[at + 1] ?? 0) * density];
    if (x >= 0 && y >= 0 && x < across - 4 && y < down - 4) inView.push(x, y);
  }
  pen.globalCompositeOperation = "source-over";
  pen.clearRect(0, 0, across, down);
  if (inView.length <= 2 * MOST_DISCS) {
    pen.fillStyle = "#0008";
    for (let at = 0; at < inView.length; at += 2) {
      pen.beginPath();
      pen.arc(inView[at] ?? 0, inView[at + 1] ?? 0, 0.17 * em * density, 0, 2 * Math.PI);
      pen.fill();
    }
  } else {
    const image = pen.createImageData(across, down);
    const size = Math.round(2 * density);
    const ink = inView.length > 40_000 ? 32 : 72;
    for (let at = 0; at < inView.length; at += 2) {
      const corner = 4 * (Math.floor(inView[at + 1] ?? 0) * across + Math.floor(inView[at] ?? 0)) + 3;
      for (let row = 0; row < size; row++) {
        for (let alpha = corner + 4 * row * across, end = alpha + 4 * size; alpha < end; alpha += 4)
          image.data[alpha] = Math.min(190, (image.data[alpha] ?? 0) + ink);
      }
    }
    pen.putImageData(image, 0, 0);
  }
  // Only opacity has been drawn so far. The theme supplies the colour.
  pen.globalCompositeOperation = "source-in";
  pen.fillStyle = getComputedStyle(canvas).color;
  pen.fillRect(0, 0, across, down);
}

export interface Label {
  id: number;
  dx: number;
  dy: number;
}

/** The `wanted` words first, on any side of their points. Then the most frequent words that have room around them. */
export function chooseLabels(
  words: string[],
  pixels: Float32Array,
  wanted: number[],
  { width, height, em }: Box,
  widths: number[],
  hasAxes: boolean,
): Label[] {
  const columns = Math.ceil(width / CELL) + 1;
  const taken = new Uint8Array(columns * (Math.ceil(height / CELL) + 1));
  const claim = (x: number, y: number, halfWidth: number, halfHeight: number) => {
    if (x < halfWidth || y < halfHeight || x + halfWidth > width || y + halfHeight > height) return false;
    const [left, right] = [Math.floor((x - halfWidth) / CELL), Math.floor((x + halfWidth) / CELL) + 1];
    const rows: Uint8Array[] = [];
    for (let row = Math.floor((y - halfHeight) / CELL); row <= (y + halfHeight) / CELL; row++) {
      rows.push(taken.subarray(row * columns + left, row * columns + right));
      if (rows.at(-1)?.includes(1)) return false;
    }
    for (const row of rows) row.fill(1);
    return true;
  };
  // The zoom buttons, and the names of the axes.
  claim(width - 2.9 * em, height - 1.4 * em, 2.8 * em, 1.3 * em);
  const [across, down] = [3.2 * em, 0.9 * em];
  if (hasAxes)
    for (const [x = 0, y = 0] of [
      [across, height / 2],
      [width - across - 1, height / 2],
      [width / 2, down],
      [width / 2, height - down - 1],
    ])
      claim(x, y, across, down);
  const labels: Label[] = [];
  const place = (id: number, sides: number[][], room: number) => {
    widths[id] ??= textWidth(words[id] ?? "", 100) / 100;
    const half = ((widths[id] ?? 0) * em) / 2;
    for (const [across = 0, down = 0] of sides) {
      const [dx, dy] = [across * (half + 0.6 * em), down * 0.95 * em];
      if (claim((pixels[2 * id] ?? 0) + dx, (pixels[2 * id + 1] ?? 0) + dy, half + room, 0.58 * em + room / 2))
        return labels.push({ id, dx, dy });
    }
  };
  const around = [
    [0, -1],
    [0, 1],
    [1, 0],
    [-1, 0],
    [1, -1.6],
    [-1, -1.6],
    [1, 1.6],
    [-1, 1.6],
    [0, -2.4],
    [0, 2.4],
  ];
  for (const id of wanted) place(id, around, 0);
  const isFew = words.length < 100;
  for (let id = 0, tries = 0; id < words.length && tries < MOST_TRIES; id++) {
    const [x = -1, y = -1] = [pixels[2 * id], pixels[2 * id + 1]];
    const isFree =
      x >= 0 &&
      y >= 0 &&
      x < width &&
      y < height &&
      (isFew || !taken[Math.floor(y / CELL) * columns + Math.floor(x / CELL)]);
    if (!isFree || wanted.includes(id)) continue;
    tries++;
    // The first words of a large vocabulary are mostly grammar and punctuation, which say nothing about a region.
    if (isFew) place(id, around.slice(0, 4), 0);
    else if (words.length < 5000 || id > 150) place(id, around.slice(0, 1), 0.7 * em);
  }
  return labels;
}
