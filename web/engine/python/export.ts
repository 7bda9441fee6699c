import { ask } from "../client.ts";
import type { Given, JobOptions } from "../protocol.ts";
import type { Source } from "../source.ts";
import { type Python, writePython } from "./script.ts";

/** Whose neighbours a script prints: a word's, or by columns those of the first of `documents` that there is. */
export interface Subject {
  word?: string;
  documents?: string[];
}

/** A script that computes the same, and prints neighbours by the settings' measure. */
export async function asPython(source: Source, given: Given, subject: Subject = {}, job?: JobOptions): Promise<Python> {
  const { word, documents: labels } = subject;
  const inputs = await ask(source, given, "inputs", {}, job);
  const summary = await ask(source, given, "describe", { word }, job);
  const [document] = labels ? await ask(source, given, "known", { labels, axis: "columns", least: 1 }, job) : [];
  const settings = { ...summary.settings, ...inputs.kept } as never;
  return writePython({ ...inputs, word: summary.word, document, settings });
}
