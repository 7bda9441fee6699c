// Loading and using a space of 50,000 × 300, and choosing how to guess a word.
import { readFileSync, writeFileSync } from "node:fs";
import { open } from "../../dist/node.js";
import { seeded } from "../support/random.js";
import { ready } from "../support/ready.js";
import { compare, duration, inFreshPage, peer, peerAtItsBest, report } from "./measure.js";

/** The word2vec sample, filled up with noisy copies of its own rows. */
async function writeVectors({ file, site }) {
  const model = await open({ sample: "word2vec" });
  writeFileSync(file("sample.bin"), await model.export("word2vec-binary"));
  model.close();
  await peer("enlarge", { source: file("sample.bin"), out: file("vectors.txt"), words: 50_000 });
  site.extra["vectors.txt"] = file("vectors.txt");
  site.extra["questions.txt"] = file("questions-words.txt");
}

export async function vectors(bench) {
  await writeVectors(bench);
  const ours = await inFreshPage(bench, async () => {
    const [vectors, questions] = await Promise.all(
      ["vectors.txt", "questions.txt"].map(async (name) => (await fetch(name)).blob()),
    );
    const { result: model, ...loading } = await timed(() => tesguino.open({ vectors }));
    const text = await questions.text();
    const { result, ...analogies } = await timed(() => model.evaluate(text));
    const words = (await model.vocabulary()).slice(100, 600);
    await model.neighbours(words[0].word);
    const { seconds } = await timed(async () => {
      for (const { word } of words) await model.neighbours(word);
    });
    return { loading, analogies, accuracy: result.accuracy, query: { seconds: seconds / words.length } };
  });
  const theirs = await peerAtItsBest("explore", {
    path: bench.file("vectors.txt"),
    questions: bench.file("questions-words.txt"),
  });
  compare("Load 50,000 × 300", ours.loading, "gensim", theirs.loading);
  compare(
    "Analogy set",
    ours.analogies,
    "gensim",
    theirs,
    `accuracy ${ours.accuracy.toFixed(4)}, peer ${theirs.accuracy.toFixed(4)}`,
  );
  compare("10 neighbours", ours.query, "gensim", theirs.query);
}

export async function map({ browser, site }) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${site.url}#view=compare&sample=glove`);
  await ready(page);
  for (const [step, limit] of [
    ["pca", 50_000],
    ["umap", 10_000],
    ["umap", 50_000],
  ]) {
    const start = performance.now();
    await page.evaluate((options) => document.querySelector("tesguino-widget").set(options), {
      view: "map",
      step,
      limit,
    });
    await ready(page);
    report(`Map of ${limit.toLocaleString("en")} GloVe words by ${step}`, duration((performance.now() - start) / 1000));
  }
  const seconds = await page.locator("tesguino-atlas svg").evaluate(async (picture) => {
    const start = performance.now();
    for (let frame = 0; frame < 120; frame++) {
      picture.dispatchEvent(
        new WheelEvent("wheel", { deltaY: frame % 20 < 10 ? -20 : 20, clientX: 400, clientY: 400 }),
      );
      await new Promise(requestAnimationFrame);
    }
    return (performance.now() - start) / 120_000;
  });
  report("A frame while zooming those 50,000", duration(seconds));
  await page.close();
}

const HIDDEN_WORDS = 400;

/** Real words, each with four of its sentences in which it has been replaced by nonsense. */
function hide(text, vocabulary) {
  const uses = new Map(vocabulary.slice(1000, 20_000).map(({ word }) => [word, []]));
  for (const sentence of text.toLowerCase().split(/[.!?]\s+|\n/)) {
    const words = sentence.match(/[a-z]+/g) ?? [];
    if (words.length >= 5 && words.length <= 40) for (const word of new Set(words)) uses.get(word)?.push(words);
  }
  const random = seeded(1);
  const shuffled = (items) =>
    items
      .map((item) => [random.next(), item])
      .sort((a, b) => a[0] - b[0])
      .map(([, item]) => item);
  return shuffled([...uses].filter(([, sentences]) => sentences.length >= 4))
    .slice(0, HIDDEN_WORDS)
    .map(([word, sentences]) => {
      return {
        word,
        sentences: shuffled(sentences)
          .slice(0, 4)
          .map((words) => words.map((each) => (each === word ? "xqzv" : each)).join(" ")),
      };
    });
}

export async function guess({ file }) {
  const model = await open({ sample: "word2vec" });
  const hidden = hide(readFileSync(file("raw.txt"), "utf8"), await model.vocabulary());
  for (const smoothing of [1e-6, 1e-5, 3e-5, 1e-4, 3e-4, 1e-3, 1e9]) {
    let [top10, top100, reciprocal, closeness] = [0, 0, 0, 0];
    for (const { word, sentences } of hidden) {
      const guesses = await model.guess("xqzv", sentences, { count: 100, smoothing });
      const rank = guesses.findIndex((guess) => guess.word === word) + 1 || Number.POSITIVE_INFINITY;
      [top10, top100, reciprocal] = [top10 + (rank <= 10), top100 + (rank <= 100), reciprocal + 1 / rank];
      closeness += await model.similarity(word, guesses[0].word);
    }
    const mean = (sum) => (sum / hidden.length).toFixed(3);
    const scores = `in top 10 ${mean(top10)}, top 100 ${mean(top100)}, MRR ${mean(reciprocal)}, first guess's cosine ${mean(closeness)}`;
    report(`Guess ${hidden.length} hidden words, ${smoothing > 1 ? "unweighted" : `a = ${smoothing}`}`, scores);
  }
  model.close();
}
