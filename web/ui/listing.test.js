import { expect, test } from "vitest";
import { ANIMALS, TOOLS, topicLines } from "../../tests/support/planted.js";
import { range } from "../../tests/support/random.js";
import { show } from "../../tests/support/widget.js";

const numberIn = (text) => Number(text.replace("−", "-").replaceAll(",", ""));
const total = (rows, column = -1) => rows.reduce((sum, row) => sum + numberIn(row.at(column)), 0);

/** Opens the listing at `selector`, and gives its rows without the one that closes it. */
async function opened(shown, selector, name) {
  await shown.click(name);
  const rows = shown.rows(selector);
  expect(rows.pop()).toEqual(["Show fewer"]);
  return rows;
}

/** “Tea” has 1 to 20 in twenty contexts, and “ice” has 1 in the first nine. */
const table = [
  ["", ...range(20).map((at) => `c${at + 1}`)],
  ["tea", ...range(20).map((at) => at + 1)],
  ["ice", ...range(20).map((at) => Number(at < 9))],
].join("\n");
const pair = { view: "compare", step: "pair", table, space: "count", word: "tea", other: "ice" };

test("the rest of a cosine's terms open, add up to its sum, and close again", async () => {
  const shown = await show(pair);
  expect(shown.rows(".explain").at(-1)).toEqual(["4 more dimensions", "10"]);
  const rows = await opened(shown, ".explain", "4 more dimensions");
  expect([rows.length, total(rows)]).toEqual([9, 45]);
  expect((await shown.click("Show fewer")).rows(".explain")).toHaveLength(6);
});

test.each([
  ["cosine", "53.57", 2870],
  ["dice", "210", 210],
])("%s lists all of a vector's own numbers, shared or not", async (measure, size, sum) => {
  const shown = await show({ ...pair, measure });
  await shown.click(size);
  await shown.click("8 more numbers");
  const rows = shown.all(".note tbody tr").map((row) => [...row.children].map((cell) => cell.textContent));
  expect(rows.slice(0, -1).map(([name]) => name)).toEqual(range(20).map((at) => `c${20 - at}`));
  expect(total(rows.slice(0, -1))).toBe(sum);
});

test("a rebuilt cell opens to a term for every dimension", async () => {
  const shown = await show({ view: "compress", step: "rebuild", sample: "tesguino", dimensions: 10 });
  const rows = await opened(shown, ".explain", "6 more dimensions");
  expect(new Set(rows.map(([name]) => name)).size).toBe(10);
  expect(total(rows)).toBeCloseTo(numberIn(shown.text(".explain .result")), 1);
});

test("a document's score opens to every word of the query", async () => {
  const query = "one two three four five six seven eight nine";
  const shown = await show({ view: "search", text: `${query}\nten`, query });
  const rows = await opened(shown, ".explain", "3 more words");
  expect(rows.map(([word]) => word).sort()).toEqual(query.split(" ").sort());
  expect(total(rows)).toBeCloseTo(1, 1);
});

test("a copy's score opens to the words of both passages", async () => {
  const vectors = "big 1 0\nlarge 1 0\nship 0 1\nboat 0 1";
  const shown = await show({ view: "search", step: "copying", vectors, query: "big ship", sentences: "large boat" });
  const rows = await opened(shown, ".explain", "2 more words");
  expect(rows.map(([word, match]) => `${word} ${match}`)).toEqual(["big large", "ship boat", "large big", "boat ship"]);
});

test("a sentence's sense opens to terms that add up to its cosine", async () => {
  const text = topicLines([ANIMALS, TOOLS], 340)
    .map((line, at) => (at < 60 ? line.replace(/^(\w+ \w+ \w+)/, "$1 ram") : line))
    .join("\n");
  const shown = await show({ view: "senses", text, word: "ram", using: "svd", dimensions: 2 });
  await shown.enter(
    "Type a new sentence with “ram”",
    [...ANIMALS.slice(0, 3), "ram", ...ANIMALS.slice(3, 6)].join(" "),
  );
  const rows = await opened(shown, ".explain", "3 more terms");
  expect(total(rows, 1)).toBeCloseTo(numberIn(shown.texts(".explain tfoot td")[1]), 1);
});

const step = { view: "predict", step: "step", sample: "tesguino", dimensions: 8, position: 900 };

test.each([{ batch: "pair" }, { batch: "window" }, { model: "cbow" }])(
  "a training step opens to all the terms of its dot product and its loss: %o",
  async (settings) => {
    const shown = await show({ ...step, negatives: 5, ...settings });
    const results = shown.texts(".explain .result").map(numberIn);
    await shown.click("8 products");
    await shown.click(/^\d+ terms$/);
    const rows = shown.rows(".explain").filter((row) => row.length > 1);
    expect(total(rows.slice(0, 8))).toBeCloseTo(results[0], 2);
    expect(total(rows.slice(8))).toBeCloseTo(results.at(-1), 2);
  },
);

test("a softmax opens to all other words, whose probabilities make up the rest", async () => {
  const shown = await show({ ...step, output: "softmax" });
  const rest = numberIn(shown.rows(".outputs").at(-1)[1]);
  await shown.click("all other words");
  await shown.click(/more words$/);
  const chances = shown.texts(".note tbody td:nth-child(3)").map(numberIn);
  expect(chances).toHaveLength(22);
  expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(rest, 1);
});

test("a guess opens to every context word, and their shares add up to its cosine", async () => {
  const clues = ["drink", "pour", "brew", "sip", "spill", "chill", "taste"];
  const vectors = [...clues.map((word, at) => `${word} 9 ${at} 0`), "beer 1 0 0", "book 0 0 9"].join("\n");
  const sentences = clues.map((word) => `${word} zib`).join("\n");
  const shown = await show({ view: "guess", vectors, query: "zib", sentences, rule: "equal" });
  const rows = await opened(shown, ".explain", "2 more words");
  expect(rows.map(([word]) => word).sort()).toEqual(clues.toSorted());
  expect(total(rows)).toBeCloseTo(numberIn(shown.texts(".explain tfoot td")[1]), 1);
});
