// What kind of test a sheet holds, and which columns play which part.
import type { TestKind } from "../../generated/engine/engine.js";
import { decimal, isBlank } from "./cells.ts";
import { type Choices, listed } from "./choices.ts";
import { commonest, type Grid, share } from "./grid.ts";
import type { Row } from "./header.ts";
import { NAMES } from "./names.ts";
import { type Column, columnNamed, firstCell, type Sheet, sampleOf, sheetOf } from "./sheet.ts";

export interface TestRoles {
  /** Undefined if it looks like no test at all. */
  kind?: TestKind;
  words: Column[];
  ratings: Column[];
  section?: Column;
  /** Another reading is as plausible. */
  doubt?: { question: string; remedy: string };
}

export const TEST_KINDS: TestKind[] = ["pairs", "synonyms", "analogies"];

/** `: family` starts a section. */
export const isSectionRow = (row: Row): boolean => firstCell(row).startsWith(":");

export const testSheet = (grid: Grid, { header }: Choices = {}): Sheet =>
  sheetOf(grid, { header, isAside: (row) => /^[#:]/.test(firstCell(row)) });

/** The columns that could be a rating. */
export const ratersOf = ({ columns }: Sheet): Column[] =>
  columns.filter(({ holds, isIndex, heading }) => holds === "numbers" && !isIndex && !NAMES.aside(heading));

/** A few values, again and again, as a category or a part of speech has. */
function isCategory(sheet: Sheet, column: Column, times: number): boolean {
  const cells = sampleOf(sheet, column);
  return new Set(cells).size * times <= cells.length;
}

function ratingOf(sheet: Sheet, numeric: Column[]): Pick<TestRoles, "ratings" | "doubt"> {
  const isMean = (column: Column) =>
    sheet.rows.slice(0, 50).every(({ cells }) => {
      const others = numeric.flatMap((other) =>
        other === column || isBlank(cells[other.at]) ? [] : decimal(cells[other.at]),
      );
      return (
        Math.abs(others.reduce((sum, rating) => sum + rating, 0) / others.length - decimal(cells[column.at])) < 0.051
      );
    });
  const found =
    numeric.find(({ heading }) => NAMES.mean(heading)) ??
    numeric.find(({ heading }) => NAMES.rating(heading)) ??
    (numeric.length > 2 ? numeric.slice(0, 1).concat(numeric.slice(-1)).find(isMean) : undefined);
  if (found || numeric.length < 2) return { ratings: found ? [found] : numeric };
  const names = numeric.map(({ name }) => name);
  const question = `Which is the rating: ${listed(names, 6, "or")}?`;
  return {
    ratings: numeric.slice(0, 1),
    doubt: { question, remedy: "Name one, or several to average, as columns.rating." },
  };
}

/** Four words make an analogy or a question with three choices. Undefined if nothing says which. */
function kindOfFour(sheet: Sheet, words: Column[], section: Column | undefined): TestKind | undefined {
  const { grid, rows } = sheet;
  if (words.some(({ heading }) => NAMES.choice(heading) || /synonym/i.test(heading))) return "synonyms";
  if (section || words.filter(({ heading }) => NAMES.item(heading)).length > 2) return "analogies";
  if (grid.rows.slice(0, 50).some((cells) => isSectionRow({ line: 0, cells }))) return "analogies";
  if (grid.separator === "|") return "synonyms";
  // Sets of analogies are made by pairing pairs, so each pair comes up again.
  const pair = (cells: string[], from: number) =>
    words
      .slice(from, from + 2)
      .map(({ at }) => cells[at])
      .join("\t");
  const pairs = rows.slice(0, 2000).flatMap(({ cells }) => [pair(cells, 0), pair(cells, 2)]);
  return new Set(pairs).size <= 0.75 * pairs.length ? "analogies" : undefined;
}

/** `expected` settles what the file leaves open, and a chosen kind settles everything. */
export function testRoles(
  sheet: Sheet,
  { kind: chosenKind, columns: chosen = {} }: Choices,
  expected?: TestKind,
): TestRoles {
  const named = (names: string | string[]) => [names].flat().map((name) => columnNamed(sheet, name));
  const { separator } = sheet.grid;
  const used = sheet.columns.filter(({ holds }) => holds !== "nothing");
  const isWordy = ({ heading }: Column) => NAMES.item(heading) || NAMES.answer(heading) || NAMES.choice(heading);
  const asks = used.some(({ heading }) => NAMES.choice(heading));
  const texts = used.filter((column) => column.holds === "text" || (asks && NAMES.answer(column.heading)));
  let numeric = used.filter((column) => column.holds === "numbers" && !texts.includes(column));
  // With no header, rising ratings in the first column look like an index.
  if (sheet.header || texts.length !== 2 || numeric.length > 1)
    numeric = ratersOf(sheet).filter((column) => !texts.includes(column));
  const [first] = texts;
  const isGrouped =
    first && !sheet.header && texts.length === 5 && expected !== "synonyms" && isCategory(sheet, first, 3);
  const guessed = isGrouped ? first : texts.find(({ heading }) => NAMES.section(heading));
  const [section] = chosen.section === undefined ? [guessed] : named(chosen.section ?? []);
  const free = texts.filter((column) => column !== section && !NAMES.aside(column.heading));
  const words = chosen.words ? named(chosen.words) : share(free, isWordy) > 0.5 ? free.filter(isWordy) : free;
  const count = commonest(
    sheet.rows
      .slice(0, 500)
      .map(({ cells }) => words.filter(({ at }) => !isBlank(cells[at])).length)
      .reverse(),
  );

  let kind = TEST_KINDS.find((each) => each === chosenKind);
  let doubt: TestRoles["doubt"];
  if (!kind && (chosen.rating || (numeric.length > 0 && words.filter(isWordy).length < 4))) kind = "pairs";
  else if (!kind && count === 4) {
    kind = kindOfFour(sheet, words, section) ?? (expected === "pairs" ? undefined : expected);
    if (!kind && separator !== " ")
      doubt = {
        question: "Are these analogies, or synonym questions?",
        remedy: 'Give kind: "analogies" or "synonyms".',
      };
    kind ??= "analogies";
  } else if (!kind && count === 2 && sheet.rows.length > 1) kind = "analogies";
  else if (
    !kind &&
    count > 2 &&
    (separator === "|" || asks || expected === "synonyms" || (count > 4 && separator !== " "))
  )
    kind = "synonyms";

  if (kind === "pairs") {
    const varied = words.filter((column) => !isCategory(sheet, column, 20));
    const pair = chosen.words || words.length < 3 || varied.length < 2 ? words : varied;
    const two = (pair.length < 2 && used.length > 2 ? used : pair).slice(0, 2);
    const rated = chosen.rating
      ? { ratings: named(chosen.rating) }
      : ratingOf(
          sheet,
          numeric.filter((each) => !two.includes(each)),
        );
    return { kind, words: two, ...rated };
  }
  const answer = chosen.words
    ? undefined
    : words.findLast(({ heading }, at) => NAMES.answer(heading) && (at > 0 || kind === "analogies"));
  const others = words.filter((column) => column !== answer);
  // word1, word2, word3, wherever they stand, and a question before its choices.
  const items = chosen.words ? [] : others.filter(({ heading }) => NAMES.item(heading));
  items.sort((a, b) => a.heading.localeCompare(b.heading));
  const rest = [...items, ...others.filter((column) => !items.includes(column))];
  const ordered = answer ? rest.toSpliced(kind === "analogies" ? rest.length : 1, 0, answer) : rest;
  return {
    kind,
    words: kind === "analogies" ? ordered.slice(0, count > 2 ? undefined : 2) : ordered,
    ratings: [],
    section,
    doubt,
  };
}
