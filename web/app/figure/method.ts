// The corpus, the vectors and the seed behind a screen, in words. They are read from what it asked the engine.

import type { Asked } from "../../embed/answers.ts";
import { splitControls } from "../../embed/layout.ts";
import type { Widget } from "../../embed/widget.ts";
import { ask } from "../../engine/client.ts";
import type { Given } from "../../engine/protocol.ts";
import type { Source } from "../../engine/source.ts";
import { isTrained } from "../../engine/trained.ts";
import type { Summary } from "../../generated/engine/engine.js";
import { MODEL_QUERIES, MODELS, SETTINGS, type Settings } from "../../generated/tables.ts";
import { inWords } from "../../project/fields.ts";
import { languageName } from "../../ui/controls.ts";
import { amount, counted } from "../../ui/format.ts";
import { findManifest } from "../../views/options.ts";
import { modelOf } from "../../views/shared/models.ts";

const MOST_NAMES = 3;
const OF_THE_CORPUS = ["language", "lowercase", "stem", "phrases", "minCount", "stopWords"];
const OF_A_SPACE = ["model", "weight", "context", "window", "dimensions"];
const OF_COUNTING = ["maxContexts", "addK", "alpha", "shift", "tf", "power"];
const OF_TRAINING = MODELS.flatMap(({ hyperparameters }) => hyperparameters).filter(
  (name) => !OF_A_SPACE.includes(name),
);

type Phrases = Partial<Record<keyof Settings, (settings: Settings) => string | false>>;

/** A setting that has no phrase here is given by its label and value. */
const PHRASES: Phrases = {
  dimensions: ({ dimensions }) => counted(dimensions, "dimension"),
  window: ({ window }) => `a window of ±${counted(window, "word")}`,
  epochs: ({ epochs }) => counted(epochs, "epoch"),
  learningRate: ({ learningRate }) => `a learning rate of ${Number(learningRate.toPrecision(3))}`,
  negatives: ({ negatives }) => counted(negatives, "negative sample"),
  subsample: ({ subsample }) => (subsample > 0 ? `subsampling at ${subsample}` : "no subsampling"),
  batch: ({ batch }) => `one ${batch} at each step`,
  minGram: ({ minGram, maxGram }) => `n-grams of ${minGram} to ${maxGram} characters`,
  unknown: ({ unknown }) => unknown && "rare words as <unk>",
  maxVocabulary: ({ maxVocabulary }) => maxVocabulary > 0 && `at most ${counted(maxVocabulary, "word")}`,
  maxWords: ({ maxWords }) => maxWords > 0 && `at most ${counted(maxWords, "token")} in each epoch`,
  maxContexts: ({ maxContexts }) => maxContexts > 0 && `the ${amount(maxContexts)} commonest words as contexts`,
  addK: ({ addK }) => addK > 0 && `add-${addK} smoothing`,
  alpha: ({ alpha }) => alpha !== 1 && `context counts to the power ${alpha}`,
  shift: ({ shift }) => shift !== 1 && `a shift of ${shift}`,
  tf: ({ tf }) => ({ raw: "raw term frequency", log: "log term frequency", sklearn: "scikit-learn’s formula" })[tf],
  power: ({ power }) => `singular values to the power ${power}`,
  context: ({ context, weight }) => (context === "document" || weight === "tfidf") && "documents as contexts",
};
/** A model's name or another phrase says these, and the seed has a sentence of its own. */
const SAID_OTHERWISE = ["output", "subwords", "maxGram", "seed"];

function phraseFor(name: keyof Settings, settings: Settings): string | false {
  const label = SETTINGS.find((setting) => setting.name === name)?.label.toLowerCase();
  return PHRASES[name]?.(settings) ?? (!SAID_OTHERWISE.includes(name) && `${label} ${settings[name]}`);
}

/** Its name, and the settings that decide it. */
function spaceOf(settings: Settings, hasText: boolean): { name: string; reads: (keyof Settings)[] } {
  const { model, weight, context } = settings;
  if (isTrained(model)) return { name: modelOf(settings).label, reads: modelOf(settings).hyperparameters };
  const hasWindow = context === "window" && weight !== "tfidf";
  const contexts = hasWindow ? (["window", "maxContexts"] as const) : (["context"] as const);
  const weighting = { count: [], ppmi: ["addK", "alpha", "shift"], tfidf: ["tf"] } as const;
  const counting = [...(hasText ? contexts : []), ...weighting[weight]];
  const name = { count: "counts", ppmi: "PPMI", tfidf: "tf-idf" }[weight];
  return model === "svd"
    ? { name: `SVD of ${name}`, reads: ["dimensions", "power", ...counting] }
    : { name, reads: counting };
}

