import { expect, test } from "vitest";
import { TWO_TOPICS } from "../../../tests/support/planted.js";
import { show } from "../../../tests/support/widget.js";

const training = { view: "subwords", text: TWO_TOPICS, dimensions: 8, epochs: 10, "min-gram": 3, "max-gram": 3 };

test("a new word has no row, and is built from the trigrams that training saw", async () => {
  const shown = await show({ ...training, query: "cats" });
  expect(shown.text(".columns section")).toContain("No vector.");
  expect(
    shown
      .rows(".explain")
      .map(([ngram]) => ngram)
      .sort(),
  ).toEqual(["<ca", "cat"]);
  expect(shown.text(".explain")).toContain("Never seen, so left out: ats, ts>");
});

test("a misspelt word lands beside the word that was meant", async () => {
  const shown = await show(training);
  await shown.enter("New word", "hammerr");
  expect(shown.text(".columns section:last-child li")).toMatch(/^hammer /);
});

test("a word with no known n-gram has no vector", async () => {
  const shown = await show({ ...training, query: "zzz" });
  expect(shown.text(".columns section:last-child p")).toBe("No vector: training saw none of its pieces.");
});

test("choosing a neighbour types that word as it is", async () => {
  const shown = await show({ ...training, query: "hammerr" });
  await shown.click(/^hammer/);
  expect(shown.all(".toolbar input[type=text]")[0].value).toBe("hammer");
});
