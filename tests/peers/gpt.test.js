import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { openEncoder } from "../../dist/node.js";
import { gptFolder } from "../../scripts/setup/model.js";
import { cosine, expectAgreement, REFERENCES } from "../support/transformers.js";

const [model, tokenizer, config] = ["model.safetensors", "tokenizer.json", "config.json"].map((name) =>
  readFileSync(join(gptFolder, name)),
);
const gpt = await openEncoder({ model, tokenizer, config });
afterAll(() => gpt.close());
const sum = (numbers) => numbers.reduce((a, b) => a + b);

test.each(REFERENCES.distilgpt2)("$word agrees with torch in every layer, head and next word", (reference) =>
  expectAgreement(gpt, reference),
);

test("attention looks only back, and the mean is that of the heads", async () => {
  const { pieces, words, heads, mean } = await gpt.attention("The Amstel 猫, flows");
  expect(pieces.slice(0, 4)).toEqual(["<|endoftext|>", "The", "Am", "##st"]);
  expect(pieces.filter((piece) => piece.startsWith("猫"))).toEqual(["猫 (1/3)", "猫 (2/3)", "猫 (3/3)"]);
  expect(words).toEqual([0, 1, 2, 2, 2, 3, 3, 3, 4, 5]);
  for (const square of [...heads.flat(), ...mean])
    for (const [from, row] of square.entries()) {
      expect(sum(row.slice(0, from + 1))).toBeCloseTo(1, 5);
      expect(row.slice(from + 1).filter(Boolean)).toEqual([]);
    }
  expect(mean[2][5][1]).toBeCloseTo(sum(heads[2].map((head) => head[5][1])) / 12, 6);
});

test("a word is found in any case and beside punctuation, but not inside another", async () => {
  const { occurrences } = await gpt.study("bank", ["Bank (bank) banks' riverbank  bank's embankment, bank"]);
  expect(occurrences.map(({ words, at }) => words.slice(at, at + 2))).toEqual([
    [["Bank"], ["("]],
    [["bank"], [")"]],
    [["bank"], ["'s"]],
    [["bank"], []],
  ]);
});

test("removing an earlier word is that sentence run again, and a later word changes nothing", async () => {
  const [whole, without] = [await gpt.tokens("a muddy bank here"), await gpt.tokens("a bank here")];
  const [found] = (await gpt.study("bank", ["a muddy bank here"])).occurrences;
  expect(found.without[2]).toBeCloseTo(cosine(whole[3].vector, without[2].vector), 6);
  expect(found.without[4]).toBeCloseTo(1, 9);
  expect((await gpt.tokens("a muddy bank"))[3].vector).toEqual(whole[3].vector);
});

test("next words follow any prefix, and their probabilities sum to 1", async () => {
  expect(await gpt.nextWords("The United  States of ")).toEqual(await gpt.nextWords("The United States of"));
  expect(sum((await gpt.nextWords("", 1e6)).map(({ probability }) => probability))).toBeCloseTo(1, 3);
  expect((await gpt.nextWords(`${"and so on, ".repeat(60)} the United States of`, 1))[0].word).toBe("America");
});

test("a long sentence is refused, and a mark that is typed stays text", async () => {
  await expect(gpt.attention("word ".repeat(200))).rejects.toMatchObject({
    code: "too-large",
    message: expect.stringMatching(/201 word pieces.*128/),
  });
  expect((await gpt.tokens("<|endoftext|>")).length).toBeGreaterThan(3);
});

test("raw cosines are all near 1 in the last layer, and standardised ones are the textbook's", async () => {
  const sentences = ["the cat sat on the mat", "dogs chase the cat", "she had a cat"];
  const study = await gpt.study("cat", sentences);
  expect(Math.min(study.baseline.at(-1), ...study.layers.at(-1).flat())).toBeGreaterThan(0.9);

  // Each of these words is one piece, after the start mark.
  const words = (await Promise.all(sentences.map((each) => gpt.tokens(each)))).flatMap((each) => each.slice(1));
  const meanOf = (part) => words[0].vector.map((_, at) => sum(words.map(({ vector }) => part(vector[at], at))) / 14);
  const mean = meanOf((value) => value);
  const variance = meanOf((value, at) => (value - mean[at]) ** 2);
  const [cats, others] = [true, false].map((isCat) =>
    words
      .filter(({ piece }) => (piece === "cat") === isCat)
      .map(({ vector }) => vector.map((value, at) => (value - mean[at]) / Math.sqrt(variance[at]))),
  );
  expect(study.standardised.at(-1)).toEqual(cats.map((a) => cats.map((b) => expect.closeTo(cosine(a, b), 4))));
  const unrelated = cats.flatMap((cat) => others.map((other) => cosine(cat, other)));
  expect(study.standardisedBaseline.at(-1)).toBeCloseTo(sum(unrelated) / unrelated.length, 4);
  expect((await gpt.study("cat", ["cat"])).standardised.at(-1)).toEqual([[expect.closeTo(1, 9)]]);
});
