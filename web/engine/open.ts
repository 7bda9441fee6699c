// The package's public interface.
import type { ReaderChoices } from "../formats/format.ts";
import type { Choices, Columns, Reading } from "../formats/rows/choices.ts";
import type { Settings } from "../generated/tables.ts";
import { ask } from "./client.ts";
import { notLoaded } from "./errors.ts";
import { asGroupEdits } from "./groups.ts";
import type { Read } from "./intake/read.ts";
import { readWordLists } from "./intake/word-lists.ts";
import { Model } from "./model.ts";
import { forProgram, type Given, type JobOptions, merge } from "./protocol.ts";
import { Source, type SourceSpec, type TextOrBytes } from "./source.ts";

export type { Collocate, Keyword, Scored, WordCount } from "../generated/engine/engine.js";
export { engineMemory } from "./client.ts";
export type { Attention, Encoder, ModelFiles, NextWord, Studied, Study } from "./encoder/encoder.ts";
export { openEncoder } from "./encoder/start.ts";
export { TesguinoError } from "./errors.ts";
export type * from "./model-types.ts";
export type { Progress } from "./protocol.ts";
export type { Python } from "./python/script.ts";
export type { Step } from "./steps.ts";
export type { Choices, Columns, JobOptions as Options, Model, Reading, Settings, SourceSpec };

async function read(source: Source, choices: Choices & ReaderChoices, options: JobOptions): Promise<Read> {
  const asGiven = { source, notes: [], readings: [] };
  const isTyped = source.files.every(({ text }) => typeof text === "string");
  const isPlain = isTyped && Object.values(choices).every((choice) => choice === undefined);
  if (source.sampleId !== undefined || (isPlain && source.kind === "text")) return asGiven;
  // The engine reads typed tables and vectors by itself, so they need no piece beside tesguino.js.
  const reader = await import("./intake/read.ts").catch(isPlain ? () => undefined : notLoaded);
  return reader?.readSource(source, choices, options) ?? asGiven;
}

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
  spec: SourceSpec & Partial<Omit<Settings, keyof WordLists>> & WordLists & Omit<Choices, "kind"> & ReaderChoices,
  options: JobOptions = {},
): Promise<Model> {
  const { text, table, vectors, sample, keepFirst, ...rest } = spec ?? {};
  const { sheet, separator, header, columns, encoding, conllu, ...chosen } = rest;
  const choices = { sheet, separator, header, columns, encoding, conllu };
  const { lists, notes: listed } = await readWordLists(chosen);
  const held = Source.from({ text, table, vectors, sample, keepFirst });
  const { source, notes: said, readings } = await read(held, choices, options);
  const given = merge(source.sample?.settings, { ...chosen, groups: asGroupEdits(chosen.groups) } as Given, lists);
  try {
    const { settings, notes } = await ask(source, given, "compute", forProgram({}), options);
    return new Model(source, given, settings as unknown as Settings, [...said, ...listed, ...notes], readings);
  } catch (error) {
    source.release();
    throw error;
  }
}
