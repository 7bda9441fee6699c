import { open } from "tesguino";
import { beforeAll, describe, expect, test } from "vitest";
import { CORPORA } from "../../scripts/data/corpora.js";
import { callPython } from "../support/peers.js";
import { range, seeded } from "../support/random.js";

const reference = (name, parameters) => callPython("peers/reference.py", name, parameters);
const largestGap = (ours, theirs) => Math.max(...theirs.map((value, at) => Math.abs(ours[at] - value)));

test("random tables agree with NumPy, SciPy and scikit-learn", async () => {
  const random = seeded(1);
  const cases = range(120).map(() => {
    const [rows, columns] = [2 + random.below(9), 2 + random.below(9)];
    const counts = range(rows).map((row) =>
      range(columns).map((column) => (row + column === 0 || random.next() < 0.6 ? 1 + random.below(12) : 0)),
    );
    const [weight, addK, tf] = [
      random.pick(["count", "ppmi", "ppmi", "tfidf"]),
      random.pick([0, 0, 0.5, 2]),
      random.pick(["raw", "log", "sklearn"]),
    ];
    return { counts, settings: { weight, addK, tf, alpha: random.pick([1, 0.75]), shift: random.pick([1, 1, 1.5]) } };
  });
  const solutions = await reference("tables", { cases });
  for (const [index, { counts, settings }] of cases.entries()) {
    const { matrix, values, measures } = solutions[index];
    const table = [["", ...counts[0].map((_, at) => `c${at}`)], ...counts.map((row, at) => [`w${at}`, ...row])].join(
      "\n",
    );
    const model = await open({ table, dimensions: 20, ...settings });
    for (const [at, row] of matrix.entries()) expect(largestGap(await model.vector(`w${at}`), row)).toBeLessThan(1e-10);
    for (const [measure, score] of Object.entries(measures)) {
      expect(await model.similarity("w0", "w1", { measure }), measure).toEqual(
        score === null ? null : expect.closeTo(score, 7),
      );
    }
    const nonZero = values.filter((value) => value > 1e-9);
    if (nonZero.length > 0)
      expect(await model.singularValues()).toEqual(nonZero.map((value) => expect.closeTo(value, 8)));
    model.close();
  }
});

describe("forty chapters of Moby-Dick", () => {
  const shared = { boundary: "line", documents: "lines", minCount: 5, window: 3, dimensions: 50, power: 0.5, alpha: 1 };
  const cases = [
    { context: "window", weight: "count" },
    { context: "window", weight: "ppmi", alpha: 0.75 },
    { context: "window", weight: "ppmi", addK: 1 },
    { context: "document", weight: "tfidf", tf: "sklearn" },
    { context: "document", weight: "tfidf", tf: "log", addK: 0.1 },
  ].map((settings) => ({ ...shared, ...settings }));
  const probes = ["whale", "the", "harpoon"];
  let lines;
  let solved;

  beforeAll(async () => {
    const paragraphs = (await CORPORA["moby-dick"]()).slice(0, 40).flatMap(({ text }) => text.split("\n"));
    lines = paragraphs
      .map((line) =>
        line
          .toLowerCase()
          .match(/[a-z]+/g)
          ?.join(" "),
      )
      .filter(Boolean);
    solved = await reference("corpus", { lines, min_count: shared.minCount, window: shared.window, cases, probes });
  });

  test.each(cases.map((settings, index) => [settings, index]))("%j", async (settings, index) => {
    const expected = solved.cases[index];
    const sparse = await open({ text: lines.join("\n"), ...settings });
    expect((await sparse.vocabulary()).map(({ word }) => word)).toEqual(solved.words);
    for (const [at, word] of probes.entries())
      expect(largestGap(await sparse.vector(word), expected.rows[at])).toBeLessThan(1e-9);
    const ratios = (await sparse.singularValues()).map((value, at) => value / expected.values[at]);
    expect(ratios).toHaveLength(50);
    expect(largestGap(ratios, Array(50).fill(1))).toBeLessThan(0.01);

    const cosineGap = async (model, cosines) => {
      const ranked = await model.neighbours(probes[0], { count: 1e6 });
      return largestGap(
        ranked.map(({ score }) => score),
        ranked.map(({ word }) => cosines[solved.words.indexOf(word)]),
      );
    };
    expect(await cosineGap(sparse, expected.sparse)).toBeLessThan(1e-4);
    expect(
      await cosineGap(await open({ text: lines.join("\n"), ...settings, model: "svd" }), expected.svd),
    ).toBeLessThan(0.1);
  });
});

test("gensim reads an export, and finds the same neighbours", async () => {
  const model = await open({ sample: "tesguino", model: "skipgram" });
  const loaded = await reference("load_vectors", {
    text: new TextDecoder().decode(await model.export("word2vec-text")),
    word: "tesgüino",
  });
  expect(loaded.words).toEqual((await model.vocabulary()).map(({ word }) => word));
  expect(loaded.vector).toEqual([...(await model.vector("tesgüino"))]);
  expect(await model.neighbours("tesgüino", { count: 5 })).toEqual(
    loaded.neighbours.map(([word, score]) => ({ word, score: expect.closeTo(score, 5) })),
  );
});
