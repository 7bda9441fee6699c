// Rows of cells → a header, columns and data, without titles and totals. Every kind of file starts from this.
import { amountIn, isBlank, isDate, isMissing, isNumeric, isWhole } from "./cells.ts";
import { listed, Unreadable } from "./choices.ts";
import { type Grid, isRule } from "./grid.ts";
import { findTop, headingsOf, type Row, type Telling } from "./header.ts";
import { isTotal, NAMES } from "./names.ts";

export interface Column {
  /** Never empty, and never repeated. */
  name: string;
  /** As the header has it. */
  heading: string;
  /** Its place among a row's cells. */
  at: number;
  holds: "text" | "numbers" | "dates" | "nothing";
  /** It only numbers the rows. */
  isIndex: boolean;
}

export interface Sheet {
  grid: Grid;
  header?: Row;
  /** Without those that have neither a heading nor a cell. */
  columns: Column[];
  rows: Row[];
  hasTitle: boolean;
  hasMargins: boolean;
  /** What was left out. */
  notes: string[];
}

interface Finding {
  header?: boolean | number;
  isTelling?: Telling;
  /** Comments and the like. */
  isAside?(row: Row): boolean;
  isMargin?: typeof isTotal;
}

const SAMPLE_CELLS = 200;

export const firstCell = ({ cells }: Row): string => cells.find((cell) => !isBlank(cell))?.trim() ?? "";

/** The first cells of a column that have anything in them. */
export function sampleOf({ rows }: Sheet, { at }: Column): string[] {
  const cells = rows.slice(0, 10 * SAMPLE_CELLS).map((row) => row.cells[at] ?? "");
  return cells.filter((cell) => !isMissing(cell)).slice(0, SAMPLE_CELLS);
}

export function columnNamed({ columns }: Sheet, name: string): Column {
  const column = columns.find((each) => each.name === name);
  if (column) return column;
  const names = columns.slice(0, 30).map((each) => each.name);
  throw new Unreadable("unreadable-file", `There is no column “${name}”. The columns are ${names.join(", ")}.`);
}

function columnsOf(headings: string[], rows: Row[], hasHeader: boolean): Column[] {
  const tallies = headings.map(() => ({ seen: 0, numbers: 0, dates: 0, isUsed: false }));
  for (const { cells } of rows) {
    while (tallies.length < cells.length) tallies.push({ seen: 0, numbers: 0, dates: 0, isUsed: false });
    for (let at = 0; at < cells.length; at++) {
      const tally = tallies[at];
      if (!tally || tally.seen >= SAMPLE_CELLS || isBlank(cells[at])) continue;
      tally.isUsed = true;
      if (isMissing(cells[at])) continue;
      tally.seen++;
      if (isNumeric(cells[at])) tally.numbers++;
      else if (isDate(cells[at])) tally.dates++;
    }
  }
  const names = new Set<string>();
  const columns = tallies.flatMap(({ seen, numbers, dates, isUsed }, at): Column[] => {
    const heading = headings[at]?.trim() ?? "";
    if (!heading && !isUsed) return [];
    const name = names.has(heading) ? `${heading} (column ${at + 1})` : heading || `column ${at + 1}`;
    names.add(name);
    const holds = seen === 0 ? "nothing" : numbers * 2 >= seen ? "numbers" : dates * 2 >= seen ? "dates" : "text";
    return [{ name, heading, at, holds, isIndex: false }];
  });
  const lastText = columns.findLastIndex(({ holds }) => holds === "text");
  for (const column of columns.slice(0, Math.max(0, Math.min(3, lastText)))) {
    const cells = rows.map((row) => row.cells[column.at] ?? "").filter((cell) => !isTotal(cell.trim()));
    const isNumbering = hasHeader
      ? NAMES.index(column.heading) && column.heading !== "x"
      : cells.every((cell, at) => at === 0 || Number(cell) > Number(cells[at - 1]));
    column.isIndex = column.holds === "numbers" && isNumbering && cells.every((cell) => isWhole(cell) || isBlank(cell));
    if (!column.isIndex) break;
  }
  return columns;
}

