// Stability and clusters, on texts whose structure was planted.
import { describe, expect, onTestFinished, test } from "vitest";
import { engineMemory, open } from "../../dist/node.js";
import { ANIMALS, plantedClasses, plantedSynonyms, TOOLS, TWO_TOPICS, topicLines } from "../support/planted.js";
import { range } from "../support/random.js";

async function opened(spec) {
  const model = await open(spec);
  onTestFinished(() => model.close());
  return model;
}

const SEEDS = [1, 2, 3];
const MODELS = ["sparse", "svd", "skipgram"];
const CASES = MODELS.flatMap((model) => SEEDS.map((seed) => ({ model, seed })));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const sorted = (groups) => groups.map((words) => words.toSorted().join(" ")).sort();

describe("stability", () => {
  test.each(CASES)("$model, seed $seed: synonyms come back and noise does not", async ({ model: kind, seed }) => {
    const { text, pairs, noise } = plantedSynonyms(seed);
    const model = await opened({ text, model: kind, seed, window: 2, dimensions: 50, epochs: 10 });
    const shareOf = async (word, other) =>
      (await model.stability(word, { count: 3 })).find((each) => each.word === other)?.share ?? 0;
    const [twins, accidents] = [[], []];
    for (const [word, twin] of pairs.slice(0, 8)) twins.push(await shareOf(word, twin));
    for (const word of noise.slice(0, 8)) accidents.push(await shareOf(word, (await model.neighbours(word))[0].word));
    expect(Math.min(...twins)).toBeGreaterThanOrEqual(0.9);
    expect(sum(accidents) / accidents.length).toBeLessThan(0.6);
  });

  test("every run has `count` places, and the ranks agree with the shares", async () => {
    const model = await opened({ text: TWO_TOPICS, model: "svd" });
    const found = await model.stability("cat", { count: 3, runs: 7 });
    expect(sum(found.map(({ share }) => share))).toBeCloseTo(3);
    expect(found.map(({ share }) => share)).toEqual(found.map(({ share }) => share).sort((a, b) => b - a));
    for (const { word, share, ranks } of found) {
      expect(ANIMALS).toContain(word);
      expect(ranks).toHaveLength(7);
      expect(ranks.filter((rank) => rank !== null && rank <= 3).length / 7).toBe(share);
    }
  });

  test("a second word trains nothing, and gets the answer that it would have got first", async () => {
    // Enough epochs that a run outlasts the gap between two reports of progress.
    const spec = { text: plantedSynonyms(1).text, model: "skipgram", epochs: 40 };
    const [used, fresh] = [await opened(spec), await opened(spec)];
    const timed = async (model, word) => {
      const partial = [];
      const onProgress = ({ task, done }) => task === "resample" && !Number.isInteger(done) && partial.push(done);
      return { found: await model.stability(word, { onProgress }), isTrained: partial.length > 0 };
    };
    await used.stability("one0");
    const [second, first] = [await timed(used, "noise0"), await timed(fresh, "noise0")];
    expect(second.found).toEqual(first.found);
    expect([first.isTrained, second.isTrained]).toEqual([true, false]);
    const reseeded = await opened({ ...spec, seed: 2 });
    expect(await reseeded.stability("noise0")).not.toEqual(first.found);
  });

  test.each([
    { model: "sparse", addK: 1 },
    { model: "svd" },
    { model: "skipgram" },
    { model: "cbow", maxVocabulary: 100 },
    { model: "glove" },
    { model: "bengio", epochs: 2 },
    { model: "elmo", epochs: 2 },
  ])("%o: a word of one document is missing whenever that is not drawn", async (settings) => {
    const text = `${TWO_TOPICS}\nunicorn cat dog unicorn horse`;
    const model = await opened({ text, epochs: 5, ...settings });
    const missed = async (word, other) => {
      const { ranks } = (await model.stability(word, { count: 20, runs: 20 })).find((each) => each.word === other);
      return ranks.map((rank) => rank === null);
    };
    const runs = await missed("unicorn", "cat");
    expect(runs.filter(Boolean).length).toSatisfy((count) => count >= 2 && count <= 14);
    expect(await missed("cat", "unicorn")).toEqual(runs);
  });

  test("words with nothing in common are not steady neighbours", async () => {
    const model = await opened({ text: TWO_TOPICS });
    for (const measure of ["cosine", "jaccard", "jensen-shannon"]) {
      const words = (await model.stability("cat", { measure })).map(({ word }) => word);
      expect(words.sort()).toEqual(ANIMALS.slice(1).sort());
    }
  });

  test("few documents, and one unbroken line, are cut into passages", async () => {
    const files = [ANIMALS, TOOLS].map((words, at) => ({ name: `${at}`, text: topicLines([words], 300).join("\n") }));
    const two = await opened({ text: files });
    const shares = async (model, options) =>
      (await model.stability("cat", { count: 5, ...options })).map((each) => each.share);
    expect(await shares(two)).toEqual([1, 1, 1, 1, 1]);
    expect((await shares(two, { resample: "documents", runs: 40 }))[0]).toBeLessThan(1);
    const line = await opened({ text: files.map(({ text }) => text.replaceAll("\n", " ")).join(" "), window: 1 });
    const ranks = (await line.stability("cat", { count: 5 }))[0].ranks;
    expect(new Set(ranks).size).toBeGreaterThan(1);
    await expect(line.stability("cat", { resample: "documents" })).rejects.toThrow("only one document");
  });

  test("documents as contexts, and chosen rows, are resampled too", async () => {
    const model = await opened({ text: TWO_TOPICS, weight: "tfidf", keepWords: ["cat", "dog", "saw"] });
    expect(await model.stability("cat")).toMatchObject([{ word: "dog", share: 1 }]);
  });

  test("memory does not grow by the run", async () => {
    const model = await opened({ text: plantedClasses(150, 1).text, window: 7 });
    await model.stability("c0w0", { runs: 8 });
    const before = engineMemory();
    await model.stability("c0w0", { runs: 40 });
    expect(engineMemory()).toBeLessThan(before + 8e6);
  });

  test("it can be cancelled, and says what it needs", async () => {
    const model = await opened({ text: TWO_TOPICS, model: "skipgram" });
    const controller = new AbortController();
    const cancelled = model.stability("cat", { signal: controller.signal, onProgress: () => controller.abort() });
    await expect(cancelled).rejects.toMatchObject({ code: "aborted" });
    expect(await model.stability("cat", { runs: 2 })).not.toEqual([]);
    await expect(model.stability("zebra")).rejects.toMatchObject({ code: "unknown-word" });
    for (const options of [{ runs: 0 }, { runs: 101 }, { count: 1.5 }, { resample: "words" }])
      await expect(model.stability("cat", options)).rejects.toMatchObject({ code: "bad-setting" });
    await expect((await opened({ text: "cat and dog" })).stability("cat")).rejects.toThrow("only one sentence");
    for (const source of [{ table: ",a,b\ncat,1,2\ndog,2,1" }, { vectors: "cat 1 2\ndog 2 1" }])
      await expect((await opened(source)).stability("cat")).rejects.toThrow("needs running text");
  });
});

