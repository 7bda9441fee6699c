import { open } from "tesguino";
import { expect, test } from "vitest";
import { ANIMALS, TOOLS } from "../support/planted.js";
import { range, seeded } from "../support/random.js";

const GRAMMAR = ["the", "a", "of", "near", "and"];
const SENTENCE = "We make beer out of barley";

/** A line on one of two topics. With `word`, that stands anywhere in it. */
function line({ pick, below, next }, topic, word) {
  const words = range(7).map(() => pick(next() < 0.3 ? GRAMMAR : [ANIMALS, TOOLS][topic]));
  return words.toSpliced(below(8), 0, ...(word ? [word] : [])).join(" ");
}

const dot = (a, b) => a.reduce((sum, x, at) => sum + x * b[at], 0);
const cosine = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));

/** Of all pairs with one label against all with two: how often the former is closer. A tie counts half. */
function separation(vectors, labels) {
  const pairs = vectors.flatMap((a, i) => vectors.slice(0, i).map((b, j) => [cosine(a, b), labels[i] === labels[j]]));
  const [same, different] = [true, false].map((kind) => pairs.filter(([, isSame]) => isSame === kind));
  const wins = same.flatMap(([near]) => different.map(([far]) => (Math.sign(near - far) + 1) / 2));
  return wins.reduce((sum, win) => sum + win) / wins.length;
}

test.each([
  [60, 12, 0.8],
  [400, 12, 0.95],
])(
  "from %i lines it separates a word's two senses in new sentences, for each of %i seeds",
  async (lines, seeds, least) => {
    let byChance = 0;
    for (const seed of range(seeds)) {
      const random = seeded(seed + 1);
      const text = range(lines).map((at) => line(random, at % 2, at % 4 < 2 && "ram"));
      const model = await open({ text: text.join("\n"), model: "elmo", seed });
      const senses = range(24).map((at) => at % 2);
      const sentences = senses.map((sense) => line(random, sense, "ram"));
      const vectors = (options) => Promise.all(sentences.map((sentence) => model.inContext("ram", sentence, options)));
      expect(separation(await vectors(), senses), `seed ${seed}`).toBeGreaterThan(least);
      expect(separation(await vectors({ layer: 0 }), senses)).toBe(0.5);
      const guessed = senses.map(() => random.below(2));
      byChance += separation(await vectors(), guessed) / seeds;
      model.close();
    }
    expect(Math.abs(byChance - 0.5)).toBeLessThan(0.05);
  },
);

test("layer 0 is the static vector twice, and each half of the others sees only its own side", async () => {
  const model = await open({ sample: "tesguino", model: "elmo" });
  const row = [...(await model.vector("beer"))];
  expect([...(await model.inContext("Beer", SENTENCE, { layer: 0 }))]).toEqual([...row, ...row]);
  const halves = async (sentence) => {
    const vector = [...(await model.inContext("beer", sentence, { layer: 2 }))];
    return [vector.slice(0, row.length), vector.slice(row.length)];
  };
  const [forward, backward] = await halves(SENTENCE);
  expect(await halves("We make beer on the table")).toEqual([forward, expect.not.arrayContaining(backward)]);
  expect(await halves("Everybody likes beer out of barley")).toEqual([expect.not.arrayContaining(forward), backward]);
  expect(await halves(`Wine makes you drunk. ${SENTENCE}. The engine needs oil.`)).toEqual([forward, backward]);
});

test("any model gives the elmo model's vector, without its own size and schedule", async () => {
  const vector = async (settings) => (await open({ sample: "tesguino", ...settings })).inContext("beer", SENTENCE);
  const own = await vector({ model: "elmo" });
  expect(own).toBeInstanceOf(Float64Array);
  expect(await vector({})).toEqual(own);
  expect(await vector({ model: "skipgram", dimensions: 2, epochs: 1, window: 1 })).toEqual(own);
  expect(await vector({ seed: 2 })).not.toEqual(own);
  expect(await vector({ model: "elmo", dimensions: 5 })).toHaveLength(10);
});

test("a word that is there twice gives its first use, unless another is asked for", async () => {
  const model = await open({ sample: "tesguino" });
  const vector = (occurrence) => model.inContext("beer", "beer makes you make beer", { occurrence });
  expect(await vector()).toEqual(await vector(0));
  expect(await vector(1)).not.toEqual(await vector(0));
  await expect(vector(2)).rejects.toThrow("Set occurrence to 1 or less");
});

test("words that the model lacks are skipped, or read as <unk> if it has that, and are listed", async () => {
  const plain = await open({ sample: "tesguino" });
  const skipping = await plain.inContext("beer", "We make Belgian beer out of barley");
  expect([skipping, skipping.unknown]).toEqual([await plain.inContext("beer", SENTENCE), ["Belgian"]]);
  const bounded = await open({ sample: "tesguino", minCount: 2 });
  const replacing = await bounded.inContext("beer", "We make beer out of rice");
  expect([replacing, replacing.unknown]).toEqual([await bounded.inContext("beer", SENTENCE), ["rice"]]);
  expect(replacing).not.toEqual(await bounded.inContext("beer", "We make beer out of"));
});

test.each([
  [{ sample: "tesguino" }, ["bank", "the bank failed"], "unknown-word", "is not in the text"],
  [{ sample: "tesguino", minCount: 2 }, ["barley", SENTENCE], "unknown-word", "minCount"],
  [{ sample: "tesguino" }, ["wine", SENTENCE], "unknown-word", "is not in the sentence"],
  [{ sample: "tesguino" }, ["wine", " … "], "unknown-word", "is not in the sentence"],
  [{ sample: "tesguino" }, ["beer", "beer ".repeat(5001)], "too-large", "5000 words"],
  [{ sample: "tesguino" }, ["beer", SENTENCE, { layer: 3 }], "bad-setting", "layer"],
  [{ sample: "tesguino" }, ["beer", SENTENCE, { occurrence: -1 }], "bad-setting", "wrong type"],
  [{ sample: "tesguino" }, ["beer"], "bad-setting", "wrong type"],
  [{ sample: "cosine-table" }, ["digital", "digital data"], "needs-text", "running text"],
  [{ vectors: "2 2\nbeer 1 0\nwine 0 1\n" }, ["beer", SENTENCE], "needs-text", "running text"],
])("refusal %#: %j", async (spec, given, code, message) => {
  const asked = (await open(spec)).inContext(...given);
  await expect(asked).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
});

test("a long text is read in part, and one with no sentence ends is read in stretches", async () => {
  const random = seeded(1);
  const text = range(3000).map((at) => line(random, Math.floor(at / 10) % 2, "ram"));
  const model = await open({ text: text.join(" "), model: "elmo", maxWords: 12_000 });
  expect(model.notes).toEqual([expect.stringContaining("about 12000 of the 24000 words")]);
  const senses = range(24).map((at) => at % 2);
  const vectors = await Promise.all(senses.map((sense) => model.inContext("ram", line(random, sense, "ram"))));
  expect(separation(vectors, senses)).toBeGreaterThan(0.9);
});
