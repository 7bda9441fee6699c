// The options and answers of a model's methods.

import type { Reading } from "../formats/rows/choices.ts";
import type { CollocateScore, LineOrder } from "../generated/engine/engine.js";
import type { Settings } from "../generated/tables.ts";
import type { JobOptions } from "./protocol.ts";
import type { Step } from "./steps.ts";

export interface CellExplanation {
  word: string;
  context: string;
  value: number;
  steps: Step[];
  /** The first places where the two meet. A table has none. */
  passages: { text: string; document: string; line: number }[];
}

export interface ConcordanceOptions {
  count?: number;
  /** How many lines come before the page. */
  skip?: number;
  sort?: LineOrder;
  /** About how many characters each side has. */
  width?: number;
  /** A word that must be in the window. There is then a line for each meeting. */
  near?: string;
  /** The one document to search. */
  document?: string;
}

export interface Concordance {
  total: number;
  /** `left + match + right` is the text as written, on one line. `line` is its number in the file. */
  lines: { left: string; match: string; right: string; document: string; line: number }[];
}

export interface CollocateOptions {
  by?: CollocateScore;
  count?: number;
  /** How often a collocate must have met the word. */
  least?: number;
}

export interface CompareOptions {
  measure?: Settings["measure"];
  /** `columns` compares contexts or documents instead of words. */
  axis?: "rows" | "columns";
}

export interface SearchResult {
  document: string;
  score: number;
  /** What the query's main words add to the score. */
  terms: { word: string; share: number }[];
}

export interface DocumentInfo {
  name: string;
  group: string | null;
  words: number;
  fields: Record<string, string>;
}

export interface KeywordOptions {
  count?: number;
  /** Another group, in place of all the rest. */
  against?: string;
  /** The words that the group uses less. */
  avoided?: boolean;
  /** A word must be in this many documents of the side that uses it more. */
  minDocuments?: number;
}

export interface ChangeOptions extends JobOptions {
  periods?: number;
  /** Two groups, or one to set against the rest. */
  groups?: string | string[];
}

export interface AnalogyOptions {
  count?: number;
  /** 3CosAdd or 3CosMul. */
  rule?: "add" | "multiply";
  includeInputs?: boolean;
}

export interface StabilityOptions extends JobOptions {
  count?: number;
  runs?: number;
  /** By default documents, or passages if there are too few. */
  resample?: "documents" | "passages";
  measure?: Settings["measure"];
}

export interface StableNeighbour {
  word: string;
  /** Of the runs, those that have it among the top `count`. */
  share: number;
  /** In each run, from 1. Null if it was not drawn, had nothing in common, or was not in the first 1,000. */
  ranks: (number | null)[];
}

export interface ClusterOptions extends JobOptions {
  count?: number;
  /** How many of the most frequent words are sorted: by default all, up to 100,000. */
  words?: number;
}

export interface Cluster {
  /** The most central first. */
  words: string[];
  /** Each one's cosine with the centre. */
  cosines: number[];
  /** The mean cosine between two of its words. Null if it has only one. */
  cohesion: number | null;
}

export interface InContextOptions extends JobOptions {
  /** Which of the word's uses in the sentence, from 0. */
  occurrence?: number;
  /** 0 is the static vector, twice. Without it, the three are mixed in equal shares. */
  layer?: 0 | 1 | 2;
}

export interface VectorInContext extends Float64Array {
  /** The sentence's words that have no row of their own, and so were read as `<unk>` or skipped. */
  readonly unknown: string[];
}

export interface GuessOptions {
  count?: number;
  /** A context word weighs smoothing / (smoothing + its frequency). */
  smoothing?: number;
}

/** Pairs have `spearman` and questions have `accuracy`. It is null if nothing could be scored. */
export interface TestScore {
  spearman?: number | null;
  accuracy?: number | null;
  /** 95%. */
  interval: [number, number] | null;
  covered: number;
  total: number;
}

export interface Evaluation extends TestScore {
  sections?: (TestScore & { name: string })[];
  /** How the file was read. */
  reading: Reading;
  /** What was left out of it, or chosen among several columns. */
  notes: string[];
}
