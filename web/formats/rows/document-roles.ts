// Which column of a sheet holds its documents, and which name and date them.
import { isDate, isYear, wordsIn } from "./cells.ts";
import { type Choices, type Columns, listed } from "./choices.ts";
import { type Grid, share } from "./grid.ts";
import { NAMES } from "./names.ts";
import { type Column, columnNamed, type Sheet, sampleOf, sheetOf } from "./sheet.ts";

export interface DocumentRoles {
  text?: Column;
  label?: Column;
  date?: Column;
  /** Other columns that could as well be the text. */
  note?: string;
}

export const documentsSheet = (grid: Grid, { header }: Choices = {}): Sheet =>
  sheetOf(grid, { header, isTelling: (heading) => NAMES.text(heading) || NAMES.id(heading) });

/** Only the year is needed, so whether the day or the month comes first does not matter. */
export function yearOf(raw = ""): string | undefined {
  const cell = raw.trim().slice(0, 60);
  const stamp = cell.match(/^(\d{10})(\d{3})?$/)?.[1];
  if (stamp) return String(new Date(1000 * Number(stamp)).getUTCFullYear());
  // A spreadsheet's count of days.
  if (/^[1-6]\d{4}(\.\d+)?$/.test(cell))
    return String(new Date(Date.UTC(1899, 11, 30 + Number(cell))).getUTCFullYear());
  // As POSIX reads two digits.
  const short = cell.match(/^\d\d?[-/. ](?:\d\d?|\p{L}{3,9})[-/. ](\d\d)(?!\d)/u)?.[1];
  if (short) return `${short < "69" ? 20 : 19}${short}`;
  return cell.match(/(?<!\d)(1\d{3}|2[01]\d\d)(?:[01]\d[0-3]\d)?(?!\d)/)?.[1];
}

function textColumn(sheet: Sheet, date: Column | undefined): Pick<DocumentRoles, "text" | "note"> {
  const weighed = sheet.columns
    .filter((column) => column.holds === "text" && column !== date)
    .map((column) => {
      const cells = sampleOf(sheet, column).map((cell) => cell.slice(0, 5000));
      const letters = cells.join(" ").replace(/<[^<>]*>|[!-~]{40,}|[^\p{L}]/gu, "").length;
      return { column, letters, cells, isNested: /\.\p{L}/u.test(column.name) };
    })
    .sort((a, b) => b.letters - a.letters);
  const named = [NAMES.text, NAMES.prose].map((isNamed) => weighed.filter(({ column }) => isNamed(column.heading)));
  // `retweeted_status.text` is someone else's.
  const own = named.map((columns) => columns.filter(({ isNested }) => !isNested));
  const [best, ...others] = [...own, ...named].find(({ length }) => length > 0) ?? weighed;
  const close = others.filter(
    ({ letters, cells }) => letters * 2 > (best?.letters ?? 0) && share(cells, (cell) => wordsIn(cell) > 2) > 0.5,
  );
  const note = close.length > 0 ? `There is text in ${listed(close.map(({ column }) => column.name))} too.` : undefined;
  return { text: best?.column, note };
}

export function documentRoles(sheet: Sheet, chosen: Columns = {}): DocumentRoles {
  const { header } = sheet;
  const columns = sheet.columns.filter(({ holds }) => holds !== "nothing");
  const given = (name: string | null | undefined, guess: () => Column | undefined) =>
    name === undefined ? guess() : name === null ? undefined : columnNamed(sheet, name);
  const mostly = (column: Column, test: (cell: string) => unknown) => share(sampleOf(sheet, column), test) > 0.8;
  const date = given(
    chosen.date,
    () =>
      columns.find(
        (column) => NAMES.date(column.heading) && mostly(column, (cell) => cell.length < 40 && yearOf(cell)),
      ) ?? columns.find((column) => mostly(column, (cell) => isDate(cell) || (!header && isYear(cell)))),
  );
  const { text, note } = chosen.text
    ? { text: columnNamed(sheet, chosen.text), note: undefined }
    : textColumn(sheet, date);
  const free = columns.filter((column) => column !== text && column !== date);
  const namesRows = (column: Column) => {
    const cells = sampleOf(sheet, column);
    const isCode = column.holds === "text" && mostly(column, (cell) => cell.length < 40);
    return (
      isCode &&
      new Set(cells).size === cells.length &&
      (NAMES.id(column.heading) || (!column.heading && column === sheet.columns[0]))
    );
  };
  // A “label” that repeats is a class, such as a review's verdict. Its rows are a group, and stay documents of their own.
  const isClass = (column: Column) => {
    const cells = sampleOf(sheet, column);
    return /^labels?$/i.test(column.heading.trim()) && new Set(cells).size < cells.length;
  };
  const isTitle = (column: Column) => NAMES.label(column.heading) && !column.heading.includes(".") && !isClass(column);
  const label = given(chosen.label, () => free.find(isTitle) ?? free.find(namesRows));
  return { text, label, date, note };
}
