// Files and the user's choices → what they hold, and how that was decided. The preview and `open()` both come here.
import type { Named, ReaderChoices } from "../../formats/format.ts";
import { type Choices, type Kind, listed, type Reading, Unreadable } from "../../formats/rows/choices.ts";
import { MOST_TABLE_BYTES, tableTooLarge } from "../../formats/rows/counts.ts";
import { type Grid, gridOf, share } from "../../formats/rows/grid.ts";
import { kindOf } from "../../formats/rows/kind.ts";
import { sheetOf } from "../../formats/rows/sheet.ts";
import { tableText } from "../../formats/rows/table-text.ts";
import { TEST_KINDS } from "../../formats/rows/test-roles.ts";
import { testTooLarge } from "../../formats/rows/tests.ts";
import { decodingNote } from "../../formats/text/encodings.ts";
import { UTF8 } from "../../formats/text/utf8.ts";
import type { TestKind } from "../../generated/engine/engine.js";
import type { JobOptions, TextFile } from "../protocol.ts";
import type { SourceSpec } from "../source.ts";
import { type Intake, type Part, readFiles } from "./files.ts";
import { asCounts, asDocuments, asTest, asVectors, attempt, type ReadRows } from "./readings.ts";

export type AllChoices = Choices & ReaderChoices;

/** What the files were given as. On the page, a source may turn out to be text, counts or vectors. */
export interface Purpose {
  as: "source" | "text" | "counts" | "vectors" | "test";
  /** For a test file that could be of two kinds. */
  expected?: TestKind;
}

/** The first file of rows speaks for `sheet` and `columns`. */
export interface Interpreted extends ReadRows {
  parts: Part[];
  readings: Reading[];
  /** A sentence for each file that was left out. */
  failures: string[];
}

const HEAD_BYTES = 1 << 17;
const WHICH_KIND = { question: "Are these documents, counts or vectors?", remedy: "" };

const sizeOf = ({ grid }: Part) =>
  grid?.rows
    .slice(0, 5000)
    .reduce((sum, row) => sum + row.reduce((sum, cell) => sum + ((cell && 8 + cell.length) || 0), 0), 0) ?? 0;

/** A workbook's first sheet of any size, which a cover sheet is not, and for documents any others like it. */
function chosenSheets(parts: Part[], { sheet: chosen }: Choices, kind: Kind | undefined): Part[] {
  const books = new Map<string, Part[]>();
  for (const part of parts)
    if (part.sheet !== undefined && !books.get(part.name)?.push(part)) books.set(part.name, [part]);
  const kept = new Set<Part>();
  for (const [name, sheets] of books) {
    const names = sheets.map(({ sheet = "" }) => sheet);
    const missing = [chosen ?? []].flat().find((wanted) => !names.includes(wanted));
    if (missing !== undefined)
      throw new Unreadable("unreadable-file", `“${name}” has no sheet “${missing}”. It has ${listed(names, 20)}.`);
    const tables = sheets.map((part) => {
      const sheet = sheetOf({ ...part.grid, rows: part.grid?.rows.slice(0, 200) ?? [] });
      const isCover =
        sheet.rows.length < 10 && (!sheet.header || /cover|read ?me|about|notes|info|contents/i.test(part.sheet ?? ""));
      return { part, isCover, size: sizeOf(part), headings: sheet.header?.cells.join("\t").trim() };
    });
    const data = tables.some(({ isCover }) => !isCover) ? tables.filter(({ isCover }) => !isCover) : tables;
    const largest = Math.max(...data.map(({ size }) => size));
    const main = data.find(({ size }) => size * 2 >= largest);
    const joins = kind === undefined || kind === "documents";
    for (const { part, headings } of tables) {
      const isGuessed = part === main?.part || (joins && headings !== undefined && headings === main?.headings);
      if (chosen === undefined ? isGuessed : [chosen].flat().includes(part.sheet ?? "")) kept.add(part);
    }
  }
  return parts.filter((part) => part.sheet === undefined || kept.has(part));
}

