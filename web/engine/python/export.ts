import { ask } from "../client.ts";
import type { Given, JobOptions } from "../protocol.ts";
import type { Source } from "../source.ts";
import { type Python, writePython } from "./script.ts";

/** A script that computes the same, and prints the neighbours of `word`. */
export async function asPython(source: Source, given: Given, word?: string, options?: JobOptions): Promise<Python> {
  const inputs = await ask(source, given, "inputs", {}, options);
  const summary = await ask(source, given, "describe", { word }, options);
  return writePython({ ...inputs, word: summary.word, settings: { ...summary.settings, ...inputs.kept } as never });
}
