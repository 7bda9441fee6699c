// Senses and change, with the truth planted in a real corpus.
import { expect, test } from "vitest";
import { open } from "../../dist/node.js";
import { CORPORA } from "../../scripts/data/corpora.js";
import { seeded } from "../support/random.js";

const addresses = await CORPORA["state-of-the-union"]();
const rewritten = (change) =>
  addresses.map(({ name, text }) => ({ name, text: change(text, Number.parseInt(name, 10)) }));

test("words merged into one are separated again", async () => {
  // Capitals tell afterwards which word it was, and the engine ignores them.
  const merged = {
    zorp: ["tariff", "army"],
    blick: ["schools", "treaties"],
    wug: ["vessels", "taxes"],
    dax: ["currency", "tribes"],
    fep: ["jobs", "troops"],
  };
  const replace = (text, [fake, [first, second]]) =>
    text
      .replace(new RegExp(`\\b${first}\\b`, "gi"), fake)
      .replace(new RegExp(`\\b${second}\\b`, "gi"), fake.toUpperCase());
  const model = await open({ text: rewritten((text) => Object.entries(merged).reduce(replace, text)), model: "svd" });
  const recalls = [];
  for (const fake of Object.keys(merged)) {
    const senses = await model.senses(fake);
    const counts = senses.map(({ uses }) =>
      [fake, fake.toUpperCase()].map((form) => uses.filter(({ text }) => text.includes(form)).length),
    );
    const [[a, b], [c, d]] = counts;
    // The mean of the two words' recalls, so that one large cluster scores a half.
    const recall = (a / (a + c) + d / (b + d)) / 2;
    recalls.push(Math.max(recall, 1 - recall));
  }
  expect(Math.min(...recalls)).toBeGreaterThan(0.7);
  expect(recalls.reduce((sum, recall) => sum + recall) / recalls.length).toBeGreaterThan(0.8);
  model.close();
});

test("a planted change ranks first", async () => {
  const swapped = (text, year) =>
    year < 1900 ? text : text.replace(/\b(coast|science)\b/gi, (word) => (/^c/i.test(word) ? "shore" : "coast"));
  const model = await open({ text: rewritten(swapped) });
  const { words, threshold, periods } = await model.change({ periods: 2 });
  expect(periods).toEqual(["1790–1899", "1900–2021"]);
  expect(words[0].word).toBe("coast");
  expect(words[0].score).toBeGreaterThan(threshold);
  model.close();
});

test.each([1, 2])("with the years shuffled by seed %i, next to nothing has changed", async (seed) => {
  const random = seeded(seed);
  const model = await open({
    text: addresses.map(({ text }, at) => ({ name: `${1800 + random.below(200)} no. ${at}`, text })),
  });
  const { words, threshold } = await model.change({ periods: 2 });
  expect(words.length).toBeGreaterThan(3000);
  expect(words.filter(({ score }) => score > threshold).length).toBeLessThanOrEqual(3);
  model.close();
});

test("too little text is refused with its cause", async () => {
  await expect((await open({ text: "one line" })).change()).rejects.toThrow(/two or more documents/);
  await expect((await open({ sample: "tesguino" })).change()).rejects.toThrow(/too little text.*100 words/);
  await expect((await open({ sample: "tesguino" })).senses("corn")).rejects.toThrow(/too few uses/);
});
