import { expect, test } from "vitest";
import { SIMILARITIES } from "../../../tests/support/lectures.js";
import { show } from "../../../tests/support/widget.js";

test.each(SIMILARITIES)(
  "the $measure of $a and $b is the lecture's $value",
  async ({ sample, a, b, measure, value, axis }) => {
    const subject = axis === "rows" ? { word: a } : { document: a };
    const shown = await show({ view: "compare", step: "pair", sample, ...subject, other: b, measure, axis });
    expect(shown.text(".explain .result")).toBe(value.toFixed(4));
  },
);

const table = ",hot,cold\ntea,3,4\ncoffee,30,40\nsoup,4,3";

test("the cosine ignores length, and the distance does not", async () => {
  const shown = await show({ view: "compare", table, word: "tea" });
  const byCounts = () => shown.texts("[aria-label=Counts] li");
  expect(byCounts()).toEqual(["coffee 1.00", "soup 0.96"]);
  await shown.enter("Measure", "euclidean");
  expect(byCounts()).toEqual(["soup 1.41", "coffee 45.00"]);
});

test("every pair has the same score both ways, and a word can be removed", async () => {
  const shown = await show({ view: "compare", step: "pairwise", table, space: "count", items: "tea,coffee,soup" });
  expect([shown.cell("tea", "soup"), shown.cell("soup", "tea")]).toEqual(["0.96", "0.96"]);
  expect((await shown.click("Remove coffee")).all("td.cell")).toHaveLength(4);
});
