// Which row names the columns, and which rows above it are only titles.
import { isBlank, isDate, isMissing, isNumeric, isWhole, isYear, wordsIn } from "./cells.ts";
import { commonest, share } from "./grid.ts";
import { isKnownName, NAMES } from "./names.ts";

export interface Row {
  /** Its number in the file, from 1. */
  line: number;
  cells: string[];
}

/** A name that settles it, for the kind of file that is being read. */
export type Telling = (heading: string, at: number) => boolean;

export const MOST_TITLE_ROWS = 20;
const SAMPLE_ROWS = 60;

const lead = ({ cells }: Row) => cells.findIndex((cell) => !isBlank(cell));
export const extent = ({ cells }: Row): number => cells.findLastIndex((cell) => !isBlank(cell)) + 1;
const filled = ({ cells }: Row) => cells.filter((cell) => !isBlank(cell));
const isValue = (cell: string) => isNumeric(cell) || isDate(cell);
const isFraction = (cell: string) => isNumeric(cell) && !isWhole(cell);

/** A header's cells, each above its column. R and pasted selections leave the corner cell out altogether. */
export function headingsOf(header: Row, rows: Row[]): string[] {
  const below = rows.slice(0, SAMPLE_ROWS);
  const start = lead(header);
  const overhangs = share(below, (row) => extent(row) === extent(header) + 1 && lead(row) === start) >= 0.5;
  const lacksName = header.cells.length > extent(header) && isKnownName(header.cells[start] ?? "");
  return overhangs && !lacksName ? header.cells.toSpliced(start, 0, "") : header.cells;
}

/** 0, 1, 2 or 1, 2, 3, as a data frame or a panel of raters is numbered. */
const countsUp = (cells: string[]) => [0, 1].some((from) => cells.every((cell, at) => cell.trim() === `${from + at}`));

function isHeader(row: Row, below: Row[], isTelling: Telling): boolean {
  const headings = headingsOf(row, below);
  const margin = Math.min(lead(row), ...below.map(lead));
  const columns = headings.slice(margin, margin + 200).map((heading, at) => {
    const cells = below.map(({ cells }) => cells[margin + at] ?? "").filter((cell) => !isMissing(cell));
    return { heading: heading.trim(), cells, holdsValues: share(cells, isValue) >= 0.5 };
  });
  const [corner] = columns;
  if (headings === row.cells && lead(row) > margin) return true;
  const named = columns.filter(({ heading }) => !isMissing(heading));
  const overValues = named.filter(({ holdsValues }) => holdsValues);
  const values = named.filter((column) => (column.holdsValues || !column.cells[0]) && isValue(column.heading));
  const numbers = values.map(({ heading }) => heading);
  if (numbers.some(isFraction)) return false;
  if (columns.some(({ heading }, at) => isTelling(heading, at))) return true;
  const areYears = numbers.every((year, at) => isYear(year) && year >= (numbers[at - 1] ?? ""));
  const names = overValues.filter(({ heading }) => !isValue(heading)).length;
  if (names > 0) return names > numbers.length || countsUp(numbers) || areYears;
  if (numbers.length > 0) {
    const isAlike = values.some(({ cells }) => share(cells, isYear) > 0.8);
    const isNumbered =
      (corner?.heading === "" || named.some(({ heading }) => NAMES.word(heading))) && countsUp(numbers);
    return (
      named.length <= numbers.length + 2 && (isNumbered || (areYears && !isAlike && named.length - 1 <= numbers.length))
    );
  }
  if (share(named, ({ heading }) => isKnownName(heading)) > 0.5) return true;
  if (corner?.heading === "" && corner.holdsValues) return true;
  const shape = (cell: string) => cell.trim().replace(/\d+/g, "0");
  const isOneOfThem = ({ heading, cells }: (typeof columns)[number]) =>
    share(cells, (cell) => shape(cell) === shape(heading)) > 0.5;
  const headsProse = ({ heading, cells }: (typeof columns)[number]) =>
    heading.endsWith("?")
      ? share(cells, (cell) => !cell.trim().endsWith("?")) > 0.9
      : !/[.!]$/.test(heading) &&
        wordsIn(heading) <= Math.min(2, named.length) &&
        share(cells, (cell) => wordsIn(cell) > 2 * wordsIn(heading)) > (named.length > 1 ? 0.5 : 0.9);
  return !named.some(isOneOfThem) && named.some(headsProse);
}

/** How many rows are titles, and whether the next one is a header. */
export function findTop(rows: Row[], isTelling: Telling): { titles: number; hasHeader: boolean } {
  const sample = rows.slice(0, MOST_TITLE_ROWS + SAMPLE_ROWS);
  const sizes = sample.map(extent);
  const counts = sample.map((row) => filled(row).length);
  const usual = commonest(sizes.toReversed());
  const isWide = share(counts, (count) => count > 1) >= 1 / 3;
  const isNamed = (row: Row) => filled(row).some((cell) => isKnownName(cell.trim()));
  let header = -1;
  for (const [at, row] of sample.slice(0, MOST_TITLE_ROWS).entries()) {
    const size = sizes[at] ?? 0;
    // A title is narrower than the header, or else a gap and the header's names set it apart.
    const isTitle = (above: Row, place: number) =>
      (sizes[place] ?? 0) < size ||
      (counts[place] === 1 && isWide && place !== header) ||
      (row.line - above.line > at - place && isNamed(row) && !isNamed(above));
    const below = sample.slice(at + 1);
    // One cell is a title, unless it stands over a single column of numbers.
    const isUnder = (next: Row) => isValue(next.cells[size] ?? "") && extent(next) === size + 1;
    const headsOne = lead(row) > Math.min(...below.map(lead)) || (counts[at + 1] !== 1 && share(below, isUnder) >= 0.5);
    const isLone = isWide && counts[at] === 1 && !headsOne;
    // Under R's header every row is wider, and starts with its number.
    if (header >= 0 && isWhole(row.cells[lead(row)])) break;
    if (size >= usual - 1 && !isLone && sample.slice(0, at).every(isTitle) && isHeader(row, below, isTelling))
      header = at;
  }
  if (header >= 0) return { titles: header, hasHeader: true };
  const isTitle = (row: Row, at: number) =>
    isWide && (counts[at] === 1 || (counts[at] === 2 && extent(row) < usual - 1)) && !row.cells.some(isFraction);
  return {
    titles: Math.max(
      0,
      sample.slice(0, MOST_TITLE_ROWS).findIndex((row, at) => !isTitle(row, at)),
    ),
    hasHeader: false,
  };
}
