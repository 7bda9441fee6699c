// A table of counts as people paste it: from a spreadsheet, a data frame, Markdown or a slide.
import { amountIn, isBlank, tidy } from "./cells.ts";
import { type Choices, Unreadable } from "./choices.ts";
import { type Grid, gridOf } from "./grid.ts";
import { isContextName, isCountName, isTotal, NAMES } from "./names.ts";
import { type Column, columnNamed, type Sheet, sheetOf } from "./sheet.ts";

export interface CountTable {
  words: string[];
  contexts: string[];
  /** Word by word. */
  counts: Float64Array;
}

type LongColumns = Record<"word" | "context" | "count", Column> & { unused: Column[] };

export const MOST_TABLE_BYTES = 20_000_000;
const MOST_CELLS = 10_000_000;

const fault = (message: string) => new Unreadable("bad-table", message);
export const tableTooLarge = (): Unreadable =>
  fault("The table is larger than 20 MB or 10 million cells. Give the text itself, or a smaller table.");

export const countsSheet = (grid: Grid, { header }: Choices, isMargin = isTotal): Sheet =>
  sheetOf(grid, {
    header,
    isMargin,
    isTelling: (heading, at) => (at === 0 ? NAMES.word(heading) : grid.separator === " " && /^\p{L}/u.test(heading)),
  });

/** The column of words, in a table of counts or of vectors. */
export function wordColumn(sheet: Sheet, chosen?: string): Column | undefined {
  if (chosen !== undefined) return columnNamed(sheet, chosen);
  const [first] = sheet.columns.filter(({ isIndex }) => !isIndex);
  const texts = sheet.columns.filter(({ holds }) => holds === "text");
  if (first?.holds === "text" && first.heading === "") return first;
  return texts.find(({ heading }) => NAMES.word(heading)) ?? (NAMES.word(first?.heading) ? first : texts[0]) ?? first;
}

/** The count in a cell, or the end of a sentence that says what is wrong with it. */
function countIn(cell: string, separator: string | undefined): number | string {
  if (/^[-–—·]?$/.test(cell)) return 0;
  const count = amountIn(cell, separator);
  if (count === undefined) return "could be thousands or a decimal. Remove the separator, or add a 0 after a decimal.";
  if (Number.isNaN(count)) return "is not a number. Write a count, or leave the cell blank for 0.";
  if (count < 0) return "is negative. A count is 0 or more.";
  if (count > 1e15) return "is too large. A count can be at most 1e15.";
  return count > 0 && count < 1e-12 ? "is too small. Write 0, or at least 1e-12." : count;
}

/** A long table has a row for each word and context. Nothing that could be read as a wide one is taken for it. */
export function longColumns(sheet: Sheet, word: Column | undefined): LongColumns | undefined {
  const others = sheet.columns.filter((column) => column !== word && !column.isIndex);
  const count = others.findLast(({ heading, holds }) => holds === "numbers" && isCountName(heading));
  const rest = others.filter((column) => column !== count);
  const context = rest.find(({ holds }) => holds === "text") ?? rest[0];
  if (!word || !count || !context) return undefined;
  // Measures worked out from the counts may follow them, as tidytext's tf and idf do.
  const unused = rest.filter((column) => column !== context);
  const isNamed = NAMES.word(word.heading) && context.holds === "text" && !NAMES.aside(context.heading);
  if (unused.some(({ holds }) => holds !== "numbers" || !isNamed)) return undefined;
  const cellsOf = ({ at }: Column) => sheet.rows.map(({ cells }) => tidy(cells[at]));
  const isLong =
    context.holds === "numbers"
      ? isContextName(context.heading) && new Set(cellsOf(word)).size < sheet.rows.length
      : cellsOf(context).some((cell) => typeof countIn(cell, sheet.grid.separator) === "string");
  return isLong ? { word, context, count, unused } : undefined;
}

