// What stability and clusters cost, and whether they find what was planted.
import { open } from "../../dist/node.js";
import { plantedClasses, plantedSynonyms } from "../support/planted.js";
import { duration, inFreshPage, mean, megabytes, report } from "./measure.js";

const MODELS = ["sparse", "svd", "skipgram"];

export async function stability(bench) {
  for (const model of MODELS) {
    const { built, first, second, workers } = await inFreshPage(
      bench,
      async (model) => {
        const { result: opened, ...built } = await timed(() => tesguino.open({ text: corpus, model }));
        const words = await opened.vocabulary();
        const [first, second] = [
          await timed(() => opened.stability(words[200].word)),
          await timed(() => opened.stability(words[400].word)),
        ];
        return { built, first, second, workers: Math.min(4, navigator.hardwareConcurrency) };
      },
      model,
    );
    report(
      `Ten resampled runs of ${model}, on ${workers} workers`,
      `${duration(first.seconds)} in ${megabytes(first.memory)}, a second word ${duration(second.seconds)}; ` +
        `one model ${duration(built.seconds)} in ${megabytes(built.memory)}`,
    );
  }
}

/** How much of a word's list returns, by how often the word occurs. */
export async function evidence(bench) {
  const bands = await inFreshPage(bench, async () => {
    const model = await tesguino.open({ text: corpus, model: "svd" });
    const vocabulary = await model.vocabulary();
    const edges = [5, 10, 20, 50, 200, 1000, Number.POSITIVE_INFINITY];
    const bands = [];
    for (const [at, least] of edges.slice(0, -1).entries()) {
      const band = vocabulary.filter(({ count }) => count >= least && count < edges[at + 1]);
      const shares = [];
      for (const { word } of band.filter((_, at) => at % Math.ceil(band.length / 25) === 0)) {
        const runs = await model.stability(word);
        for (const near of await model.neighbours(word))
          shares.push(runs.find(({ word }) => word === near.word)?.share ?? 0);
      }
      if (shares.length > 0) bands.push({ least, shares });
    }
    return bands;
  });
  for (const { least, shares } of bands)
    report(`SVD neighbours that a run keeps, words from ${least} uses`, `${(10 * mean(shares)).toFixed(1)} of 10`);
}

export async function clusters(bench) {
  const timings = await inFreshPage(bench, async () => {
    const model = await tesguino.open({ text: corpus, model: "svd" });
    const sort = async (options) => {
      const { result, seconds } = await timed(() => model.clusters(options));
      return { seconds, count: result.length, words: result.flatMap(({ words }) => words).length };
    };
    return [await sort({ count: 20, words: 1000 }), await sort({ count: 100 })];
  });
  for (const { count, words, seconds } of timings)
    report(`${count} clusters of ${words.toLocaleString("en")} words`, duration(seconds));
}

export async function planted({ seeds }) {
  for (const kind of MODELS) {
    const [twins, accidents, recovered] = [[], [], []];
    for (const seed of seeds) {
      const { text, pairs, noise } = plantedSynonyms(seed);
      const model = await open({ text, model: kind, seed, window: 2, dimensions: 50, epochs: 10 });
      const shareOf = async (word, other) =>
        (await model.stability(word, { count: 3 })).find((each) => each.word === other)?.share ?? 0;
      for (const [word, twin] of pairs) twins.push(await shareOf(word, twin));
      for (const word of noise) accidents.push(await shareOf(word, (await model.neighbours(word))[0].word));
      model.close();

      const { classes, ...source } = plantedClasses(100, seed);
      const sorted = await open({ ...source, model: kind, seed, dimensions: 100 });
      const name = (words) => words.toSorted().join();
      const found = (await sorted.clusters({ count: classes.length })).map(({ words }) => name(words));
      recovered.push(classes.filter((words) => found.includes(name(words))).length);
      sorted.close();
    }
    const shares = `a synonym ${mean(twins).toFixed(2)}, a noise word's nearest ${mean(accidents).toFixed(2)}`;
    report(`${kind}: share of runs in the top 3`, shares);
    report(`${kind}: of 100 planted classes, recovered exactly`, recovered.join(", "));
  }
}
