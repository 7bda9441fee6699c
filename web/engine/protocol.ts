import type { Progress as EngineProgress, FinishedRun, Queries, Value } from "../generated/engine/engine.js";
import type { ErrorCode } from "./errors.ts";

export type QueryName = keyof Queries;
export type Arguments<Q extends QueryName> = Queries[Q][0];
export type Answer<Q extends QueryName> = Queries[Q][1];

/** Settings as a caller gave them. The engine checks them and fills in the rest. */
export type Given = Record<string, Value | undefined>;

/** Later settings win, and undefined means "not given". */
export function merge(...layers: (Given | undefined)[]): Given {
  const entries = layers.flatMap((layer) => Object.entries(layer ?? {}));
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Of a model on resampled text. */
export const MOST_RUNS = 100;

export interface Progress extends Omit<EngineProgress, "task"> {
  task: EngineProgress["task"] | "load" | "open" | "download" | "encode" | "periods" | "resample";
}

export interface JobOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface TextFile {
  name: string;
  text: string | Blob;
  /** What is known of a document: its folder, title, author and date, or the other cells of its row. */
  fields?: Record<string, string>;
}

/** Results that came with a text from a saved file. */
export interface Saved {
  runs: FinishedRun[];
  boundaries: Answer<"boundaries">;
  /** What a view kept for itself, by name. */
  kept?: Record<string, unknown>;
}

export interface TextContent {
  kind: "text" | "table";
  /** The files in UTF-8, or their JSON as the build packed it. */
  files: TextFile[] | string;
  /** A sample's, which then needs no detector. */
  language?: string;
  saved?: Saved;
}

export interface VectorFiles {
  kind: "vectors";
  files: Blob[];
  /** The packed module that reads words in other encodings than UTF-8. */
  decoder?: string;
  keepFirst?: number;
}

/** Some rows of a pretrained sample. `codes` is a byte for each number, packed. */
export interface PretrainedPart {
  words: string[];
  scales: number[];
  codes: string;
}

export type VectorContent = VectorFiles | { kind: "vectors"; parts: PretrainedPart[] };
export type Content = TextContent | VectorContent;

export type Request =
  /** Part of a long string, sent ahead of its source. That file's text is then empty. */
  | { type: "slice"; source: number; file: number; length: number; text: string }
  | { type: "add"; source: number; content: Content }
  | { type: "remove"; source: number }
  /** The packed language module, which a job has lacked; absent if it could not be loaded. */
  | { type: "languages"; packed?: string }
  | { type: "ask"; job: number; source: number; settings: Given; query: QueryName; arguments: unknown }
  | { type: "cancel"; job: number };

export type Reply =
  | { type: "progress"; job: number; progress: Progress }
  | { type: "answer"; job: number; answer: unknown; memory: number }
  | { type: "fault"; job: number; code: ErrorCode; message: string }
  | { type: "crash"; message: string };

/** A program is told settings' names in messages, and may read a model whose notes say that it diverged. */
export function forProgram<T>(queryArguments: T): T {
  return { ...queryArguments, audience: "program" };
}
