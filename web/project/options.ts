// Settings and the state that belongs to no one view, as text: the form that they take in attributes and links.
import type { Given } from "../engine/protocol.ts";
import { SETTINGS, type Settings } from "../generated/tables.ts";
import { choice, type Fields, list, numbers, text, type Values, whole } from "./fields.ts";
import { splitList } from "./text-form.ts";

const SPACES = ["count", "weighted", "svd", "trained", "imported"] as const;
export const PRETRAINED = ["word2vec", "glove"] as const;
export const PANELS = ["title", "steps", "text", "main", "neighbours", "explain", "try"] as const;

/** Which screen is shown. The views say which values there are. */
export const PLACE = {
  view: text({ attribute: "view", help: "The [view](views.md)." }),
  step: text({ attribute: "step", help: "The tab within the view." }),
} satisfies Fields;

/** The settings that put other rows or columns at a place in the grid. */
const REARRANGING = [
  "context",
  "window",
  "boundary",
  "documents",
  "lowercase",
  "phrases",
  "language",
  "tokens",
  "stem",
  "lemmas",
  "minCount",
  "stopWords",
  "keepWords",
  "keepContexts",
  "maxContexts",
  "keepDocuments",
  "keepGroups",
];

/** What is chosen. It follows the user from view to view. */
export const SELECTION = {
  word: text({ attribute: "word", words: "picked", help: "The chosen word." }),
  cell: list({
    attribute: "cell",
    words: "picked",
    length: 2,
    clearedBy: ["word"],
    help: "The selected cell, as word,context.",
  }),
  focus: text({ attribute: "focus", words: "picked", help: "The word that the grid is arranged around." }),
  space: choice({ attribute: "space", values: SPACES, help: "The vectors being compared." }),
  using: choice({
    attribute: "using",
    values: [...SPACES, ...PRETRAINED],
    help: "The vectors that a further view explores.",
  }),
  axis: choice({ attribute: "axis", values: ["rows", "columns"], help: "Rows compares words; columns, documents." }),
  document: text({ attribute: "document", words: "picked", help: "The chosen document." }),
  group: text({
    attribute: "group",
    words: "picked",
    help: "The chosen group of documents. `keepGroups` limits a view to one.",
  }),
  otherGroup: text({
    attribute: "otherGroup",
    words: "picked",
    help: "The group that it is set against, in place of the rest.",
  }),
  other: text({ attribute: "other", words: "picked", help: "The second word or document of a comparison." }),
  plane: list({ attribute: "plane", words: "picked", help: "The two dimensions that arrows are drawn on." }),
  asked: list({
    attribute: "asked",
    words: "picked",
    clearedBy: ["view", "step", "word", "cell", "document"],
    help: "The score whose working is shown.",
  }),
  beat: whole({
    attribute: "beat",
    min: 1,
    clearedBy: ["view", "step"],
    help: "How far a picture that moves has been built up.",
  }),
  passages: whole({
    attribute: "passages",
    min: 0,
    max: 1000,
    default: 3,
    clearedBy: ["word", "cell"],
    help: "How many passages are listed for a cell.",
  }),
  scroll: numbers({
    attribute: "scroll",
    length: 3,
    clearedBy: ["view", "word", "focus", "position", ...REARRANGING],
    help: "The grid’s first row and column, and 1 if the selected cell must be in view.",
  }),
} satisfies Fields;

/** The parts of the selection that name a word, a document or a group. */
export const PICKED_NAMES = Object.values(SELECTION).flatMap(({ attribute, words }) => (words ? [attribute] : []));

/** The options that name groups. */
export const GROUP_NAMES = ["keepGroups", "group", "otherGroup"];

/** What a link, a snippet or a saved file holds besides the settings. */
export const CARRIED = {
  defaults: list({
    attribute: "defaults",
    help: "Each model’s own defaults when the link was made, as model:setting:value items. A named setting overrides them.",
  }),
} satisfies Fields;

/** How a widget is shown. It is no part of the user's work. */
export const PRESENTATION = {
  panels: list({ attribute: "panels", values: PANELS, help: "The panels to show." }),
  controls: list({ attribute: "controls", help: "The controls to show, or none." }),
  sequence: list({
    attribute: "sequence",
    help: "The tabs, positions or beats (as beat:2) that a deck’s next and previous go through.",
  }),
  theme: choice({ attribute: "theme", values: ["auto", "light", "dark"], help: "Auto follows the page around it." }),
} satisfies Fields;

export const COMMON_FIELDS = { ...PLACE, ...SELECTION, ...CARRIED, ...PRESENTATION };
export const SETTING_NAMES = SETTINGS.map(({ name }) => name);

type OptionName = keyof Settings | keyof typeof COMMON_FIELDS;

/** By camel-case name. A view's own state is there too, under its attributes, and is read through its fields. */
export type Options = Partial<Record<OptionName, string>>;
export type Changes = Partial<Record<OptionName, string | number | boolean | string[] | undefined>>;

export function textOf(options: Options, name: string): string | undefined {
  return (options as Record<string, string | undefined>)[name];
}

export function valuesOf<Some extends Fields>(fields: Some, options: Options): Values<Some> {
  const entries = Object.entries(fields).map(([name, field]) => [name, field.read(textOf(options, field.attribute))]);
  return Object.fromEntries(entries);
}

/** Undefined goes back to the default. */
export function changesOf<Some extends Fields>(fields: Some, values: Partial<Values<Some>>): Changes {
  const entries = Object.entries(fields).flatMap(([name, { attribute, write }]) =>
    name in values ? [[attribute, values[name] === undefined ? undefined : write(values[name])]] : [],
  );
  return Object.fromEntries(entries);
}

/** Changes that send each of these back to its default. */
export function cleared(names: readonly string[]): Changes {
  return Object.fromEntries(names.map((name) => [name, undefined]));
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

/** What each item of a `sequence` sets: a number is a position, beat:2 is a beat, and anything else is a tab. */
export function sequenceOf(sequence: string | null | undefined): { step?: string; position?: string; beat?: string }[] {
  return splitList(sequence ?? undefined).map((item) => {
    const [, isBeat, number] = item.match(/^(beat:)?(\d+)$/) ?? [];
    return number ? { [isBeat ? "beat" : "position"]: number } : { step: item };
  });
}
