import { expect, test } from "vitest";
import { worstMisses } from "./pairs.ts";

test("the worst misses come from each side in turn, without the pairs that match", () => {
  const missesOf = (...misses) =>
    worstMisses(misses.map((miss) => ({ ranks: [10 + miss, 10] }))).map(({ ranks }) => ranks[0] - 10);
  expect(missesOf(0, -1, 0, 3, -2, 0)).toEqual([-2, -1, 3]);
  expect(missesOf(-9, -8, -7, -6, 1)).toEqual([-9, -8, -7, 1]);
  expect(missesOf(0, 0)).toEqual([]);
});
