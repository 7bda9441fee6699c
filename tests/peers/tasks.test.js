import { expect, test } from "vitest";
import { CORPORA } from "../../scripts/data/corpora.js";
import { ask } from "../../web/engine/client.ts";
import "../../web/engine/node.ts";
import { Source } from "../../web/engine/source.ts";
import { callPython } from "../support/peers.js";

/** On such small matrices, threads only wait for each other. */
const peer = (file, name, parameters) => callPython(file, name, parameters, { OPENBLAS_NUM_THREADS: "1" });
const wordsOf = (text) => text.toLowerCase().match(/[a-z]+/g) ?? [];
const vocabulary = async (source, settings) => (await ask(source, settings, "vocabulary", {})).map(({ word }) => word);
const furthest = (ours, theirs) => Math.max(...ours.map((value, at) => Math.abs(value - theirs[at])));
const share = (marks) => marks.filter(Boolean).length / marks.length;

/** A passage of each address, in words that both sides split alike. */
const addresses = (await CORPORA["state-of-the-union"]()).map(({ name, text, fields }) => {
  const age = fields.year < 1830 ? "early" : "later";
  return { name, text: wordsOf(text).slice(100, 220).join(" "), fields: { ...fields, age } };
});
/** Enough documents for the larger penalties, and for features that are never written out. */
const phrases = addresses.flatMap(
  ({ text, ...address }) => text.match(/(\w+ ){4}/g)?.map((phrase) => ({ ...address, text: phrase })) ?? [],
);

test.each([
  ["party", "tf-idf", { balanced: false }],
  ["party", "svd", { balanced: true }],
  ["party", "sparse", { together: "president" }],
  ["age", "svd", {}],
  ["age", "tf-idf", { balanced: false }],
  ["year", "tf-idf", {}],
  ["year", "sparse", {}],
  ["year", "skipgram", {}],
  ["year", "svd", { isLarge: true }],
])(
  "predicting %s with %s (%o) gives scikit-learn's scores on the same folds",
  async (groupBy, model, { isLarge, ...options }) => {
    const documents = isLarge ? phrases : addresses;
    const speeches = Source.from({ text: documents });
    const usesModel = model !== "tf-idf";
    const settings = { groupBy, minCount: 8, dimensions: isLarge ? 100 : 30, epochs: 5, ...(usesModel && { model }) };
    const ours = await ask(speeches, settings, "classify", { usesModel, together: "file", count: 10_000, ...options });
    const words = await vocabulary(speeches, settings);
    const vectors = [];
    for (const word of usesModel ? words : []) vectors.push(await ask(speeches, settings, "vector", { word }));
    const { listed, standing } = ours;
    const theirs = await peer("peers/classify.py", "cross_validate", {
      texts: listed.map(({ document }) => documents[document].text),
      labels: listed.map(({ truth }) => truth),
      folds: listed.map(({ fold }) => fold),
      words,
      vectors: usesModel ? vectors : null,
      penalties: isLarge ? [0.1, 1, 10, 100, 1000] : [0.01, 0.1, 1, 10, 100],
      as_numbers: groupBy === "year",
      balanced: ours.isBalanced,
    });
    expect(listed.length).toBeGreaterThan(isLarge ? 5000 : 190);
    expect(listed.map(({ truth }) => String(ours.groups[truth] ?? truth))).toEqual(
      listed.map(({ document }) => documents[document].fields[groupBy]),
    );
    expect(ours.isBalanced).toBe(options.balanced ?? groupBy === "age");
    expect(ours.penalties).toEqual(theirs.penalties);
    // A thousandth of the labels' range.
    const tolerance = groupBy === "year" ? 0.23 : 0.001;
    expect(
      furthest(
        listed.flatMap(({ scores }) => scores),
        theirs.scores.flat(),
      ),
    ).toBeLessThan(tolerance);
    expect(
      furthest(
        listed.map(({ guess }) => guess),
        theirs.guesses,
      ),
    ).toBeLessThan(tolerance);
    expect(standing.scores[2].value).toBeCloseTo(theirs.score, groupBy === "year" ? 2 : 9);
    expect(standing.scores[0].value).toBeCloseTo(theirs.blind, 9);
  },
);

/** Each has a word in which an error can be planted, so the trials name every sentence that is set aside. */
const lines = (await CORPORA["moby-dick"]())
  .flatMap(({ text }) => text.split(/[.;!?]/))
  .map(wordsOf)
  .filter(
    (words) => words.length > 3 && words.length < 16 && /\b(that|with|this|whale|were|there)\b/.test(words.join(" ")),
  )
  .map((words) => words.join(" "))
  .slice(0, 800);

test.each([
  ["PPMI", 3],
  ["tf-idf", 0],
])("with %s built from the other sentences alone, NumPy makes the same corrections", async (_, window) => {
  const source = Source.from({ text: lines.join("\n") });
  const settings = { minCount: 1, window: 3, alpha: 1, boundary: "line" };
  const { listed, standings, hidden } = await ask(source, settings, "spelling", {
    usesModel: window > 0,
    sentence: "",
    count: 10_000,
  });
  const sentences = new Set(listed.map(({ sentence }) => sentence));
  expect(lines.filter((line) => sentences.has(line))).toHaveLength(hidden);
  expect(listed.length).toBeGreaterThan(300);
  const words = await vocabulary(source, settings);
  const theirs = await peer("peers/spelling.py", "correct", { lines, words, trials: listed, window });
  expect(
    furthest(
      listed.map(({ share }) => share),
      theirs.shares,
    ),
  ).toBeLessThan(1e-3);
  expect(listed.map(({ right, guess }) => right === guess)).toEqual(theirs.isRight);
  for (const [at, kinds] of [[0], [1, 2], [1], [2]].entries()) {
    const own = (marks) => share(marks.filter((_, trial) => kinds.includes(listed[trial].kind)));
    expect(standings[at].scores[0].value).toBeCloseTo(own(theirs.isBlindRight), 9);
    expect(standings[at].scores[3].value).toBeCloseTo(own(theirs.isRight), 9);
  }
});
