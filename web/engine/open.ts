// The package's public interface.
import type { Settings } from "../generated/tables.ts";
import { ask } from "./client.ts";
import { asGroupEdits } from "./groups.ts";
import type { Columns } from "./intake/documents.ts";
import { readSource } from "./intake/read.ts";
import { readWordLists } from "./intake/word-lists.ts";
import { Model } from "./model.ts";
import { forProgram, type Given, type JobOptions, merge } from "./protocol.ts";
import type { SourceSpec, TextOrBytes } from "./source.ts";

export type { Collocate, Keyword, Scored, WordCount } from "../generated/engine/engine.js";
export { engineMemory } from "./client.ts";
export { type Encoder, openEncoder, type Studied, type Study } from "./encoder/encoder.ts";
export { TesguinoError } from "./errors.ts";
export type * from "./model-types.ts";
export type { Progress } from "./protocol.ts";
export type { Python } from "./python/script.ts";
export type { Step } from "./steps.ts";
export type { Columns, JobOptions as Options, Model, Settings, SourceSpec };

/** The settings that may also be given as files, or as objects. */
export interface WordLists {
  stopWords?: Settings["stopWords"] | Exclude<TextOrBytes, string>;
  /** Or each form's lemma, as `{ went: "go" }`. */
  lemmas?: Settings["lemmas"] | TextOrBytes | Record<string, string>;
  /** Or each group's documents, as `{ tragedy: ["Hamlet"] }`. */
  groups?: Settings["groups"] | Record<string, string[]>;
}

/** Computes a model in a worker. */
export async function open(
  spec: SourceSpec & Partial<Omit<Settings, keyof WordLists>> & WordLists & { columns?: Columns },
  options: JobOptions = {},
): Promise<Model> {
  const { text, table, vectors, sample, keepFirst, columns, ...chosen } = spec ?? {};
  const { lists, notes: listed } = await readWordLists(chosen);
  const { source, notes: read } = await readSource({ text, table, vectors, sample, keepFirst }, columns, options);
  const given = merge(source.sample?.settings, { ...chosen, groups: asGroupEdits(chosen.groups) } as Given, lists);
  try {
    const { settings, notes } = await ask(source, given, "compute", forProgram({}), options);
    return new Model(source, given, settings as unknown as Settings, [...read, ...listed, ...notes]);
  } catch (error) {
    source.release();
    throw error;
  }
}
