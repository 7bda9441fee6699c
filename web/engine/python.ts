import type { Python } from "../files/python/piece.ts";
import { ask, type Options } from "./client.ts";
import { loadPiece } from "./host.ts";
import type { Given } from "./protocol.ts";
import type { Source } from "./source.ts";

export type { Python };

/** A script that computes the same, and prints the neighbours of `word`. */
export async function asPython(source: Source, given: Given, word?: string, options?: Options): Promise<Python> {
  const { writePython } = await loadPiece<typeof import("../files/python/piece.ts")>("python");
  const inputs = await ask(source, given, "inputs", {}, options);
  const summary = await ask(source, given, "describe", { word }, options);
  return writePython({ ...inputs, word: summary.word, settings: { ...summary.settings, ...inputs.kept } as never });
}
