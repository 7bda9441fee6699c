import { open } from "tesguino";
import { describe, expect, test } from "vitest";
import { range, seeded } from "../support/random.js";

const MODELS = [
  { model: "skipgram" },
  { model: "cbow" },
  { model: "skipgram", output: "softmax" },
  { model: "cbow", output: "softmax" },
  { model: "skipgram", subwords: true },
  { model: "cbow", subwords: true },
  { model: "glove" },
  { model: "bengio" },
  { model: "elmo" },
];

/** Sentences in which each class of made-up nouns has verbs and adjectives of its own. */
function planted(seed, sentences, classCount, size) {
  const random = seeded(seed);
  const coin = () =>
    range(6)
      .map(() => random.pick([..."abcdefghijklmnopqrstuvwxyz"]))
      .join("");
  const classes = range(classCount).map(() => ({
    nouns: range(size).map(coin),
    verbs: range(2).map(coin),
    adjectives: range(2).map(coin),
  }));
  const sentence = (at) => {
    const { nouns, verbs, adjectives } = classes[at % classCount];
    // A language model learns only what helps with the next word, so the adjective must not always give the class away.
    const adjective = random.next() < 0.3 ? `${random.pick(adjectives)} ` : "";
    const noun = nouns[Math.floor(at / classCount) % size];
    return `the ${adjective}${noun} ${random.pick(verbs)} ${random.pick(["now", "here", "again"])}`;
  };
  const text = range(sentences)
    .map((at) => [random.next(), sentence(at)])
    .sort(([a], [b]) => a - b)
    .map(([, line]) => line)
    .join("\n");
  return { text, classes: classes.map(({ nouns }) => nouns) };
}

/** The share of nouns whose closest other noun is of their own class. */
async function recovered(model, classes) {
  const nouns = classes.flat();
  let right = 0;
  for (const members of classes) {
    for (const noun of members) {
      const closest = (await model.neighbours(noun, { count: 1000 })).find(({ word }) => nouns.includes(word));
      right += Number(members.includes(closest.word));
    }
  }
  return right / nouns.length;
}

describe.each(MODELS)("%j at its defaults", (settings) => {
  test.each([
    ["a paragraph", 36, 3, 3, 8],
    ["a chapter", 900, 8, 5, 2],
    ["a short book", 6000, 20, 6, 1],
  ])("recovers planted classes from %s", async (_, sentences, classCount, size, seeds) => {
    for (const seed of range(seeds)) {
      const { text, classes } = planted(seed, sentences, classCount, size);
      const model = await open({ text, seed, ...settings });
      expect(model.notes).toEqual([]);
      // An LSTM can learn a paragraph by heart, whatever its words' rows are. By chance a quarter would be right.
      const least = settings.model === "elmo" && sentences < 100 ? 0.6 : 0.85;
      expect(await recovered(model, classes), `seed ${seed}`).toBeGreaterThan(least);
      model.close();
    }
  });

  test("stops with a reason at a learning rate of a million", async () => {
    const model = await open({ sample: "tesguino", learningRate: 1e6, ...settings });
    expect(model.notes).toEqual([expect.stringContaining("diverged")]);
    expect((await model.vector("beer")).every(Number.isFinite)).toBe(true);
  });
});

test.each(MODELS)("%j does not diverge at its default rate on a real corpus", async (settings) => {
  const model = await open({ sample: "state-of-the-union", epochs: 1, maxWords: 100_000, ...settings });
  expect(model.notes.join()).not.toContain("diverged");
});

test("a new word has no vector, the <unk> vector, or one from its pieces", async () => {
  const spec = { sample: "tesguino", model: "skipgram" };
  await expect((await open(spec)).vector("tortilla")).rejects.toMatchObject({ code: "unknown-word" });
  const unknown = await open({ ...spec, unknown: true, minCount: 2 });
  expect(await unknown.vector("tortilla")).toEqual(await unknown.vector("<unk>"));
  const pieces = await open({ ...spec, subwords: true });
  expect((await pieces.neighbours("tortilla"))[0].word).toBe("tortillas");
  await expect(pieces.vector("qqq")).rejects.toMatchObject({ code: "unknown-word" });
});

test("a softmax bounds its vocabulary and says so", async () => {
  const model = await open({ sample: "moby-dick", model: "cbow", output: "softmax", epochs: 1, maxWords: 5000 });
  expect(model.notes).toEqual([expect.stringContaining("2000 most frequent"), expect.stringContaining("about 5000")]);
  const [{ word }] = (await model.vocabulary()).slice(2500);
  await expect(model.vector(word)).rejects.toThrow(/maxVocabulary/);
});

test.each(["bengio", "elmo"])("the %s model predicts the next word", async (name) => {
  const model = await open({ sample: "tesguino", model: name });
  const [likeliest] = (await model.nextWord("wine makes you")).next;
  expect([likeliest.word, likeliest.score > 0.5]).toEqual(["drunk", true]);
  expect((await model.nextWord("beer makes you drunk")).perplexity).toBeLessThan(
    (await model.nextWord("drunk you makes beer")).perplexity / 10,
  );
});