describe("clusters", () => {
  test.each(CASES)("$model, seed $seed: forty planted classes are recovered", async ({ model: kind, seed }) => {
    const { text, classes } = plantedClasses(40, seed);
    const model = await opened({ text, model: kind, seed, dimensions: 50 });
    const clusters = await model.clusters({ count: classes.length });
    expect(sorted(clusters.map(({ words }) => words))).toEqual(sorted(classes));
  });

  test("its numbers follow from the vectors, and the most central word is first", async () => {
    const model = await opened({ text: plantedClasses(8, 1).text, model: "svd" });
    const dot = (a, b) => sum(range(a.length).map((at) => a[at] * b[at]));
    const unit = (vector) => [...vector].map((x) => x / Math.hypot(...vector));
    const clusters = await model.clusters({ count: 5 });
    for (const { words, cosines, cohesion } of clusters) {
      const units = (await Promise.all(words.map((word) => model.vector(word)))).map(unit);
      const centre = unit(units[0].map((_, at) => sum(units.map((each) => each[at]))));
      expect(cosines).toEqual(units.map((each) => expect.closeTo(dot(each, centre), 5)));
      expect(cosines).toEqual(cosines.toSorted((a, b) => b - a));
      const pairs = units.flatMap((each, at) => units.slice(0, at).map((other) => dot(each, other)));
      expect(cohesion).toBeCloseTo(sum(pairs) / pairs.length, 5);
    }
    expect(clusters).toEqual(clusters.toSorted((a, b) => b.cohesion - a.cohesion));
  });

  test("tables and vectors have clusters too, no more than they have directions", async () => {
    for (const source of [
      { table: ",a,b\ntea,1,0\ncoffee,5,0\nsaw,0,2\nnothing,0,0", weight: "count" },
      { vectors: "tea 1 0\ncoffee 5 0\nsaw 0 2" },
    ]) {
      const model = await opened(source);
      expect(await model.clusters()).toMatchObject([{ words: ["tea", "coffee"] }, { words: ["saw"], cohesion: null }]);
      expect(await model.clusters({ words: 2 })).toHaveLength(1);
      for (const count of [0, 2.5, 5000])
        await expect(model.clusters({ count })).rejects.toMatchObject({ code: "bad-setting" });
    }
  });
});
