import { expect, test } from "vitest";
import { percent } from "./format.ts";

test("a share is 100% if only rounding says otherwise, and never if it is not", () => {
  expect([1 - 2e-16, 0.9996, 1 - 1e-8, -1e-17].map(percent)).toEqual(["100%", "99.960%", "over 99.9999%", "0%"]);
});