function nameOf({ sample, files, kind, spec }: Source): string {
  if (sample) return `“${sample.title}”`;
  if (!Array.isArray(spec[kind])) return `the author’s own ${kind}`;
  if (spec.name) return `“${spec.name}”`;
  const names = files.map(({ name }) => `“${name}”`);
  return names.length > MOST_NAMES ? counted(names.length, "file") : inWords(names, "and");
}

function corpusOf(source: Source, { text, vectors, vocabulary, settings: given }: Summary): string {
  const name = nameOf(source);
  const words = counted(vocabulary, "word");
  if (vectors) return `Pretrained vectors: ${name} (${words}, ${counted(vectors.dimensions, "dimension")})`;
  if (!text) return `Table of counts: ${name} (${words})`;
  const { language, lowercase, stem, phrases, minCount, stopWords } = given as unknown as Settings;
  const size = `${counted(text.tokens, "token")} in ${counted(text.documents, "document")}`;
  const stopped = Array.isArray(stopWords) ? counted(stopWords.length, "stop word") : "stop words";
  const steps = [
    lowercase ? "lower-cased" : "capitals kept",
    stem && "forms merged by their Snowball stems",
    phrases && "phrases joined",
    stopWords !== "none" && `${stopped} removed`,
    minCount > 1 && `words with fewer than ${minCount} uses removed`,
  ].filter((step) => step !== false);
  const tongue = language.length === 2 ? `${languageName(language)}; ` : "";
  return `Corpus: ${name} (${tongue}${size}), ${inWords(steps, "and")}, with a vocabulary of ${amount(vocabulary)}`;
}

/** `covered` are the settings that the sentences give, and those that the screen does not rest on. */
export async function methodOf({ asked, showing, summary, screen, options }: Widget) {
  const { first, rest } = splitControls(screen ?? {});
  // Every question carries a model, but only a screen that can set its size shows its workings.
  const showsWorkings = [...first, ...rest].some(({ name }) => name === "dimensions");
  const isOfSpace = ({ query, namesModel, settings: { model } }: Asked) =>
    MODEL_QUERIES.includes(query) || (showsWorkings && namesModel && (model === "svd" || isTrained(model)));
  const sources = [...new Set(asked.map(({ source }) => source))];
  const describe = async (source: Source, settings: Given) =>
    source === showing.source && summary && !screen?.usesAllGroups ? summary : ask(source, settings, "describe", {});
  const sentences: string[] = [];
  const covered = ["seed", "using", "space", ...OF_THE_CORPUS];
  if (screen?.ownSpaces) covered.push(...OF_A_SPACE, ...OF_COUNTING);
  if (screen?.ownSpaces || findManifest(options.view)?.needsCounts) covered.push("model", ...OF_TRAINING);
  for (const source of sources) {
    const own = asked.filter((question) => question.source === source);
    const described = await describe(source, own[0]?.settings ?? {});
    sentences.push(corpusOf(source, described));
    if (source.kind === "vectors") continue;
    const ofSpaces = screen?.ownSpaces ?? own.filter(isOfSpace).map(({ settings }) => settings as unknown as Settings);
    const spaces = ofSpaces.map((settings) => {
      const { name, reads } = spaceOf(settings, described.text !== undefined);
      covered.push(...OF_A_SPACE, ...reads);
      const phrases = reads.map((read) => phraseFor(read, settings)).filter((phrase) => phrase !== false);
      return phrases.length > 0 ? `${name} with ${inWords(phrases, "and")}` : name;
    });
    if (spaces.length > 0) sentences.push(`Vectors: ${[...new Set(spaces)].join("; ")}`);
  }
  const seeds = [...new Set([summary, ...asked].flatMap((each) => each?.settings.seed ?? []).map(String))];
  return { sentences, covered, seed: `Random seed${seeds.length > 1 ? "s" : ""}: ${inWords(seeds, "and")}` };
}
