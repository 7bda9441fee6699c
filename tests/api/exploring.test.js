import { expect, test } from "vitest";
import { open } from "../../dist/node.js";

const model = await open({ vectors: "cat 1 0 0\ndog 0.9 0.3 0\nfish 0.5 0.8 0\ncar 0 0.2 1\nbus 0.1 0 1\nzero 0 0 0" });
const PAIRS = [
  ["cat", "dog", 9.5],
  ["cat", "fish", 6],
  ["Cat", "car", 2.5],
  ["car", "bus", 8],
  ["dog", "bus", 1],
  ["cat", "yak", 5],
  ["cat", "zero", 1],
];
const lines = (separator, rows = PAIRS) => rows.map((row) => row.join(separator)).join("\n");

test.each(
  Object.entries({
    "tabs and comments": `# A title\n${lines("\t")}\n`,
    spaces: lines(" "),
    "CSV with a header": `Word 1,Word 2,Human (mean)\r\n${lines(",").replaceAll("\n", "\r\n")}`,
    "semicolons, decimal commas and a title": `My ratings;;\n;;\na;b;score\n${lines(";").replaceAll(".", ",")}`,
    "SimLex's columns": `word1\tword2\tPOS\tSimLex999\tconc\n${lines(
      "\t",
      PAIRS.map(([a, b, score], at) => [a, b, "N", score, at]),
    )}`,
    "a data frame's index": `,a,b,score\n${lines(
      ",",
      PAIRS.map((row, at) => [at, ...row]),
    )}`,
    "the rating first": lines(
      ",",
      PAIRS.map(([a, b, score]) => [score, a, b]),
    ),
    "UTF-16": Buffer.from(`\ufeff${lines("\t")}`, "utf16le"),
  }),
)("rated pairs score the same with %s", async (_, file) => {
  // The ranks differ by 1, 0, 1, 1 and 1, so ρ = 1 − 6 × 4 / (5 × 24).
  expect(await model.evaluate(file)).toMatchObject({ spearman: expect.closeTo(0.8, 9), covered: 5, total: 7 });
});

test("a synonym question is right only if its answer wins outright, and has Wilson's interval", async () => {
  const questions = "cat | dog | car | bus\ncar | cat | bus | dog\ncat | dog | DOG | car\ncat | yak | car | bus\n";
  const expected = {
    accuracy: 1 / 3,
    covered: 3,
    total: 4,
    interval: [expect.closeTo(0.0615, 4), expect.closeTo(0.7923, 4)],
  };
  expect(await model.evaluate(questions)).toMatchObject(expected);
  expect(
    await model.evaluate(
      `word,answer,choice 2,choice 3,choice 4\n${questions.replace(/(\w+)\n/g, "$1 | $1\n").replaceAll(" | ", ",")}`,
    ),
  ).toMatchObject(expected);
});

test("a test with no known word has no score, and a bad line is named", async () => {
  expect(await model.evaluate("yak\tgnu\t3\nelk\temu\t4")).toMatchObject({
    spearman: null,
    interval: null,
    covered: 0,
    total: 2,
  });
  expect(await model.evaluate(": beasts\nyak gnu elk emu")).toMatchObject({ accuracy: null, covered: 0, total: 1 });
  await expect(model.evaluate("cat\tdog\t3\ncat\tbus\t1\ncat\tcar\thigh")).rejects.toMatchObject({
    code: "bad-test",
    message: expect.stringMatching(/^Line 3/),
  });
  await expect(model.evaluate("a,b,score\ncat,dog,n/a\ncat,bus,1\ndog,bus,2")).rejects.toThrow(/^Line 2/);
  await expect(model.evaluate("")).rejects.toMatchObject({ code: "bad-test" });
});

test("a guess finds hidden words far more often with weights than without", async () => {
  const vectors = await open({ sample: "word2vec" });
  const hidden = {
    violin: ["She tuned her zib before the concert.", "He played the zib with a bow in the orchestra."],
    hospital: ["An ambulance took him to the zib.", "The nurses at the zib were kind to all of the patients."],
    oven: ["Bake the bread in a hot zib.", "I took the roast out of the zib in the kitchen."],
    rain: ["The zib fell from the clouds all day.", "Take an umbrella or you will get wet in the zib."],
  };
  const found = async (smoothing) => {
    const lists = await Promise.all(
      Object.entries(hidden).map(async ([word, sentences]) =>
        (await vectors.guess("zib", sentences, { count: 30, smoothing })).some((guess) => guess.word === word),
      ),
    );
    return lists.filter(Boolean).length;
  };
  expect(await found(undefined)).toBeGreaterThanOrEqual(3);
  expect(await found(1e9)).toBeLessThanOrEqual(1);
});

test("a guess uses neither the word's own vector nor sentences without it", async () => {
  const guesses = await model.guess("cat", "The cat took a bus. A dog ate a fish.");
  expect(guesses).toEqual((await model.guess("zib", "The zib took a bus.")).filter(({ word }) => word !== "cat"));
  expect(guesses[0].word).toBe("car");
  await expect(model.guess("zib", "A dog.")).rejects.toThrow(/in none of the sentences/);
  await expect(model.guess("zib", "A zib.")).rejects.toThrow(/beside no word that has a vector/);
});