/** A spreadsheet's totals are not a word, and counting them would halve every probability. */
function dropMargins(sheet: Sheet, isMargin: typeof isTotal): void {
  const { rows, columns, notes, grid } = sheet;
  const numeric = columns.filter(({ holds, isIndex }) => holds === "numbers" && !isIndex);
  const endsInSum = (cells: (string | undefined)[]) => {
    const numbers = cells.map((cell = "") =>
      isNumeric(cell) ? (amountIn(cell.trim(), grid.separator) ?? Number.NaN) : 0,
    );
    const last = numbers.pop() ?? 0;
    const size = numbers.reduce((sum, number) => sum + Math.abs(number), 0);
    return numbers.length > 1 && Math.abs(numbers.reduce((sum, number) => sum + number, 0) - last) <= 1e-9 * size;
  };
  const last = rows.at(-1);
  const [label = "", ...others] =
    last?.cells.map((cell) => cell.trim()).filter((cell) => cell && !isNumeric(cell)) ?? [];
  const summed = numeric.filter(({ at }) => isNumeric(last?.cells[at]));
  if (
    isMargin(label) &&
    others.length === 0 &&
    summed.length > 0 &&
    summed.every(({ at }) => endsInSum(rows.map(({ cells }) => cells[at])))
  ) {
    rows.pop();
    sheet.hasMargins = true;
    notes.push(`The row “${label}” is the sum of the others, and was left out.`);
  }
  const edge = columns.at(-1);
  const parts = numeric.filter(({ heading }) => heading !== "");
  if (edge && isMargin(edge.heading) && rows.every(({ cells }) => endsInSum(parts.map(({ at }) => cells[at])))) {
    columns.pop();
    sheet.hasMargins = true;
    notes.push(`The column “${edge.heading}” is the sum of the others, and was left out.`);
  }
}

export function sheetOf(
  grid: Grid,
  { header: chosen, isTelling = () => false, isAside, isMargin = isTotal }: Finding = {},
): Sheet {
  // Outside Markdown, single marks such as + and - may be labels.
  const isEmpty = (cells: string[]) =>
    cells.every(isRule) &&
    (grid.separator === "|" || cells.every(isBlank) || cells.some((cell) => cell.trim().length > 1));
  const all: Row[] = [];
  for (const [at, cells] of grid.rows.entries()) {
    const row = { line: at + 1, cells };
    if (!isEmpty(cells) && (!isAside?.(row) || row.line === chosen)) all.push(row);
  }
  const top = grid.isHeaded ? { titles: 0, hasHeader: true } : findTop(all, isTelling);
  const start = typeof chosen === "number" ? all.findIndex(({ line }) => line === chosen) : top.titles;
  if (start < 0) throw new Unreadable("unreadable-file", `Row ${chosen} is empty, so it cannot be the header.`);
  const header = (chosen ?? top.hasHeader) ? all[start] : undefined;
  let rows = all.slice(start + (header ? 1 : 0));
  const titles = all.slice(0, start).map(firstCell);
  const notes =
    start > 0
      ? [`${listed(titles, 2)}, above the ${header ? "header" : "data"}, ${start > 1 ? "were" : "was"} left out.`]
      : [];
  if (grid.note) notes.push(grid.note);
  const imported = rows.slice(0, 2).findIndex((row) => firstCell(row).startsWith('{"ImportId"'));
  if (header && imported >= 0) {
    rows = rows.slice(imported + 1);
    notes.push("Qualtrics’ rows of questions and import ids were left out.");
  }
  const headings = header ? headingsOf(header, rows) : [];
  // Files that were joined end to end repeat their header.
  const repeats = ({ cells }: Row) =>
    cells.length > 1 && cells.length === header?.cells.length && cells.every((cell, at) => cell === header.cells[at]);
  if (!header?.cells.some(isNumeric)) rows = rows.filter((row) => !repeats(row));
  const columns = columnsOf(headings, rows, header !== undefined);
  const index = columns.findLast(({ isIndex }) => isIndex);
  if (index) rows = rows.filter(({ cells }) => cells.some((cell, at) => at > index.at && !isBlank(cell)));
  const sheet = { grid, header, columns, rows, notes, hasTitle: start > 0, hasMargins: false };
  dropMargins(sheet, isMargin);
  return sheet;
}
