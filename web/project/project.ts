// The user's work as one value. A screen, storage, undo, a link and a saved file are each a function of it.
import type { HeldSpec } from "../engine/source.ts";
import type { Deck } from "./deck.ts";
import { type Options, PRESENTATION } from "./options.ts";
import { withoutLanguage } from "./released.ts";

export interface OwnFile {
  name: string;
  text: string;
}

export interface Project {
  source: HeldSpec;
  /** The settings, the selection, the open view and that view's state. */
  options: Options;
  /** The state of each view that is not open, and under `view/tab` that of its other tabs. */
  parked: Record<string, Options>;
  /** Test sets and second corpora, by the part that they play. */
  files: Record<string, OwnFile>;
  deck?: Deck;
}

export type WithDeck = Project & { deck: Deck };

export function projectOf(source: HeldSpec, options: Options = {}): Project {
  return { source, options, parked: {}, files: {} };
}

export function only<Value>(
  record: Partial<Record<string, Value>>,
  isKept: (name: string, value: Value) => unknown,
): Record<string, Value> {
  const entries = Object.entries(record) as [string, Value][];
  return Object.fromEntries(entries.filter(([name, value]) => value !== undefined && isKept(name, value)));
}

export const withoutPresentation = (options: Options): Options => only(options, (name) => !(name in PRESENTATION));

/** Version 1 had one view's options, a lesson's panels among them, and kept a view's files beside its results. */
export function fromVersion1(source: HeldSpec, options: Options = {}): Project {
  const { testFiles, secondCorpus, ...kept } = source.saved?.kept ?? {};
  const files = only({ ...(testFiles as Project["files"]), secondCorpus: secondCorpus as OwnFile }, Boolean);
  const held = source.saved ? { ...source, saved: { ...source.saved, kept } } : source;
  return { ...projectOf(held, source.text === undefined ? options : withoutLanguage(options)), files };
}

/** Options from a file, in which anything could stand. */
export const asOptions = (given: unknown): Options =>
  Object.fromEntries(Object.entries(given ?? {}).map(([name, value]) => [name, String(value)]));

export function asFiles(given: unknown): Project["files"] {
  const files = Object.entries((given ?? {}) as Project["files"]);
  return Object.fromEntries(files.map(([role, { name, text }]) => [role, { name: String(name), text: String(text) }]));
}
