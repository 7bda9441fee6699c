import { expect, test } from "vitest";
import { SINGULAR_VALUES } from "../../../tests/support/lectures.js";
import { show } from "../../../tests/support/widget.js";

test("the four plays have the lecture's singular values", async () => {
  const shown = await show({ view: "compress", sample: "shakespeare-table" });
  expect(shown.texts(".sigmas button").map(Number)).toEqual(SINGULAR_VALUES);
});

test("a diagonal of 4 and 3 loses the 3 with one dimension, and nothing with two", async () => {
  const table = ",hot,cold\ntea,4,0\nice,0,3";
  const shown = await show({ view: "compress", step: "rebuild", table, weight: "count", dimensions: 1 });
  expect(shown.text("header")).toContain("keeps 64% of the variance with 1 dimension. The total error is 3.00.");
  await shown.enter("Dimensions", 2);
  expect(shown.text("header")).toContain("keeps 100% of the variance with 2 dimensions. The total error is 0.00.");
});

test("two words that share no context are linked through the word that shares one with each", async () => {
  const table = ",sea,sail\nship,2,0\nboat,0,2\nferry,3,3";
  const shown = await show({ view: "compress", step: "hidden", table, weight: "count", dimensions: 1, word: "ship" });
  expect(shown.text(".claim")).toBe("ship and boat never share a context. With 1 dimension their cosine is 1.00.");
  expect(shown.text(".explain")).toContain("Both share contexts with ferry.");
});
