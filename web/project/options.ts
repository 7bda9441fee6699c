// Settings and view state as text: the form that they take in attributes and links.

import type { Given } from "../engine/protocol.ts";
import { SETTINGS, type Settings } from "../generated/tables.ts";

/** What is selected and shown. These change no result. */
export const VIEW_STATE = {
  view: "The [view](using.md#views).",
  step: "The tab within the view.",
  picture:
    "The picture within the tab: vectors, network, rows or noise for a step; rebuilt or error for the SVD; isolated for the map; cut or whole for a one-way reader.",
  word: "The chosen word.",
  cell: "The selected cell, as word,context.",
  focus: "The word that the grid is arranged around.",
  position: "How far counting or training has been played.",
  space: "The vectors being compared: count, weighted, svd or trained.",
  using: "The vectors that a further view explores: one of those four, word2vec or glove.",
  axis: "rows compares words; columns compares documents.",
  document: "The chosen document.",
  other: "The second word or document of a comparison.",
  plane: "The two dimensions that arrows are drawn on.",
  items: "The words or documents of a similarity matrix.",
  query: "What was typed: a search, a sum of words, a question, a new word or the start of a sentence.",
  sentences: "Sentences or passages that were typed, one on each line.",
  across: "The two words at the right and left end of an axis.",
  up: "The two words at the top and bottom of an axis.",
  limit: "How many: words on the map, senses, or periods.",
  rule: "How an analogy is answered, add or multiply; equal makes a guess weigh all words alike.",
  inputs: "With include, an analogy may answer with one of its own words.",
  test: "The test set, or the association test; random for practice on a random table.",
  against: "The second corpus of change: a sample's name.",
  sweep: "The setting whose values are tried in turn.",
  lists: "Edited lists of words, as name:word items.",
  versus: "How the second of two runs differs, as name:value items.",
  panels: "The panels to show, out of title, steps, text, main, explain, neighbours and try.",
  controls: "The controls to show, or none.",
  sequence: "The tabs or positions that a deck’s next and previous go through.",
  theme: "auto, light or dark.",
};

export type OptionName = keyof Settings | keyof typeof VIEW_STATE;
export type Options = Partial<Record<OptionName, string>>;
export type Changes = Partial<Record<OptionName, string | number | boolean | string[] | undefined>>;

export const SETTING_NAMES = SETTINGS.map(({ name }) => name);
export const OPTION_NAMES = [...SETTING_NAMES, ...Object.keys(VIEW_STATE)] as OptionName[];

export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Reads each option through `get`, which takes kebab-case names. */
export function readOptions(get: (name: string) => string | null): Options {
  return Object.fromEntries(OPTION_NAMES.map((name) => [name, get(kebab(name))]).filter(([, value]) => value !== null));
}

/** Items are separated by commas, and a backslash keeps the next character as it is. */
export function splitList(text: string | undefined): string[] {
  const items = text?.match(/(?:\\.|[^,\\])+/gs) ?? [];
  return items.map((item) => item.replace(/\\(.)/gs, "$1").trim()).filter((item) => item !== "");
}

/** An option that counts something, kept within its range. */
export function wholeNumber(text: string | undefined, least: number, most: number, fallback = least): number {
  const number = Math.floor(Number(text));
  return Math.max(least, Math.min(most, Number.isNaN(number) ? fallback : number));
}

export function asText(value: string | number | boolean | string[]): string {
  if (!Array.isArray(value)) return String(value);
  const text = value.map((item) => item.replace(/[\\,]/g, "\\$&")).join(",");
  // A list of just the word "english" is not the English stop list.
  return SETTINGS.some(({ values }) => values.kind === "list" && values.options.includes(text)) ? `${text},` : text;
}

/** The settings among the options, in a form that the engine reads. */
export function settingsIn(options: Options): Given {
  const given: Given = {};
  for (const { name, values } of SETTINGS) {
    const text = options[name];
    if (text !== undefined)
      given[name] = values.kind === "list" && !values.options.includes(text) ? splitList(text) : text;
  }
  return given;
}

/** What each item of a `sequence` sets: a number is a position, and anything else is a tab. */
export function sequenceOf(sequence: string | null): Changes[] {
  return splitList(sequence ?? undefined).map((item) => (/^\d+$/.test(item) ? { position: item } : { step: item }));
}
