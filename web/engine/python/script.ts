// The current pipeline as a short Python script.
import type { Table } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";
import { comparing, comparingInGensim } from "./comparing.ts";
import { counting, decomposing, quoted, training, weighting } from "./stages.ts";

export interface Pipeline {
  settings: Settings;
  word: string;
  /** With this, columns are compared, and not words. */
  document?: string;
  /** A line for each sentence: its document's name, a tab, and its words. */
  tokens?: Uint8Array;
  /** The words that the stop list removes. */
  stopWords?: string[];
  table?: Table;
}

export interface Python {
  script: string;
  /** What the script reads, by name. */
  files: Record<string, Uint8Array>;
}

const MOST_INLINE_BYTES = 3000;

function reading({ tokens, table, settings }: Pipeline): string {
  if (table)
    return `words = ${quoted(table.words)}
contexts = ${quoted(table.contexts)}
counts = sparse.csr_array(np.array(${JSON.stringify(table.counts)}, float))`;
  const isMerged = settings.stem || Array.isArray(settings.lemmas);
  const merging = isMerged
    ? "\n# It has also merged each word's forms. This script does not stem, and finds only the merged words."
    : "";
  const intro = `# A sentence on each line, after its document's name. Tesgüino has split it into words.${merging}`;
  const inline = () =>
    new TextDecoder()
      .decode(tokens)
      .split("\n")
      .filter(Boolean)
      .map((line) => `    ${quoted(line)},\n`)
      .join("");
  const lines =
    (tokens?.length ?? 0) > MOST_INLINE_BYTES
      ? 'open("tokens.txt", encoding="utf-8", newline="\\n").read().split("\\n")[:-1]'
      : `[\n${inline()}]`;
  return `${intro}
lines = ${lines}
names, sentences = zip(*((name, text.split(" ")) for name, text in (line.split("\\t") for line in lines)))`;
}

export function writePython(pipeline: Pipeline): Python {
  const { settings, word, document, tokens, stopWords = [] } = pipeline;
  const files = tokens && tokens.length > MOST_INLINE_BYTES ? { "tokens.txt": tokens } : {};
  const script = (...sections: (string | false | undefined)[]) =>
    ({ script: `${sections.filter(Boolean).join("\n\n")}\n`, files }) as Python;
  const neighbours = comparingInGensim(settings.measure, word);
  if (settings.model === "imported")
    return script(
      "from gensim.models import KeyedVectors",
      `# Export these vectors as word2vec binary first.
vectors = KeyedVectors.load_word2vec_format("vectors.bin", binary=True)`,
      neighbours,
    );
  const vocabulary =
    tokens &&
    `# Rare words and stop words go before windows are formed.
stop_words = set(${quoted(stopWords)})
frequency = Counter(word for sentence in sentences for word in sentence)
words = [word for word, count in frequency.most_common() if count >= ${settings.minCount} and word not in stop_words]
index = {word: row for row, word in enumerate(words)}
sentences = [[word for word in sentence if word in index] for sentence in sentences]`;
  const counter = tokens && "from collections import Counter\n\n";
  const trained = training(settings);
  if (trained)
    return script(
      `${counter}from gensim.models import ${settings.subwords ? "FastText" : "Word2Vec"}`,
      reading(pipeline),
      vocabulary,
      trained,
      neighbours,
    );
  const isSvd = settings.model === "svd";
  const byColumns = document !== undefined;
  const sparseVectors = byColumns ? "vectors = sparse.csr_array(weights.T)" : "vectors = weights";
  const imports = [
    counter,
    "import numpy as np\nfrom scipy import sparse",
    isSvd && "\nfrom scipy.sparse.linalg import svds",
    settings.measure === "jensen-shannon" && "\nfrom scipy.spatial.distance import jensenshannon",
    settings.measure === "cosine" && "\nfrom sklearn.metrics.pairwise import cosine_similarity",
    settings.weight === "tfidf" && settings.tf === "sklearn" && "\nfrom sklearn.preprocessing import normalize",
  ];
  return script(
    !["sparse", "svd"].includes(settings.model) &&
      "# gensim does not have this model, so the script stops at the weighted counts.",
    imports.filter(Boolean).join(""),
    reading(pipeline),
    vocabulary,
    counting(settings, tokens !== undefined),
    weighting(settings),
    isSvd ? decomposing(settings, byColumns) : sparseVectors,
    comparing(settings.measure, byColumns ? "contexts" : "words", document ?? word, !isSvd),
  );
}
