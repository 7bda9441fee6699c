// The package's public interface.
import type { Settings } from "../generated/settings.ts";
import { ask, type Options } from "./client.ts";
import { Model } from "./model.ts";
import { merge } from "./protocol.ts";
import { type Columns, readSource } from "./read.ts";
import type { SourceSpec } from "./source.ts";

export type { Scored, WordCount } from "../generated/engine/engine.js";
export { engineMemory } from "./client.ts";
export * from "./encoder/open.ts";
export { TesguinoError } from "./errors.ts";
export type * from "./model-types.ts";
export type { Progress } from "./protocol.ts";
export type { Python } from "./python.ts";
export type { Step } from "./steps.ts";
export type { Columns, Model, Options, Settings, SourceSpec };

/** Computes a model in a worker. */
export async function open(
  spec: SourceSpec & Partial<Settings> & { columns?: Columns },
  options: Options = {},
): Promise<Model> {
  const { text, table, vectors, sample, keepFirst, columns, ...chosen } = spec ?? {};
  const { source, notes: read } = await readSource({ text, table, vectors, sample, keepFirst }, columns, options);
  const given = merge(source.sample?.settings, chosen);
  try {
    const { settings, notes } = await ask(source, given, "compute", {}, options);
    return new Model(source, given, settings as unknown as Settings, [...read, ...notes]);
  } catch (error) {
    source.release();
    throw error;
  }
}