/** A pair that is missing is zero, and one that is repeated is added up. */
function longCountsIn({ rows, grid }: Sheet, { word, context, count }: LongColumns): CountTable {
  const words = new Map<string, number>();
  const contexts = new Map<string, number>();
  const entries = rows.map(({ line, cells }) => {
    const placeOf = (places: Map<string, number>, { at, name }: Column) => {
      const label = tidy(cells[at]);
      if (!label) throw fault(`Line ${line} has nothing in “${name}”. Fill it in, or remove the line.`);
      return places.get(label) ?? places.set(label, places.size).size - 1;
    };
    const cell = tidy(cells[count.at]);
    const amount = countIn(cell, grid.separator);
    if (typeof amount === "string") throw fault(`Line ${line}, column “${count.name}”: “${cell}” ${amount}`);
    return { row: placeOf(words, word), column: placeOf(contexts, context), amount };
  });
  if (words.size * contexts.size > MOST_CELLS) throw tableTooLarge();
  const counts = new Float64Array(words.size * contexts.size);
  for (const { row, column, amount } of entries) {
    const at = row * contexts.size + column;
    counts[at] = (counts[at] ?? 0) + amount;
  }
  return { words: [...words.keys()], contexts: [...contexts.keys()], counts };
}

/** Words go down and contexts across, unless the table is long; a blank cell is zero. */
export function countsIn(sheet: Sheet, word = wordColumn(sheet)): CountTable {
  const long = longColumns(sheet, word);
  if (long) return longCountsIn(sheet, long);
  const { header, rows, grid } = sheet;
  const others = sheet.columns.filter((column) => column !== word && !column.isIndex);
  if (!header && others.some(({ holds }) => holds === "numbers"))
    throw fault(
      `Line ${rows[0]?.line} holds counts but no header stands above it. Add a line that names the contexts.`,
    );
  const columns = others.filter(({ heading }) => heading !== "");
  if (!word || rows.length === 0 || columns.length === 0)
    throw fault("The table needs a header line of contexts, and under it a line for each word with its counts.");
  if (rows.length * others.length > MOST_CELLS) throw tableTooLarge();
  const places = new Map<string, number>();
  for (const { heading, at } of columns) {
    const context = tidy(heading);
    if (places.has(context))
      throw fault(
        `The context “${context}” heads columns ${places.get(context)} and ${at + 1}. Merge the columns or rename one.`,
      );
    places.set(context, at + 1);
  }
  const unnamed = others.filter(({ heading }) => heading === "");
  const lines = new Map<string, number>();
  const counts = new Float64Array(rows.length * columns.length);
  for (const [row, { line, cells }] of rows.entries()) {
    const label = tidy(cells[word.at]);
    if (!label) throw fault(`Line ${line} has counts but no word. Put the word in its first cell.`);
    if (lines.has(label))
      throw fault(`The word “${label}” is on lines ${lines.get(label)} and ${line}. Merge the rows or rename one.`);
    lines.set(label, line);
    const stray = unnamed.find(({ at }) => !isBlank(cells[at]) && countIn(tidy(cells[at]), grid.separator) !== 0);
    if (stray && stray.at < (columns.at(-1)?.at ?? 0))
      throw fault(`Column ${stray.at + 1} has counts but no name. Name it in the header.`);
    if (stray)
      throw fault(`Line ${line} (“${label}”) has more counts than the header has contexts. Name every column.`);
    for (const [column, { heading, at }] of columns.entries()) {
      const cell = tidy(cells[at]);
      const count = countIn(cell, grid.separator);
      if (typeof count === "string") throw fault(`Line ${line} (“${label}”), column “${heading}”: “${cell}” ${count}`);
      counts[row * columns.length + column] = count;
    }
  }
  return { words: [...lines.keys()], contexts: [...places.keys()], counts };
}

/** For a table that was typed, or that comes from a link or from storage. In those, All has always been a word. */
export function readCounts(text: string): CountTable {
  if (text.length > MOST_TABLE_BYTES) throw tableTooLarge();
  return countsIn(countsSheet(gridOf(text, "counts"), {}, (label) => label !== "All" && isTotal(label)));
}