/** A .txt file has rows if tabs divide them evenly, or if they are words and their counts. */
async function rowsInText({ text }: Part): Promise<Grid | undefined> {
  const grid = gridOf(await text.slice(0, HEAD_BYTES).text());
  const rows = grid.rows.slice(0, 200).filter((row) => row.some((cell) => cell.trim()));
  const isEven = share(rows, (row) => row.length > 1 && row.length === rows[1]?.length && row[0]?.trim()) >= 0.6;
  if (rows.length < 2 || !isEven) return undefined;
  return grid.separator === "\t" || kindOf(sheetOf(grid)).kind !== "documents" ? grid : undefined;
}

async function guessKind(parts: Part[]): Promise<{ kind: Kind; isSure: boolean }> {
  const [only] = parts;
  if (!only || parts.some(({ name }) => name !== only.name))
    return { kind: parts.some(({ grid }) => grid) ? "documents" : "text", isSure: true };
  const grid = only.grid ?? (only.format === "text" ? await rowsInText(only) : undefined);
  if (!grid) return { kind: "text", isSure: true };
  const found = kindOf(sheetOf({ ...grid, rows: grid.rows.slice(0, 2000) }));
  return { ...found, isSure: found.isSure || found.kind === "documents" };
}

/** Delimited text is split again if its separator was chosen, or if its kind says more about it than was known. */
async function gridFor(part: Part, kind: Kind, { separator }: Choices): Promise<() => Grid> {
  const { grid, text } = part;
  const isTooLarge = kind !== "documents" && text.size > MOST_TABLE_BYTES;
  const isSplit =
    grid &&
    (grid.separator === undefined || (kind === "documents" && separator === undefined && grid.separator !== " "));
  const whole = isSplit || isTooLarge ? "" : await text.text();
  return () => {
    if (isTooLarge && kind === "vectors")
      throw new Unreadable(
        "too-large",
        "Vectors whose rows or columns are chosen can be at most 20 MB. Save them as CSV, with the word first.",
      );
    if (isTooLarge) throw kind === "counts" ? tableTooLarge() : testTooLarge();
    return isSplit ? grid : gridOf(whole, kind, separator);
  };
}

function readingOf({ name, sheet, decoding }: Part, found?: ReadRows): Reading {
  const how = found?.sheet && {
    separator: found.sheet.grid.separator,
    header: found.sheet.header?.line ?? false,
    columns: found.columns,
  };
  const reading = { name, kind: found?.kind ?? "text", sheet, encoding: decoding?.encoding, ...how };
  return Object.fromEntries(Object.entries(reading).filter(([, value]) => value !== undefined)) as unknown as Reading;
}

