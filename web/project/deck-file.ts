// Reads a deck from JSON, in which anything could stand. docs/decks.md describes the file.
import * as v from "valibot";
import { TesguinoError } from "../engine/errors.ts";
import {
  ALL,
  type Deck,
  EXERCISE_KINDS,
  type GivenOut,
  type Homework,
  type OwnQuestion,
  PARTS,
  type Question,
  type Slide,
} from "./deck.ts";
import { inWords } from "./fields.ts";
import { only, projectOf, type WithDeck } from "./project.ts";

const VERSION = 2;

const isObject = (given: unknown) => typeof given === "object" && given !== null && !Array.isArray(given);
const anObject = v.custom<Record<string, unknown>>(isObject, "must be an object, in { }");

function keys<Entries extends v.ObjectEntries>(entries: Entries) {
  const explain = ({ expected }: v.StrictObjectIssue) =>
    expected === "never" ? `is not a key. Use ${inWords(Object.keys(entries))}` : "is missing";
  return v.pipe(anObject, v.strictObject(entries, explain));
}

const listOf = <Item extends v.GenericSchema>(item: Item) => v.array(item, "must be a list, in [ ]");
const text = v.string("must be text, in quotation marks");
const value = v.pipe(
  v.union([v.string(), v.number(), v.boolean()], "must be text, a number, true or false"),
  v.transform(String),
);
const attributes = v.pipe(anObject, v.record(v.string(), value));
const part = v.picklist(PARTS, ({ input }) => `cannot be “${input}”. Use ${inWords([...PARTS])}`);

const question = keys({
  question: text,
  choices: listOf(value),
  answer: value,
  because: text,
  hide: v.optional(listOf(part)),
  reveal: v.optional(attributes),
} satisfies Record<keyof Question, unknown>);

const flag = v.optional(v.boolean("must be true or false"));
const ownQuestion = keys({
  question: text,
  choices: v.optional(listOf(value)),
  isNumber: flag,
  answer: v.optional(value),
  within: v.optional(v.pipe(v.number("must be a number"), v.minValue(0, "cannot be negative"))),
} satisfies Record<keyof OwnQuestion, unknown>);

const homework = keys({
  id: v.optional(text),
  kinds: listOf(v.picklist(EXERCISE_KINDS, ({ input }) => `cannot be “${input}”. Use ${inWords(EXERCISE_KINDS)}`)),
  isRandom: flag,
  questions: v.optional(listOf(ownQuestion), []),
} satisfies Record<keyof Homework, unknown>);

const slide = keys({
  title: v.optional(text),
  say: v.optional(text),
  notes: v.optional(text),
  show: v.optional(attributes),
  point: v.optional(part),
  ask: v.optional(question),
  homework: v.optional(homework),
} satisfies Record<keyof Slide, unknown>);

const written = { title: text, slides: listOf(slide) };
const source = { text: v.optional(text), table: v.optional(text), sample: v.optional(text) };
const file = keys({ version: v.literal(VERSION, `must be ${VERSION}`), ...written, ...source });

const givenOut = keys({
  source: keys({ ...source, text: v.optional(v.union([text, listOf(keys({ name: text, text }))])) }),
  versions: listOf(keys({ title: text, homework })),
} satisfies Record<keyof GivenOut, unknown>);

const deck = {
  ...written,
  givenOut: v.optional(listOf(givenOut)),
  scores: v.optional(v.record(v.string(), v.pipe(v.number(), v.minValue(0), v.maxValue(1)))),
} satisfies Record<keyof Deck, unknown>;

const step = keys({ say: text, show: attributes, point: v.optional(part), ask: v.optional(question) });
const version1 = keys({ title: text, steps: listOf(step) });

/** `path` leads to the fault from the top of the file, as in slides, 2, ask, hide. */
export function deckFault(path: unknown[], problem: string): TesguinoError {
  const [top, at, ...within] = path;
  const isInSlide = top !== "givenOut" && typeof at === "number";
  const key = (isInSlide ? within : path).filter((key) => typeof key === "string").join(".");
  const where = isInSlide ? `Slide ${at + 1}` : "The deck";
  const fault = key ? `${where}: “${key}” ${problem}` : `${where} ${problem}`;
  return new TesguinoError("bad-lesson", /[.?]$/.test(fault) ? fault : `${fault}.`);
}

function parse<Schema extends v.GenericSchema>(schema: Schema, given: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, given);
  if (result.success) return result.output;
  // A misspelt key is missing too, but the slip says more.
  const { path = [], message } = result.issues.find(({ expected }) => expected === "never") ?? result.issues[0];
  const route = path.map(({ key }) => key);
  throw deckFault(route, message);
}

/** Checks only the shape, since a deck is saved while it is still being written. */
export const asDeck = (given: unknown): Deck => parse(keys(deck), given);

/** Markdown that shows just this text. */
function asMarkdown(plain: string): string {
  const line = plain.trim().replace(/\s*\n\s*/g, " ");
  return line.replace(/[\\`*_[\]<>$|~#@]|^[-+]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./gi, "\\$&");
}

/** A lesson of version 1 had plain text, and showed every panel and control unless it said otherwise. */
function fromVersion1({ title, steps }: v.InferOutput<typeof version1>): v.InferOutput<typeof file> {
  const slides = steps.map(({ say, show, ask, ...rest }) => ({
    ...rest,
    say: asMarkdown(say),
    show: { panels: ALL, controls: ALL, ...(show.text && { language: "none" }), ...show },
    ...(ask && { ask: { ...ask, because: asMarkdown(ask.because) } }),
  }));
  return { version: VERSION, title, slides };
}

function parseJson(json: string): Record<string, unknown> {
  try {
    return JSON.parse(json) ?? [];
  } catch (error) {
    throw deckFault([], `is not valid JSON: ${(error as Error).message}`);
  }
}

/** `openDeckFile` in web/deck/check.ts also checks what the slides ask of the views. */
export function readDeckFile(json: string): WithDeck {
  const given = parseJson(json);
  if (Number(given.version) > VERSION)
    throw deckFault([], "was made by a newer Tesgüino. Open it there, or update this copy");
  const isVersion1 = given.version === undefined && given.slides === undefined;
  const { version: _, title, slides, ...rest } = isVersion1 ? fromVersion1(parse(version1, given)) : parse(file, given);
  if (slides.length === 0) throw deckFault([], "has no slides");
  const [named = ["sample", "tesguino"], second] = Object.entries(only(rest, () => true));
  if (second) throw deckFault([second[0]], `cannot stand beside “${named[0]}”. A deck has one text`);
  return { ...projectOf(Object.fromEntries([named])), deck: { title, slides } };
}
