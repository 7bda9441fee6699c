// Tells the formats of vectors apart by their first lines, whatever the file is called. The engine reads the rest.
import type { VectorLayout } from "../../generated/engine/engine.js";
import { decimal, isBlank, isNumeric } from "../rows/cells.ts";
import { listed, Unreadable } from "../rows/choices.ts";
import { wordColumn } from "../rows/counts.ts";
import { asCsv, commonest, gridOf } from "../rows/grid.ts";
import { extent } from "../rows/header.ts";
import { NAMES } from "../rows/names.ts";
import { type Column, type Sheet, sheetOf } from "../rows/sheet.ts";
import { isQuotedByR } from "../rows/spaces.ts";
import { HEAD_BYTES } from "./stream.ts";

const MOST_DIMENSIONS = 8192;
const MOST_TITLE_LINES = 6;
const SAMPLE_LINES = 60;
const AS_TEXT = "save_word2vec_format(“vectors.txt”)";

/** By their first bytes, as Latin-1. */
const SAVED_MODELS: [RegExp, string][] = [
  [
    /^\x93NUMPY/,
    `is a NumPy array, which has no words. Put it in gensim’s KeyedVectors with its words, and call ${AS_TEXT}.`,
  ],
  [/^\xba\cV\x4f\x2f/, "is a fastText model. Give the .vec file that comes with it."],
  [/^\x80[\cB-\cE]/, `is a Python pickle, as gensim’s .kv and .model files are. Load it there, and call ${AS_TEXT}.`],
];
const OTHER_FILES: [RegExp, string][] = [
  [
    /^\s*<(!doctype|html|head|body|\?xml)/i,
    "is a web page. The download may have needed a click: get the file itself.",
  ],
  [/^version https:\S+git-lfs/, "is only a Git LFS pointer. Run git lfs pull, or download the file itself."],
  [/^(PK\cC\cD|\xfd7zXZ|BZh[1-9]1AY|7z\xbc\xaf)/, "is an archive. Unpack it, and give the file of vectors in it."],
  [/^(PAR1|\x89HDF|.{4}\0{4}\{")/s, "is in Parquet, HDF5 or safetensors. Save the words and their numbers as CSV."],
];

const fault = (line: number, problem: string) =>
  new Unreadable("bad-vectors", `Line ${line} of the vector file ${problem}`);
const problemOf = (head: Uint8Array, formats: [RegExp, string][]) =>
  formats.find(([mark]) => mark.test(String.fromCharCode(...head.subarray(0, 64))))?.[1];
export const isSavedModel = (head: Uint8Array): boolean => problemOf(head, SAVED_MODELS) !== undefined;

export interface VectorRoles {
  /** A Projector's numbers have none. */
  word?: Column;
  numbers: Column[];
}

/** The numbers are the longest run of columns that are not named as something else. */
export function vectorRoles(sheet: Sheet, chosen?: string, hasWords = true): VectorRoles {
  const found = hasWords ? wordColumn(sheet, chosen) : undefined;
  const first = sheet.rows[0];
  const isCoordinate =
    found &&
    first &&
    !chosen &&
    found.holds === "numbers" &&
    isNumeric(first.cells[found.at]) &&
    /\d\.\d/.test(first.cells[found.at] ?? "");
  const word = isCoordinate ? undefined : found;
  const widths = sheet.rows.slice(0, SAMPLE_LINES).map(extent);
  const end = Math.max(
    commonest(widths),
    (sheet.columns.findLast(({ heading, holds }) => heading && holds === "numbers")?.at ?? 0) + 1,
  );
  const runs: Column[][] = [[]];
  for (const column of sheet.columns.filter(({ at }) => at < end)) {
    const isAside = column === word || column.isIndex || NAMES.aside(column.heading);
    const isText = column.holds === "text" && (column.heading !== "" || !runs.at(-1)?.length || column.at === end - 1);
    if (isAside || isText || column.holds === "dates") runs.push([]);
    else runs.at(-1)?.push(column);
  }
  return { word, numbers: runs.reduce((best, run) => (run.length > best.length ? run : best)) };
}

export function leftOutOf({ columns }: Sheet, { word, numbers }: VectorRoles): string[] {
  const used = new Set([word, ...numbers]);
  const names = columns
    .filter((column) => !used.has(column) && (column.heading || column.isIndex))
    .map(({ name }) => name);
  return names.length > 0 ? [`${listed(names)} ${names.length > 1 ? "are" : "is"} no part of the vectors.`] : [];
}

function check({ word, numbers }: VectorRoles, line: number, hasWords: boolean): void {
  if (numbers.length === 0)
    throw fault(line, "is not a word and its numbers. Use word2vec text or binary, GloVe, .vec, CSV or Projector TSV.");
  if (hasWords && !word) throw fault(line, "has numbers but no word. Give its file of labels together with it.");
  checkDimensions(numbers.length, line);
}

function checkDimensions(dimensions: number, line: number): void {
  if (dimensions < 1 || dimensions > MOST_DIMENSIONS)
    throw fault(line, `asks for ${dimensions} dimensions. It must be from 1 to ${MOST_DIMENSIONS}.`);
}

/** A workbook, JSON, or a file whose columns were chosen, in the form that the engine reads. */
export function vectorsAsText(sheet: Sheet, roles: VectorRoles): string {
  check(roles, sheet.rows[0]?.line ?? 1, true);
  const rows = sheet.rows.map(({ line, cells }) => {
    const numberAt = ({ at }: Column) => {
      if (Number.isFinite(decimal(cells[at]))) return decimal(cells[at]);
      throw fault(
        line,
        `has ${isBlank(cells[at]) ? "a blank" : `“${cells[at]?.slice(0, 24)}”`} where a number should be. Correct it.`,
      );
    };
    const word = cells[roles.word?.at ?? 0]?.trim().replace(/[\r\n]/g, " ");
    if (!word) throw fault(line, "has numbers but no word. Name it, or remove the line.");
    return [word, ...roles.numbers.map(numberAt)];
  });
  return asCsv([["", ...roles.numbers.keys()], ...rows]);
}

/** The first lines that are whole. */
export function linesOf(head: Uint8Array): string[] {
  const lines = new TextDecoder().decode(head).split(head.includes(10) ? "\n" : "\r");
  return lines
    .slice(0, Math.min(SAMPLE_LINES, head.length < HEAD_BYTES ? lines.length : lines.length - 1 || 1))
    .map((line) => line.replaceAll("\r", ""));
}

/** word2vec's header: the number of words and of dimensions. */
export function promiseIn(lines: string[]): { line: number; rows: number; dimensions: number } | undefined {
  for (const [at, line] of lines.entries()) {
    const [, rows, dimensions] = line.slice(0, 2000).match(/^[ "]*(\d+)[\s,;"]+(\d+)[\s,;"]*$/) ?? [];
    if (rows) return { line: at + 1, rows: Number(rows), dimensions: Number(dimensions) };
    if (at > 2 * MOST_TITLE_LINES || /[\s,;][-−]?[\d.]+[\s,;]*$/.test(line.slice(-40))) return undefined;
  }
  return undefined;
}

export interface FoundLayout {
  layout: VectorLayout;
  /** Absent under word2vec's header, which leaves nothing to guess. */
  sheet?: Sheet;
  roles?: VectorRoles;
}

export function layoutOf(head: Uint8Array, hasWords = true): FoundLayout {
  const problem = problemOf(head, [...SAVED_MODELS, ...OTHER_FILES]);
  if (problem) throw new Unreadable("bad-vectors", `The vector file ${problem}`);
  const lineEnd = head.includes(10) ? 10 : 13;
  const lines = linesOf(head);
  if (lines.every(isBlank))
    throw new Unreadable(
      "bad-vectors",
      "The vector file is empty. It should have a word and its numbers on each line.",
    );
  const below = (linesAbove: number) => {
    let start = head[0] === 0xef && head[1] === 0xbb ? 3 : 0;
    for (let line = 0; line < linesAbove; line++) start = head.indexOf(lineEnd, start) + 1 || head.length;
    return { lineEnd, linesAbove, start };
  };
  const promise = hasWords ? promiseIn(lines) : undefined;
  const text = lines.slice(promise?.line).join("\n");
  const grid = gridOf(text, "vectors");
  const isSpaced = /[ \t]/.test(grid.separator ?? "");
  const isQuoted = !isSpaced || isQuotedByR(text);
  const plain = (dimensions: number) => ({
    separator: (isSpaced ? " " : (grid.separator ?? "")).charCodeAt(0),
    isQuoted,
    dimensions,
    width: dimensions + Number(hasWords),
    word: hasWords ? 0 : undefined,
    numbers: Number(hasWords),
  });
  if (promise) {
    const { line, rows, dimensions } = promise;
    checkDimensions(dimensions, line);
    const place = below(line);
    // Text, unless the first word's numbers are not even characters.
    const numbers =
      grid.rows
        .find((row) => !row.every(isBlank))
        ?.slice(1)
        .filter(isNumeric).length ?? 0;
    const from = head.indexOf(32, place.start);
    const isOdd = (byte: number) => byte > 126 || (byte < 32 && ![9, 10, 12, 13].includes(byte));
    const isBinary =
      numbers < Math.min(dimensions, 4) && from >= 0 && head.subarray(from, from + 4 * dimensions + 1).some(isOdd);
    return { layout: { ...plain(dimensions), ...place, rows, isBinary } };
  }
  const sheet = sheetOf(grid);
  const roles = vectorRoles(sheet, undefined, hasWords);
  const first = sheet.rows[0]?.line ?? sheet.header?.line ?? 1;
  check(roles, roles.numbers.length > 0 ? first : lines.findIndex((line) => !isBlank(line)) + 1, hasWords);
  const { word, numbers } = roles;
  const isPlain =
    sheet.columns.every(
      (column) =>
        column === word ||
        numbers.includes(column) ||
        !(
          column.heading ||
          column.isIndex ||
          (column.holds === "text" && sheet.rows.every(({ cells }) => cells[column.at]))
        ),
    ) &&
    (word?.at ?? -1) < (numbers[0]?.at ?? 0) &&
    (isSpaced || numbers[0]?.at === Number(hasWords));
  const placed = {
    separator: grid.separator?.charCodeAt(0) ?? 32,
    width: Math.max(
      commonest(sheet.rows.map(extent)),
      (sheet.columns.at(-1)?.at ?? 0) + 1,
      sheet.header ? extent(sheet.header) : 0,
    ),
    word: word?.at,
    numbers: numbers[0]?.at ?? 0,
  };
  const hasMargin =
    sheet.header !== undefined && extent(sheet.header) > (sheet.columns.at(-1)?.at ?? 0) + 1 && !isSpaced;
  const layout = {
    ...plain(numbers.length),
    ...((!isPlain || hasMargin) && placed),
    ...below(first - 1),
    rows: undefined,
    isBinary: false,
  };
  return { layout, sheet, roles };
}

/** A Projector's labels: one column has no header, and several have one. */
export function projectorLabels(text: string): string[] {
  const rows = text
    .replace(/^\ufeff/, "")
    .split(/[\r\n]+/)
    .filter(Boolean)
    .map((line) => line.split("\t"));
  if ((rows[0]?.length ?? 0) < 2) return rows.map(([label = ""]) => label);
  const { columns } = sheetOf({ rows: rows.slice(0, 500), isHeaded: true });
  const { at = 0 } =
    columns.find(({ heading }) => NAMES.word(heading) || /^label$/i.test(heading)) ??
    columns.find(({ holds }) => holds === "text") ??
    {};
  return rows.slice(1).map((row) => row[at] ?? "");
}

export function holdsOnlyNumbers(head: Uint8Array): boolean {
  const cells =
    linesOf(head)
      .find((line) => !isBlank(line))
      ?.trim()
      .split(/[\t ]+/) ?? [];
  return cells.length > 1 && cells.every(isNumeric);
}