async function interpret(intake: Intake, { as, expected }: Purpose, given: AllChoices): Promise<Interpreted> {
  const choices = { ...given, header: given.header ?? given.columns?.header };
  const stated = {
    source: choices.kind,
    text: choices.kind,
    counts: "counts",
    vectors: "vectors",
    test: choices.kind ?? expected ?? "pairs",
  }[as] as Kind | undefined;
  const kept = chosenSheets(intake.parts, choices, stated);
  const hasRows = kept.some(({ grid }) => grid);
  const { kind, isSure } = stated
    ? { kind: stated, isSure: true }
    : as === "text"
      ? { kind: (hasRows ? "documents" : "text") as Kind, isSure: true }
      : await guessKind(kept);
  const isText = kind === "text" || kind === "documents";
  const parts = isText ? kept : kept.slice(0, 1);
  const failures = [...intake.failures];
  const readings: Reading[] = [];
  const notes: string[] = [];
  const files: TextFile[][] = [];
  let first: ReadRows | undefined;
  for (const part of parts) {
    const name = part.sheet !== undefined && intake.parts.length > 1 ? `${part.name}: ${part.sheet}` : part.name;
    const decoded = part.decoding && decodingNote(name, part.decoding);
    if (decoded) notes.push(decoded);
    if (kind === "text" || (kind === "documents" && hasRows && !part.grid)) {
      files.push([{ name, text: part.text, fields: part.fields }]);
      readings.push(readingOf(part));
      continue;
    }
    const grid = await gridFor(part, kind, choices);
    const found = attempt(kind, (found) => {
      if (kind === "documents") asDocuments(found, grid(), choices, parts.length > 1 ? name : "");
      else if (kind === "counts") asCounts(found, grid(), choices);
      else if (kind === "vectors") asVectors(found, grid(), choices);
      else asTest(found, grid(), choices, expected);
    });
    first ??= found;
    readings.push(readingOf(part, found));
    files.push(found.files?.map((file) => ({ ...file, fields: { ...part.fields, ...file.fields } })) ?? []);
    if (found.notes.length > 0)
      notes.push(...(parts.length > 1 ? [`“${name}”: ${found.notes.join(" ")}`] : found.notes));
    if (found.problem && parts.length > 1) failures.push(`“${name}” could not be read. ${found.problem.message}`);
  }
  const unread = intake.parts.filter((part) => part.sheet !== undefined && !parts.includes(part));
  if (unread.length > 0 && choices.sheet === undefined) {
    const names = listed(unread.map(({ sheet = "" }) => sheet));
    notes.push(unread.length > 1 ? `The sheets ${names} were left out.` : `The sheet ${names} was left out.`);
  }
  const nothing =
    parts.length === 0 &&
    new Unreadable("unreadable-file", failures.slice(0, 3).join(" ") || "There are no files there.");
  return {
    kind,
    columns: {},
    ...first,
    ...(!isSure && { doubt: WHICH_KIND }),
    problem: nothing || (parts.length > 1 ? undefined : first?.problem),
    files: isText ? files.flat() : undefined,
    parts: intake.parts,
    readings,
    notes,
    failures,
  };
}

/** Text that was typed needs no worker to read it. */
function typed(files: Named[]): Intake | undefined {
  if (files.some(({ bytes }) => bytes.type !== UTF8.type)) return undefined;
  return { parts: files.map(({ name, bytes }) => ({ name, format: "text", text: bytes })), failures: [] };
}

export type Interpreter = (choices: AllChoices, job?: JobOptions) => Promise<Interpreted>;

/** Reads the files once for each encoding, however often the other choices change. */
export function interpreterOf(files: Named[], purpose: Purpose, failures: string[] = []): Interpreter {
  let last: { key: string; intake: Intake } | undefined;
  return async (choices, job = {}) => {
    const { encoding, conllu, kind, header, separator } = choices;
    const kinds: string[] = purpose.as === "test" ? TEST_KINDS : ["text", "documents", "counts", "vectors"];
    const wrong = (what: string) => new Unreadable("bad-setting", what);
    if (kind !== undefined && !kinds.includes(kind)) throw wrong(`kind must be one of ${kinds.join(", ")}.`);
    if (typeof (header ?? true) !== "boolean" && !Number.isInteger(header))
      throw wrong("header must be a row’s number, or false.");
    if (separator !== undefined && !/^[^"\r\n]?$/.test(separator)) throw wrong("separator must be one character.");
    const key = `${encoding} ${conllu}`;
    if (last?.key !== key) last = { key, intake: typed(files) ?? (await readFiles(files, job, { encoding, conllu })) };
    return interpret({ ...last.intake, failures: [...failures, ...last.intake.failures] }, purpose, choices);
  };
}

export function sourceOf({ files, counts, vectors }: Interpreted): SourceSpec {
  if (!counts) return vectors === undefined ? { text: files ?? [] } : { vectors };
  const { words, contexts } = counts;
  const rows = words.map((_, row) => [...counts.counts.subarray(row * contexts.length, (row + 1) * contexts.length)]);
  return { table: tableText({ words, contexts, counts: rows }) };
}
