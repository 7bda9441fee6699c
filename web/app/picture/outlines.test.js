import { expect, test } from "vitest";
import { edgesOf } from "./outlines.ts";

/** Positive for a loop that runs clockwise on screen. */
const areaOf = (loop) =>
  loop.reduce((sum, [x, y], at) => sum + (loop.at(at - 1)[0] * y - x * loop.at(at - 1)[1]) / 2, 0);

test("a ring is traced to within a third of a pixel, with its hole the other way round", () => {
  const [width, height] = [120, 100];
  const fromCentre = (x, y) => Math.hypot(x - 61.3, y - 48.8);
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const distance = fromCentre((at % width) + 0.5, Math.floor(at / width) + 0.5);
    data[4 * at + 3] = 255 * (0.5 + Math.min(40 - distance, distance - 25));
  }
  const [outer, hole, ...others] = edgesOf({ data, width, height });
  expect(others).toEqual([]);
  for (const [loop, radius, sign] of [
    [outer, 40, 1],
    [hole, 25, -1],
  ]) {
    expect(Math.max(...loop.map((point) => Math.abs(fromCentre(...point) - radius)))).toBeLessThan(0.33);
    expect(areaOf(loop) / (Math.PI * radius ** 2)).toBeCloseTo(sign, 1);
    expect(loop.length).toBeLessThan(70);
  }
});
