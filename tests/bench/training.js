import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import {
  bestOfThree,
  compare,
  duration,
  inFreshPage,
  mean,
  megabytes,
  peer,
  peerAtItsBest,
  report,
} from "./measure.js";

const USUAL = {
  ours: {
    dimensions: 100,
    window: 5,
    negatives: 5,
    epochs: 5,
    subsample: 0.001,
    minCount: 5,
    boundary: "line",
    documents: "lines",
  },
  gensim: { vector_size: 100, window: 5, negative: 5, epochs: 5, sample: 0.001, min_count: 5 },
};

/** The SVD as a way to vectors as good as skip-gram's. */
const BY_SVD = {
  "SVD, default": {},
  "SVD, quickest": { dimensions: 100, window: 3, power: 0.25, stopWords: "english", maxContexts: 10_000 },
};

/** gensim scores both sides' exported vectors. */
function quality({ file }) {
  return peer("quality", {
    vectors: file("vectors.txt"),
    pairs: file("wordsim353.tsv"),
    simlex: file("SimLex-999.tsv"),
    questions: file("questions-words.txt"),
  });
}

/** Leaves its vectors in a file. */
async function runOurs(bench, settings) {
  const job = async (settings) => {
    const { result: model, ...cost } = await timed(() => tesguino.open({ text: corpus, ...settings }));
    if (model.notes.some((note) => note.includes("diverged"))) throw new Error(model.notes.join(" "));
    const words = (await model.vocabulary()).slice(100, 300);
    await model.neighbours(words[0].word);
    const queries = await timed(async () => {
      for (const { word } of words) await model.neighbours(word);
    });
    const vectors = new TextDecoder().decode(await model.export("word2vec-text"));
    return { ...cost, querySeconds: queries.seconds / words.length, vectors };
  };
  const { vectors, ...cost } = await inFreshPage(bench, job, settings);
  writeFileSync(bench.file("vectors.txt"), vectors);
  return cost;
}

const trainOurs = async (bench, settings) => ({ ...(await runOurs(bench, settings)), ...(await quality(bench)) });

const average = (runs) =>
  Object.fromEntries(Object.keys(runs[0]).map((key) => [key, mean(runs.map((run) => run[key]))]));
const scores = ({ wordSim, simLex, analogies }) =>
  [wordSim, simLex, analogies].map((score) => score.toFixed(3)).join(" / ");

async function race(bench, name, settings, gensimSettings) {
  const [ourRuns, theirRuns] = [[], []];
  for (const seed of bench.seeds) {
    ourRuns.push(await trainOurs(bench, { ...USUAL.ours, ...settings, seed }));
    const job = {
      path: bench.file("corpus.txt"),
      out: bench.file("vectors.txt"),
      ...USUAL.gensim,
      ...gensimSettings,
      seed,
    };
    // A short run settles which BLAS kernel is faster.
    bench.blas ??= (await peerAtItsBest("train", { ...job, epochs: 1, max_final_vocab: 2000, sample: 1e-5 })).env;
    theirRuns.push({ ...(await peer("train", job, bench.blas)), ...(await quality(bench)) });
  }
  const [ours, theirs] = [average(ourRuns), average(theirRuns)];
  compare(name, ours, "gensim", theirs, `WordSim353 / SimLex-999 / analogies ${scores(ours)}, peer ${scores(theirs)}`);
  return [ours, theirs];
}

const SKIP_GRAM = { model: "skipgram", batch: "window", learningRate: 0.025 };
const GENSIM_SKIP_GRAM = { model: "Word2Vec", sg: 1, alpha: 0.025 };

export async function skipgram(bench) {
  const [ours, theirs] = await race(bench, "skip-gram", SKIP_GRAM, GENSIM_SKIP_GRAM);
  console.log(
    "  Ours shares one set of noise words across a window, and uses each four times; gensim draws a new set for each pair.",
  );
  compare("10 neighbours", { seconds: ours.querySeconds }, "gensim", { seconds: theirs.querySeconds });
  for (const [name, shortcut] of Object.entries(BY_SVD)) {
    const run = await bestOfThree(() => runOurs(bench, { model: "svd", boundary: "line", ...shortcut }));
    compare(name, run, "gensim's skip-gram", theirs, `${scores(await quality(bench))}, peer ${scores(theirs)}`);
  }
}

/** Ours on one core, against gensim on all of them. */
export async function cores(bench) {
  await race(bench, "skip-gram, 1 core", SKIP_GRAM, { ...GENSIM_SKIP_GRAM, workers: availableParallelism() });
}

/** gensim's own defaults are this CBOW. */
export async function cbow(bench) {
  const [, theirs] = await race(
    bench,
    "CBOW",
    { model: "cbow", batch: "window" },
    { model: "Word2Vec", sg: 0, alpha: 0.025 },
  );
  console.log("  Ours takes the true gradient at its own default rate, and uses each drawn noise word four times.");
  const ours = await trainOurs(bench, { model: "skipgram" });
  report("Each side's defaults: our skip-gram, gensim's CBOW", `${scores(ours)}, peer ${scores(theirs)}`);
}

export async function subwords(bench) {
  await race(
    bench,
    "skip-gram, subwords",
    { model: "skipgram", subwords: true, batch: "window" },
    { model: "FastText", sg: 1, alpha: 0.025 },
  );
}

/** The models that have no peer here, at their defaults. */
export async function others(bench) {
  const models = {
    SVD: { model: "svd" },
    "Skip-gram": { model: "skipgram" },
    GloVe: { model: "glove" },
    "CBOW, softmax": { model: "cbow", output: "softmax" },
    "Bengio's language model": { model: "bengio" },
    "ELMo-style": { model: "elmo" },
  };
  for (const [name, settings] of Object.entries(models)) {
    const run = await trainOurs(bench, { boundary: "line", ...settings });
    report(
      `${name} from raw text, default settings`,
      `${duration(run.seconds)}, ${megabytes(run.memory)}, WordSim353 / SimLex-999 / analogies ${scores(run)}`,
    );
  }
}
