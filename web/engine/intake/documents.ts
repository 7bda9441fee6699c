// A sheet's rows as documents.
import type { TextFile } from "../protocol.ts";
import type { Intake, Part } from "./files.ts";

/** Columns by their headings. Null means none, and undefined means a guess. */
export interface Columns {
  text?: string;
  label?: string | null;
  date?: string | null;
  /** False if the first row is data. The columns are then called "column 1" and so on. */
  header?: boolean;
}

export interface Sheet {
  headings: string[];
  rows: string[][];
}

const SAMPLED_ROWS = 500;
const filled = (row: string[]) => row.filter((cell) => cell.trim() !== "").length;
const isNumber = (cell: string) => /^[-−+]?[\d.,' ]+(e[-+]?\d+)?$/i.test(cell.trim());

/** Without empty rows, and without the titles above the header, which are narrower than it. */
export function sheetOf({ rows: all = [] }: Part, hasHeader = true): Sheet {
  const rows = all.filter(filled);
  const widest = Math.max(0, ...rows.slice(0, 20).map(filled));
  const start = Math.max(
    0,
    rows.findIndex((row) => filled(row) >= Math.max(Math.min(widest, 2), widest - 1)),
  );
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const heading = (_: unknown, at: number) => (hasHeader && rows[start]?.[at]?.trim()) || `column ${at + 1}`;
  const headings = Array.from({ length: width }, heading).map((name, at, names) =>
    names.indexOf(name) < at ? `${name} (column ${at + 1})` : name,
  );
  return { headings, rows: rows.slice(start + Number(hasHeader)) };
}

/** Words down the side, and next to nothing but numbers in the rest. */
export function holdsCounts(part: Part): boolean {
  const rows = sheetOf(part).rows.slice(0, SAMPLED_ROWS);
  const cells = rows.flatMap((row) => row.filter((cell) => cell.trim()).slice(1));
  const words = rows.reduce(
    (sum, row) =>
      sum +
      (row
        .find((cell) => cell.trim())
        ?.trim()
        .split(/\s+/).length ?? 0),
    0,
  );
  return (
    part.format !== "jsonl" &&
    cells.length > 0 &&
    cells.filter(isNumber).length >= 0.7 * cells.length &&
    words <= 3 * rows.length
  );
}

/** Only the year is needed, so whether the day or the month comes first does not matter. */
function yearOf(cell: string): string | undefined {
  const stamp = cell.trim().match(/^(\d{10})(\d{3})?$/)?.[1];
  if (stamp) return String(new Date(1000 * Number(stamp)).getUTCFullYear());
  // A spreadsheet's count of days.
  if (/^[1-6]\d{4}(\.\d+)?$/.test(cell.trim()))
    return String(new Date(Date.UTC(1899, 11, 30 + Number(cell))).getUTCFullYear());
  return cell.match(/(?<!\d)(1\d{3}|2[01]\d\d)(?:[01]\d[0-3]\d)?(?!\d)/)?.[1];
}

export function guessColumns({ headings, rows }: Sheet): Columns {
  const columns = headings.map((name, at) => {
    const cells = rows
      .slice(0, SAMPLED_ROWS)
      .map((row) => row[at] ?? "")
      .filter((cell) => cell.trim());
    const share = (test: (cell: string) => unknown) => cells.filter(test).length / Math.max(1, cells.length);
    const isDate =
      share((cell) => cell.length < 40 && yearOf(cell)) > 0.8 &&
      (/date|year|time|jahr|fecha|año|日期/i.test(name) || share((cell) => /\d[-/.]\d+[-/.]\d/.test(cell)) > 0.8);
    return { name, isDate, letters: cells.join(" ").replace(/\S{40,}|[^\p{L}]/gu, "").length };
  });
  const text = columns.filter(({ isDate }) => !isDate).toSorted((a, b) => b.letters - a.letters)[0]?.name;
  const label = headings.find((name) => name !== text && /^(title|name|label|headline)$/i.test(name));
  return { text, label: label ?? null, date: columns.find(({ isDate }) => isDate)?.name ?? null };
}

/** Rows with the same label and year make one document. A name begins with its year, for `change` to find. */
function documentsIn(part: Part, chosen: Columns, prefix: string, notes: string[]): TextFile[] {
  const sheet = sheetOf(part, chosen.header);
  if (sheet.headings.length === 0) throw new Error(`“${part.name}” is empty.`);
  const given = Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== undefined));
  const { text, label, date }: Columns = { ...guessColumns(sheet), ...given };
  const missing = [text, label, date].find((name) => typeof name === "string" && !sheet.headings.includes(name));
  if (missing || !text)
    throw new Error(
      `“${part.name}” has no column “${missing ?? "text"}”. Its columns are ${sheet.headings.join(", ")}.`,
    );
  const [textAt = 0, labelAt = -1, dateAt = -1] = [text, label, date].map((name) => sheet.headings.indexOf(name ?? ""));
  const documents = new Map<string, string[]>();
  let undated = 0;
  for (const [at, row] of sheet.rows.entries()) {
    if (!row[textAt]?.trim()) continue;
    const year = yearOf(row[dateAt] ?? "");
    undated += Number(dateAt >= 0 && !year);
    const name = [year, prefix, row[labelAt]?.trim().replace(/\s+/g, " ") || `row ${at + 1}`]
      .filter(Boolean)
      .join(", ");
    if (!documents.get(name)?.push(row[textAt])) documents.set(name, [row[textAt]]);
  }
  const roles = [`the text is in “${text}”`, label && `labels in “${label}”`, date && `dates in “${date}”`].filter(
    Boolean,
  );
  notes.push(
    `In “${part.name}”, ${roles.join(", ")}.${undated > 0 ? ` Rows with no four-digit year: ${undated}.` : ""}`,
  );
  return [...documents].map(([name, texts]) => ({ name, text: texts.join("\n\n") }));
}

/** Every part as one document or, if it is a sheet, as many. `notes` says how sheets were read. */
export function documentsOf(
  { parts, failures }: Intake,
  columns: Columns = {},
): { files: TextFile[]; notes: string[]; failures: string[] } {
  const notes: string[] = [];
  const failed = [...failures];
  const files = parts.flatMap((part): TextFile[] => {
    try {
      return part.rows
        ? documentsIn(part, columns, parts.length > 1 ? part.name : "", notes)
        : [{ name: part.name, text: part.text, fields: part.fields }];
    } catch (error) {
      failed.push((error as Error).message);
      return [];
    }
  });
  return { files, notes, failures: failed };
}
