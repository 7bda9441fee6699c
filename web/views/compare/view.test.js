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

const vectors = "tea 3 4\ncoffee 30 40\nsoup 4 3";

test("a file of vectors is compared in every tab, whatever was set for counting", async () => {
  const counting = { context: "document", axis: "columns", "keep-words": "battle" };
  const shown = await show({ view: "compare", vectors, word: "tea", ...counting });
  expect(shown.texts(".columns li")).toEqual(["coffee 1.00", "soup 0.96"]);
  expect((await shown.click("Two arrows")).text(".explain .result")).toBe("1.0000");
  expect((await shown.click("Every pair")).cell("tea", "soup")).toBe("0.96");
});

test("a model that diverged gives no neighbours, and says why", async () => {
  const shown = await show({ view: "compare", sample: "tesguino", "learning-rate": 1e6 });
  expect(shown.text("[aria-label=Skip-gram] p")).toMatch(/^Training diverged/);
  expect(shown.all("[aria-label=Skip-gram] li")).toEqual([]);
});

test("a number of dimensions that was set for the SVD is said to hold for training too", async () => {
  const shown = await show({ view: "compare", sample: "tesguino", dimensions: 2 });
  expect(shown.text(".shared-setting")).toContain("both set to 2 dimensions");
  expect((await shown.click("Use the usual number")).widget.getAttribute("dimensions")).toBeNull();
});

async function typeAndEnter(shown, label, text) {
  await shown.enter(label, text);
  shown.all(`input[aria-label="${label}"]`)[0].dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
}

test("Enter takes the word that was typed, and never another", async () => {
  const shown = await show({ view: "compare", table, word: "tea" });
  await typeAndEnter(shown, "Find a word", "cof");
  await expect.poll(() => shown.texts("[role=listbox] li")).toEqual(["No “cof”. Choose one of these.", "coffee"]);
  expect(shown.widget.getAttribute("word")).toBe("tea");
  await typeAndEnter(shown, "Find a word", "Soup");
  await expect.poll(() => shown.widget.getAttribute("word")).toBe("soup");
});

test("the arrows are drawn on any context that is offered, and only kept ones are", async () => {
  const wide = ",hot,cold,wet,red\ntea,3,4,1,0\nsoup,4,3,2,0";
  const shown = await show({ view: "compare", step: "pair", table: wide, "keep-contexts": "hot,cold,red" });
  await typeAndEnter(shown, "Up", "red");
  await expect.poll(() => shown.widget.getAttribute("plane")).toMatch(/,red$/);
  await typeAndEnter(shown, "Across", "wet");
  await expect.poll(() => shown.text("[role=listbox] li")).toMatch(/^No match/);
});
