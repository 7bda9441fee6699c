import { open } from "tesguino";
import { expect, test } from "vitest";
import { PPMI, SIMILARITIES, SINGULAR_VALUES, TFIDF } from "../support/lectures.js";

test.each([...PPMI, ...TFIDF])("$sample $settings $cell is $value", async ({ sample, settings, cell, value }) => {
  const model = await open({ sample, ...settings });
  expect(await model.cell(...cell)).toBeCloseTo(value, 4);
  expect((await model.explain(...cell)).steps.at(-1).value).toBeCloseTo(value, 4);
});

test.each(SIMILARITIES)("$measure of $a and $b is $value", async ({ sample, a, b, measure, axis, value }) => {
  expect(await (await open({ sample })).similarity(a, b, { measure, axis })).toBeCloseTo(value, 4);
});

test("an explanation has the lecture's probabilities, and the other cells are 0", async () => {
  const model = await open({ sample: "apricot-table" });
  const steps = Object.fromEntries(
    (await model.explain("information", "data")).steps.map(({ name, value }) => [name, value]),
  );
  expect(steps).toMatchObject({ count: 6, total: 19, "P(w,c)": 6 / 19, "P(w)": 11 / 19, "P(c)": 7 / 19 });
  expect([...(await model.vector("digital"))].map((x) => x > 0)).toEqual([true, false, false, false, false]);
});

test("context power turns .99 and .01 into .97 and .03", async () => {
  const model = await open({ table: ",a,b\nw,99,1", alpha: 0.75 });
  const chance = async (context) => (await model.explain("w", context)).steps.find(({ name }) => name === "P(c)").value;
  expect(await chance("a")).toBeCloseTo(0.97, 2);
  expect(await chance("b")).toBeCloseTo(0.03, 2);
});

test("the plays' singular values", async () => {
  const values = await (await open({ sample: "shakespeare-table", model: "svd" })).singularValues();
  expect(values.map((value) => Number(value.toFixed(4)))).toEqual(SINGULAR_VALUES);
});

test("tf-idf leaves only clown, so the other rows have no cosine", async () => {
  const model = await open({ sample: "shakespeare-table", weight: "tfidf" });
  expect(await model.similarity("battle", "clown")).toBeNull();
  expect(await model.neighbours("clown")).toEqual([]);
});

test("counting the real plays comes within 2 of the lecture's table", async () => {
  const plays = ["As You Like It", "Twelfth Night", "Julius Caesar", "Henry V"];
  const table = await open({ sample: "shakespeare-table" });
  const words = (await table.vocabulary()).map(({ word }) => word);
  const real = await open({
    sample: "shakespeare",
    context: "document",
    weight: "count",
    keepDocuments: plays,
    keepWords: words,
  });
  for (const word of words) {
    const [counted, given] = [await real.vector(word), await table.vector(word)];
    expect(Math.max(...counted.map((count, at) => Math.abs(count - given[at]))), word).toBeLessThanOrEqual(2);
  }
});

test("the four sentences have 21 tokens of 17 words, and with the rest beer comes first", async () => {
  const text =
    "A bottle of tesgüino is on the table\nEverybody likes tesgüino\nTesgüino makes you drunk\nWe make tesgüino out of corn.";
  const vocabulary = await (await open({ text })).vocabulary();
  expect([vocabulary.reduce((sum, { count }) => sum + count, 0), vocabulary.length]).toEqual([21, 17]);
  const model = await open({ sample: "tesguino" });
  expect((await model.neighbours("Tesgüino"))[0]).toEqual({ word: "beer", score: expect.closeTo(0.73, 2) });
  expect((await model.explain("tesgüino", "drunk")).passages).toEqual([
    { text: "Tesgüino makes you drunk", document: "line 3", line: 3 },
  ]);
});
