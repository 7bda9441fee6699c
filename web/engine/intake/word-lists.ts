// The user's own stop list or list of lemmas, from a file in any of the shapes in which they are published.
import { notLoaded, TesguinoError } from "../errors.ts";
import type { TextOrBytes } from "../source.ts";

export interface LemmaList {
  /** The forms of each lemma. */
  forms: Map<string, string[]>;
  /** Which of two unnamed columns was taken to hold the lemmas, from 0. */
  guessed?: number;
}

type Pair = [form: string, lemma: string];

const WORD_COLUMN = /^(stop[ _-]?)?(word|term)s?$/i;
const FORM_COLUMN = /^((word[ _-]?)?form|word|token|term)s?$/i;
const LEMMA_COLUMN = /^(lemmas?|lemmata|lemme|lema|base|headword)$/i;

const refusal = (message: string) => new TesguinoError("bad-file", message);

const textOf = async (file: TextOrBytes) => (await import("./read.ts").catch(notLoaded)).readWhole(file);

function parseJson(text: string): object | undefined {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Without comments, which start with # or, in Snowball's lists, with |. */
async function rowsOf(text: string): Promise<string[][]> {
  const { gridOf } = await import("../../formats/rows/grid.ts").catch(notLoaded);
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^\s*[#;].*|\|.*|\s#\s.*/, "").replace(/^ +| +$/g, ""));
  // One list may mix its separators.
  const { rows } = gridOf(
    lines.map((line) => line.replace(/[\t,;]/.test(line) ? /[\t;]/g : /\s+/g, ",")).join("\n"),
    "documents",
    ",",
  );
  const bare = (cell: string) => cell.trim().replace(/^"(.*)"$|^'(.+)'$/, "$1$2");
  return rows.map((cells) => cells.map(bare)).filter((cells) => cells.some(Boolean));
}

export async function readStopList(file: TextOrBytes): Promise<string[]> {
  const text = await textOf(file);
  const json = parseJson(text);
  const rows = json ? [Object.values(json).flat()] : await rowsOf(text);
  const column = rows.length > 1 ? (rows[0]?.findIndex((cell) => WORD_COLUMN.test(cell)) ?? -1) : -1;
  const cells = column < 0 ? rows.flat() : rows.slice(1).map((row) => row[column]);
  const words = cells.flatMap((cell) => (typeof cell === "string" ? (cell.match(/[^\s,]+/g) ?? []) : []));
  if (words.length === 0) throw refusal("The stop list has no words. Put one on each line.");
  return [...new Set(words)];
}

/** Several forms share a lemma. Where that does not tell, a lemma is usually the shorter. */
function likelyLemmaColumn(rows: string[][]): number {
  const excess = (measure: (cells: string[]) => number) =>
    measure(rows.map(([first = ""]) => first)) - measure(rows.map(([, second = ""]) => second));
  return (excess((cells) => new Set(cells).size) || excess((cells) => cells.join("").length)) < 0 ? 0 : 1;
}

const withLemma = (lemma: string, forms: unknown[]) => forms.map((form): Pair => [String(form), lemma]);

function pairsOfJson(json: object): Pair[] {
  if (Array.isArray(json)) return [];
  return Object.entries(json).flatMap(([key, value]): Pair[] => {
    if (Array.isArray(value)) return withLemma(key, value);
    return typeof value === "string" ? [[key, value]] : [];
  });
}

async function pairsOfText(text: string, lemmaColumn?: number): Promise<{ pairs: Pair[]; guessed?: number }> {
  // AntConc writes go -> goes, went.
  const hasArrows = /->|=>|→/.test(text);
  const rows = await rowsOf(text.replace(/->|=>|→/g, "\t"));
  const [form = -1, lemma = -1] = [FORM_COLUMN, LEMMA_COLUMN].map((name) =>
    rows[0]?.findIndex((cell) => name.test(cell)),
  );
  const inColumns = (some: string[][], form: number, lemma: number) =>
    some.map((row): Pair => [row[form] ?? "", row[lemma] ?? ""]);
  if (form >= 0 && lemma >= 0) return { pairs: inColumns(rows.slice(1), form, lemma) };
  const filled = rows.map((row) => row.filter(Boolean)).filter((row) => row.length > 1);
  if (filled.every((row) => row.length === 2)) {
    const guessed = lemmaColumn ?? likelyLemmaColumn(filled);
    return { pairs: inColumns(filled, 1 - guessed, guessed), guessed };
  }
  if (!hasArrows && filled.length > 4 && filled.every((row) => row.length === filled[0]?.length))
    throw refusal(
      "The list of lemmas has several columns. Add a first line that names two of them “form” and “lemma”.",
    );
  return { pairs: filled.flatMap(([lemma = "", ...forms]) => withLemma(lemma, forms)) };
}

export async function readLemmas(file: TextOrBytes, lemmaColumn?: number): Promise<LemmaList> {
  const text = await textOf(file);
  const json = parseJson(text);
  const { pairs, guessed } = json ? { pairs: pairsOfJson(json) } : await pairsOfText(text, lemmaColumn);
  const forms = new Map<string, string[]>();
  const seen = new Set<string>();
  // A cell may list several forms.
  for (const [form, lemma] of pairs.flatMap(([cell, lemma]) => withLemma(lemma, cell.split(/,\s*/)))) {
    // No token has a space in it, and a form that is listed twice keeps its first lemma.
    if (!form || !lemma || /\s/.test(form + lemma) || seen.has(form)) continue;
    seen.add(form);
    if (!forms.has(lemma)) forms.set(lemma, []);
    forms.get(lemma)?.push(form);
  }
  if (forms.size === 0)
    throw refusal("The list of lemmas has no pairs. Put a form and its lemma on each line, as “went,go”.");
  return { forms, guessed };
}

/** As the `lemmas` setting holds it. */
export function asSetting({ forms }: LemmaList, isWanted: (form: string) => boolean = () => true): string[] {
  const items = [...forms].map(([lemma, all]) => [lemma, ...all.filter(isWanted)]);
  return items.filter((item) => item.length > 1).map((item) => item.join(" "));
}

/** Shows which way round the list was read. */
export function howRead({ forms }: LemmaList): string {
  const pairs = [...forms].slice(0, 100).flatMap(([lemma, all]) => withLemma(lemma, all));
  const [form, lemma] = pairs.find(([form, lemma]) => form !== lemma) ?? pairs[0] ?? [];
  return `The list counts “${form}” as “${lemma}”, and so on.`;
}

const isBytes = (given: unknown): given is TextOrBytes =>
  given instanceof Blob ||
  ArrayBuffer.isView(given) ||
  Object.prototype.toString.call(given) === "[object ArrayBuffer]";

/** `open()`'s two lists, of those that came as files. */
export async function readWordLists({ stopWords, lemmas }: { stopWords?: unknown; lemmas?: unknown }) {
  const isFile = isBytes(lemmas) || (typeof lemmas === "string" && lemmas !== "none");
  const file = lemmas?.constructor === Object ? JSON.stringify(lemmas) : isFile ? lemmas : undefined;
  const list = file === undefined ? undefined : await readLemmas(file);
  return {
    lists: {
      stopWords: isBytes(stopWords) ? await readStopList(stopWords) : undefined,
      lemmas: list && asSetting(list),
    },
    notes:
      list?.guessed === undefined ? [] : [`${howRead(list)} If that is backwards, name its columns form and lemma.`],
  };
}
