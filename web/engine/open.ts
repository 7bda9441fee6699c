// The package's public interface.
import type { Settings } from "../generated/tables.ts";
import { ask } from "./client.ts";
import type { Columns } from "./intake/documents.ts";
import { readSource } from "./intake/read.ts";
import { Model } from "./model.ts";
import { forProgram, type JobOptions, merge } from "./protocol.ts";
import type { SourceSpec } from "./source.ts";

export type { Scored, WordCount } from "../generated/engine/engine.js";
export { engineMemory } from "./client.ts";
export { type Encoder, openEncoder, type Studied, type Study } from "./encoder/encoder.ts";
export { TesguinoError } from "./errors.ts";
export type * from "./model-types.ts";
export type { Progress } from "./protocol.ts";
export type { Python } from "./python/script.ts";
export type { Step } from "./steps.ts";
export type { Columns, JobOptions as Options, Model, Settings, SourceSpec };

/** Computes a model in a worker. */
export async function open(
  spec: SourceSpec & Partial<Settings> & { columns?: Columns },
  options: JobOptions = {},
): Promise<Model> {
  const { text, table, vectors, sample, keepFirst, columns, ...chosen } = spec ?? {};
  const { source, notes: read } = await readSource({ text, table, vectors, sample, keepFirst }, columns, options);
  const given = merge(source.sample?.settings, chosen);
  try {
    const { settings, notes } = await ask(source, given, "compute", forProgram({}), options);
    return new Model(source, given, settings as unknown as Settings, [...read, ...notes]);
  } catch (error) {
    source.release();
    throw error;
  }
}
