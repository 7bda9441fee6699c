import { expect, test } from "vitest";
import { ANIMALS, TOOLS, TWO_TOPICS } from "../../../tests/support/planted.js";
import { show } from "../../../tests/support/widget.js";

/** Gender runs along the first axis, and wealth along the second. */
const vectors = "she 1 0\nhe -1 0\nrich 0 1\npoor 0 -1\nqueen 3 4\nbeggar -4 -3";

async function places(shown) {
  await shown.click("Table: The words in view");
  return Object.fromEntries(shown.rows("tesguino-atlas").map(([word, ...place]) => [word, place.join(" ")]));
}

test("on axes of words, a word's place is its cosine with each", async () => {
  const shown = await show({ view: "map", step: "words", vectors });
  expect(await places(shown)).toMatchObject({ queen: "0.600 0.800", beggar: "−0.800 −0.600" });
});

test("typing other ends turns the axis", async () => {
  const shown = await show({ view: "map", step: "words", vectors });
  await shown.enter("Across, plus", "poor");
  await shown.enter("Across, minus", "rich");
  expect(shown.text(".end.right")).toBe("poor →");
  expect((await places(shown)).queen).toBe("−0.800 0.800");
});

test("PCA loses nothing of a flat space, and zooming in leaves words out of view", async () => {
  const shown = await show({ view: "map", step: "pca", vectors, word: "queen" });
  expect(shown.text(".legend")).toContain("6 words. It keeps 100% of the variance");
  await shown.click("Zoom in");
  await shown.click("Zoom in");
  const inView = Object.keys(await places(shown));
  expect(inView).toContain("queen");
  expect(inView).not.toContain("beggar");
});

test("a model that diverged is not mapped, and the usual rate is a click away", async () => {
  const shown = await show({ view: "map", sample: "tesguino", using: "trained", "learning-rate": 1e6 });
  expect(shown.text(".failure")).toMatch(/^Training diverged/);
  expect((await shown.click("Use the usual rate")).all(".failure")).toEqual([]);
});

test("clusters are listed, named on the map and given in its table", async () => {
  const shown = await show({ view: "map", step: "clusters", text: TWO_TOPICS, word: "cat", clusters: 2 });
  expect(shown.text(".takeaway")).toMatch(/^cat is in cluster \d, with \w+, \w+, \w+ and 2 more\.$/);
  const names = shown.rows(".explain tesguino-listing:last-of-type").map(([name]) => name);
  expect(shown.texts(".heading").sort()).toEqual(names);
  expect(shown.all(".members circle")).toHaveLength(5);
  await shown.click("Table: The words in view");
  const numbers = Object.fromEntries(shown.rows("tesguino-atlas").map(([word, , , cluster]) => [word, cluster]));
  expect(ANIMALS.map((word) => numbers[word])).toEqual(Array(6).fill(numbers.cat));
  expect(TOOLS.map((word) => numbers[word])).toEqual(Array(6).fill(`${3 - numbers.cat}`));
  await shown.click(names[numbers.saw - 1]);
  expect(shown.text(".explain h3")).toBe(`Cluster ${numbers.saw}, most central first`);
});
