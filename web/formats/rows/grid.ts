// Text → rows of cells, whatever separates them.
import Papa from "papaparse";
import { isBlank, isNumeric, wordsIn } from "./cells.ts";
import type { Kind } from "./choices.ts";
import { alignedRows, isQuotedByR, spacedRows } from "./spaces.ts";

export interface Grid {
  /** Empty ones too, so that a row's place is its number in the file. */
  rows: string[][];
  /** A workbook and JSON have none. */
  separator?: string;
  /** The first row is known to be the header. */
  isHeaded?: boolean;
  /** A row with a quotation mark that is never closed. Quotation marks were then taken as they stand. */
  strayQuote?: number;
  /** What its reader changed. */
  note?: string;
}

/** Of equals the first is taken: the one least likely to be mere text. */
const SEPARATORS = ["\t", "|", ";", ","];
const SAMPLE_CHARACTERS = 1 << 17;
const SAMPLE_ROWS = 100;

export const share = <T>(items: T[], test: (item: T) => unknown): number =>
  items.filter((item) => test(item)).length / Math.max(1, items.length);

/** Of equals, the one that came first. */
export function commonest(numbers: number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best), [0, 0])[0];
}

/** A line of dashes, or Markdown's code fence. */
export const isRule = (cell: string): boolean => /^([-:=+\s]*|```\w*\s*)$/.test(cell);

function split(text: string, separator: string, preview = 0): Grid {
  const delimiter = separator || "\0";
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview });
  // A sample may end inside a cell.
  const stray = errors.find(({ code }) => !preview || code !== "MissingQuotes" || text.length < SAMPLE_CHARACTERS);
  if (!stray) return { rows: data, separator };
  const rows = text.split("\n", preview || undefined).map((line) => line.split(delimiter));
  // Files with tabs or bars often leave quotation marks as they are.
  return { rows, separator, ...(/[,;]/.test(separator) && { strayQuote: (stray.row ?? 0) + 1 }) };
}

/** How well a separator divides the sample, or 0 if it is only part of the text. */
function fit(sample: string, separator: string): number {
  const all = split(sample, separator, SAMPLE_ROWS).rows.filter((row) => !row.every(isRule));
  const rows = all.slice(all.findIndex((row) => row.length > 1));
  const divided = rows.filter((row) => row.length > 1);
  if (divided.length * 2 <= rows.length) return 0;
  const width = commonest(divided.map((row) => row.length).reverse());
  const alike = divided.filter((row) => row.length === width);
  const isDecimal = (row: string[]) =>
    row.slice(1).every((cell, at) => /\s[-−]?\d+$/.test(row[at]?.slice(-30) ?? "") && /^\d/.test(cell));
  const isSpaced = (row: string[]) => row.slice(1).every((cell) => /^ |^$/.test(cell));
  if (separator === "," && alike.some(isDecimal) && alike.every((row) => isDecimal(row) || isSpaced(row))) return 0;
  if (/[,;]/.test(separator) && share(divided, isSpaced) > 0.8 && share(divided, (row) => row.some(isNumeric)) < 0.5) {
    // Prose has a space after each comma too, but neither so evenly nor so often.
    const isList =
      width > 2 && alike.length * 2 > all.length && share(divided.flat(), (cell) => wordsIn(cell) <= 2) > 0.8;
    const isEven = alike.length === all.length && all[0]?.every((cell) => wordsIn(cell) <= 2);
    if (!isList && !isEven && divided.every((row) => row.slice(1).some((cell) => cell))) return 0;
  }
  const isTorn = (row: string[]) => row.some((cell) => /[,;|\t]"|"[,;|\t]/.test(cell) && !/^[[{]/.test(cell));
  return divided.length + alike.length / 2 - divided.filter(isTorn).length / 4;
}

function separatorOf(text: string, kind: Kind | undefined): string {
  const isAside = (line: string) => isBlank(line) || (kind !== "counts" && /^(#|: )/.test(line));
  const lines = text.slice(0, SAMPLE_CHARACTERS).split("\n");
  const kept = lines.filter((line) => !isAside(line));
  const corner = kind === "counts" && kept[0]?.match(/^[,;](?=\S)/)?.[0];
  if (corner) return corner;
  if (!kept[0]?.includes("\t") && isQuotedByR(text)) return " ";
  const endsInNumber = (line: string) => /[^,;|\s] +[-−]?[\d.][\d.,]*(e[-+]?\d+)? *$/i.test(line.slice(-60));
  const isSpaced = share(kept.slice(0, SAMPLE_ROWS), endsInNumber) >= 0.5;
  // Among the words of a vocabulary are the separators themselves.
  if (kind === "vectors" && isSpaced) return " ";
  const sample = kept.length > 0 && kind !== "documents" ? kept.join("\n") : lines.join("\n");
  const fits = SEPARATORS.map((separator) => fit(sample.padEnd(Math.min(text.length, SAMPLE_CHARACTERS)), separator));
  const best = Math.max(...fits);
  if (best > 0) return SEPARATORS[fits.indexOf(best)] ?? "";
  return kind === "documents" || (!kind && !isSpaced) ? "" : " ";
}

/** Without a `kind`, spaces separate only where numbers follow them. */
export function gridOf(raw: string, kind?: Kind, chosen?: string): Grid {
  const whole = raw.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const [hint = "", declared] = whole.match(/^"?sep=(.)"?(?=[,;\t]*\n)[,;\t]*/) ?? [];
  const text = whole.slice(hint.length);
  const separator = chosen ?? declared ?? separatorOf(text, kind);
  if (separator === " ") return { separator, rows: kind === "counts" ? alignedRows(text) : spacedRows(text, kind) };
  const grid = split(text, separator);
  const plain = (cell: string) => cell.trim().replace(/^\*\*(.*)\*\*$/, "$1");
  return separator === "|"
    ? {
        ...grid,
        rows: grid.rows.map((row) => row.slice(0, row.length > 1 && isBlank(row.at(-1)) ? -1 : undefined).map(plain)),
      }
    : grid;
}

/** Reads back exactly, given its separator. */
export const asCsv = (rows: (string | number)[][]): string => `${Papa.unparse(rows, { newline: "\n" })}\n`;
