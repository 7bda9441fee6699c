// Evaluation, analogies, bias and maps against gensim, NumPy and scikit-learn, on Google's own vectors.
import { beforeAll, expect, test } from "vitest";
import { open } from "../../dist/node.js";
import { testData } from "../../scripts/data/downloads.js";
import { useFolder } from "../support/folder.js";
import { callPython } from "../support/peers.js";

const { write } = useFolder();
let model, path, pairs, questions;
const peer = (name, parameters) => callPython("peers/spaces.py", name, { path, ...parameters });
const close = (numbers, digits = 5) =>
  numbers.map((each) => (Array.isArray(each) ? close(each, digits) : expect.closeTo(each, digits)));

beforeAll(async () => {
  const { bytes } = await testData("GoogleNews.*\\.bin");
  [model, path] = [await open({ vectors: bytes }), write("google.bin", bytes)];
  pairs = (await testData("wordsim353.tsv")).text;
  // Every heading and every seventh question, since gensim is slow.
  questions = (await testData("questions-words.txt")).text
    .split("\n")
    .filter((line, at) => line.startsWith(":") || at % 7 === 0)
    .join("\n");
});

async function expectGensimsScores(model, path) {
  const theirs = await peer("scores", {
    path,
    pairs: write("pairs.tsv", pairs),
    questions: write("questions.txt", questions),
  });
  const [similarity, analogies] = [await model.evaluate(pairs), await model.evaluate(questions)];
  expect(similarity.spearman).toBeCloseTo(theirs.spearman, 4);
  expect(100 - (100 * similarity.covered) / similarity.total).toBeCloseTo(theirs.skipped, 6);
  expect(analogies.accuracy).toBeCloseTo(theirs.accuracy, 4);
  expect(analogies.sections.map(({ covered }) => covered)).toEqual(
    theirs.sections.map(([right, wrong]) => right + wrong),
  );
  expect(analogies.covered).toBeGreaterThan(100);
  return [similarity, analogies];
}

test("test sets get gensim's scores, and the compact sample stays within 0.002 of them", async () => {
  const [similarity, analogies] = await expectGensimsScores(model, path);
  const sample = await open({ sample: "word2vec" });
  expect(Math.abs((await sample.evaluate(pairs)).spearman - similarity.spearman)).toBeLessThan(0.001);
  expect(Math.abs((await sample.evaluate(questions)).accuracy - analogies.accuracy)).toBeLessThan(0.002);
});

test("so does a counted space in which words differ only in their capitals", async () => {
  const counted = await open({
    sample: "state-of-the-union",
    model: "svd",
    dimensions: 30,
    lowercase: false,
    minCount: 20,
  });
  await expectGensimsScores(counted, write("counted.bin", await counted.export("word2vec-binary")));
});

test("a sparse space scores as its own export does", async () => {
  const sparse = await open({ sample: "moby-dick", minCount: 12 });
  const dense = await open({ vectors: await sparse.export("word2vec-binary") });
  const [ours, theirs] = [await sparse.evaluate(questions), await dense.evaluate(questions)];
  expect(ours.covered).toBeGreaterThan(20);
  expect(ours).toEqual(theirs);
});

test("3CosAdd and 3CosMul give gensim's words and scores", async () => {
  for (const [rule, theirs] of Object.entries(await peer("analogy", { a: "man", b: "king", c: "woman" }))) {
    const ours = await model.analogy("man", "king", "woman", { rule, count: 5 });
    expect(ours).toEqual(theirs.map(([word, score]) => ({ word, score: expect.closeTo(score, 4) })));
  }
  expect((await model.analogy("man", "king", "woman", { includeInputs: true }))[0].word).toBe("king");
});

test("WEAT gives NumPy's effect size and exact p, and a sampled p near it", async () => {
  const attributes = { a: ["male", "man", "boy", "brother", "he"], b: ["female", "woman", "girl", "sister"] };
  const x = "math algebra geometry calculus equation computation numbers addition science physics".split(" ");
  const y = "poetry art dance literature novel symphony drama sculpture painting music".split(" ");
  for (const [lists, digits] of [
    [{ x: x.slice(0, 8), y: y.slice(0, 7) }, 9],
    [{ x, y }, 2],
  ]) {
    const [ours, theirs] = [
      await model.weat({ ...lists, ...attributes, a: [...attributes.a, "qqq"] }),
      await peer("weat", { ...lists, ...attributes }),
    ];
    expect(ours).toEqual({
      effect: expect.closeTo(theirs.effect, 5),
      p: expect.closeTo(theirs.p, digits),
      missing: ["qqq"],
    });
  }
});

test("debiasing gives NumPy's direction, neutral words and equal pairs", async () => {
  const lists = {
    pairs: [
      ["she", "he"],
      ["woman", "man"],
      ["mother", "father"],
      ["girl", "boy"],
    ],
    neutral: ["homemaker", "programmer", "nurse", "engineer", "dancer"],
    equalise: [
      ["queen", "king"],
      ["uncle", "aunt"],
    ],
  };
  const [ours, theirs] = [await model.debias(lists), await peer("debias", lists)];
  expect(ours.shares[0]).toBeCloseTo(theirs.share, 5);
  expect(ours.neutral.map(({ leans }) => leans)).toEqual(close(theirs.leans.map((lean) => [lean, 0])));
  expect(ours.neutral.map(({ cosines }) => cosines[1])).toEqual(close(theirs.neutralised));
  expect(ours.neutral.map(({ cosines }) => cosines[2])).toEqual(close(theirs.equalised));
  expect(ours.equalised.map(({ after }) => after)).toEqual(close(theirs.pairLeans));
});

test("PCA is scikit-learn's, and UMAP keeps neighbours about as well as its t-SNE", async () => {
  const [pca, umap] = [await model.map({ projection: "pca", count: 600 }), await model.map({ count: 600 })];
  const theirs = await peer("layouts", { words: pca.map(({ word }) => word), umap: umap.map(({ x, y }) => [x, y]) });
  expect(pca.map(({ x, y }) => [Math.abs(x), Math.abs(y)])).toEqual(
    close(
      theirs.pca.map((place) => place.map(Math.abs)),
      3,
    ),
  );
  const [byPca, byUmap, byTsne] = theirs.trust;
  expect(byUmap).toBeGreaterThan(Math.max(byPca + 0.05, byTsne - 0.04));
  const again = await open({ sample: "word2vec", seed: 2 });
  expect(await again.map({ count: 50 })).not.toEqual(await (await open({ sample: "word2vec" })).map({ count: 50 }));
});

test("gensim reads each export back to the same numbers", async () => {
  const small = await open({ sample: "tesguino", model: "svd" });
  const words = (await small.vocabulary()).map(({ word }) => word);
  const vectors = await Promise.all(words.map(async (word) => [...(await small.vector(word))]));
  for (const [format, options] of [
    ["word2vec-text", { binary: false }],
    ["word2vec-binary", {}],
    ["glove", { binary: false, no_header: true }],
  ]) {
    expect(await peer("read", { path: write(format, await small.export(format)), ...options })).toEqual({
      words,
      vectors,
    });
  }
});
