// Rated pairs, synonym questions or analogies, from a sheet whose columns have their roles.
import type { PackedTest, TestKind } from "../../generated/engine/engine.js";
import { decimal, isBlank, isMissing, tidy } from "./cells.ts";
import { type Columns, listed, Unreadable } from "./choices.ts";
import { asCsv, gridOf } from "./grid.ts";
import type { Row } from "./header.ts";
import { NAMES } from "./names.ts";
import type { Column, Sheet } from "./sheet.ts";
import { isSectionRow, ratersOf, type TestRoles, testRoles, testSheet } from "./test-roles.ts";

export interface TestItem {
  section: string;
  words: string[];
  rating: number;
}

export interface TestSet {
  kind: TestKind;
  items: TestItem[];
  /** As the file has them, before any pairs were paired. */
  written: TestItem[];
  isTagged: boolean;
  notes: string[];
}

export const MOST_TEST_BYTES = 20_000_000;
const MOST_MADE_ANALOGIES = 500_000;
const MOST_TITLE_LINES = 5;
const EXPECTATIONS: Record<TestKind, string> = {
  pairs: "two words and a rating, like the others",
  synonyms: "a word, its synonym and other choices",
  analogies: "the four words of an analogy",
};

export const testTooLarge = (): Unreadable =>
  new Unreadable("too-large", "A test file can be at most 20 MB. Use part of it.");
export const testFault = (line: number, problem: string): Unreadable =>
  new Unreadable("bad-test", `Line ${line} of the test file ${problem}`);

/** A column of answers may repeat one of the choices, or point to it by letter or number. */
function withAnswerOnce([word = "", answer = "", ...choices]: string[]): string[] {
  const pointed = /^[a-h1-8]$/i.test(answer) ? "1a2b3c4d5e6f7g8h".indexOf(answer.toLowerCase()) >> 1 : -1;
  const at = choices.includes(answer) ? choices.indexOf(answer) : pointed;
  return at < 0 ? [word, answer, ...choices] : [word, choices[at] ?? "", ...choices.toSpliced(at, 1)];
}

/** BATS lists pairs, with `/` between right answers. Each pair is asked with each other one of its section. */
function pairsPaired(pairs: TestItem[]): TestItem[] {
  const sections = new Map<string, string[][]>();
  for (const { section, words } of pairs) if (!sections.get(section)?.push(words)) sections.set(section, [words]);
  if ([...sections.values()].reduce((sum, { length }) => sum + length * (length - 1), 0) > MOST_MADE_ANALOGIES)
    throw new Unreadable(
      "too-large",
      "These pairs have no ratings, and would make more than 500,000 analogies. Use fewer.",
    );
  return [...sections].flatMap(([section, all]) =>
    all.flatMap(([a = "", b = ""], first) =>
      all
        .toSpliced(first, 1)
        .map(([c = "", d = ""]) => ({ section, rating: 0, words: [a, b.split("/")[0] ?? "", c, ...d.split("/")] })),
    ),
  );
}

export function testIn(sheet: Sheet, { kind, words, ratings, section }: TestRoles): TestSet {
  const forms = "two words and a rating; four words of an analogy; or word | synonym | other choices";
  const noItems = new Unreadable("bad-test", `The test file has no items. Each line should have ${forms}.`);
  if (!kind) throw noItems;
  const isPaired = kind === "analogies" && words.length === 2;
  const answersLast =
    kind === "synonyms" &&
    NAMES.answer(words[1]?.heading) &&
    words.some(({ at }, place) => place > 1 && at < (words[1]?.at ?? 0));
  const itemOf = ({ cells }: Row): Omit<TestItem, "section"> | undefined => {
    const all = words.map(({ at }) => tidy(cells[at]));
    const given = all.slice(0, all.findLastIndex(Boolean) + 1);
    const found = answersLast ? withAnswerOnce(given) : given;
    const rated = ratings.filter(({ at }) => !isMissing(cells[at])).map(({ at }) => decimal(cells[at]));
    const rating = kind === "pairs" ? rated.reduce((sum, each) => sum + each, 0) / rated.length : 0;
    const isWhole = kind === "synonyms" ? found.length > 2 : found.length === (kind === "pairs" || isPaired ? 2 : 4);
    const spills = isPaired && sheet.grid.separator === " " && !isBlank(cells[(words[1]?.at ?? 0) + 1]);
    return isWhole && !spills && !found.includes("") && Number.isFinite(rating) ? { words: found, rating } : undefined;
  };
  const notes: string[] = [];
  const items: TestItem[] = [];
  let heading = "all";
  let passed = 0;
  for (const [at, row] of sheet.rows.entries()) {
    for (; passed < row.line; passed++) {
      const cells = sheet.grid.rows[passed] ?? [];
      if (isSectionRow({ line: 0, cells })) heading = tidy(cells.join(" ").trim().slice(1)) || heading;
    }
    const item = itemOf(row);
    if (item) items.push({ ...item, section: (section && tidy(row.cells[section.at])) || heading });
    // Between spaces, a title is as wide as an item.
    else if (items.length === 0 && at < MOST_TITLE_LINES && sheet.grid.separator === " ")
      notes.push(`Line ${row.line}, above the items, was left out.`);
    else
      throw testFault(
        row.line,
        `should have ${isPaired ? "two words, like the others" : EXPECTATIONS[kind]}. Correct or remove it.`,
      );
  }
  const made = isPaired ? pairsPaired(items) : items;
  if (made.length === 0) throw noItems;
  if (isPaired)
    notes.push(`Its ${items.length} pairs were each asked with each other, which makes ${made.length} analogies.`);
  const isTagged = items.every((item) => item.words.every((word) => /.-[nvjar]$/.test(word)));
  if (isTagged) notes.push("A word such as “cat-n” is looked up as “cat” if it has no vector of its own.");
  return { kind, items: made, written: items, isTagged, notes };
}

/** As the engine takes it, with each section's items together. */
export function packed({ kind, items, isTagged }: TestSet): PackedTest {
  const sections = new Map<string, string[]>();
  for (const { section, words, rating } of items) {
    const line = `${rating}\t${words.join("\t")}`;
    if (!sections.get(section)?.push(line)) sections.set(section, [section, line]);
  }
  return { kind, isTagged, lines: [...sections.values()].map((lines) => lines.join("\n")).join("\n") };
}

/** In a plain copy, it says where the ratings came from. Quoted, it cannot be taken for another kind of column. */
function ratingHeading(rating: Columns["rating"] = "rating"): string {
  if (Array.isArray(rating)) return `the mean of ${listed(rating)}`;
  return NAMES.aside(rating) || NAMES.item(rating) ? listed([rating]) : rating;
}

export const ratingPhrase = (heading: string): string =>
  heading.startsWith("the mean of “")
    ? `${heading} as the rating`
    : `the rating in “${heading.replace(/^“(.*)”$/, "$1")}”`;

/** A plain form that needs no choices. Its index keeps a word such as `#tag` from starting a comment. */
export function testAsText({ kind, written }: TestSet, rating: Columns["rating"]): string {
  const width = written.reduce((most, { words }) => Math.max(most, words.length), 0);
  const names = Array.from({ length: width }, (_, at) =>
    kind === "synonyms" && at > 0 ? `choice${at}` : `word${at + 1}`,
  );
  const rated = ratingHeading(rating);
  const row = ({ words, rating, section }: TestItem, at: number) =>
    kind === "pairs" ? [at, ...words, rating] : [at, section, ...words];
  return asCsv([kind === "pairs" ? ["", ...names, rated] : ["", "section", ...names], ...written.map(row)]);
}

/** For a test set that is ours, or that comes from a link or from storage, and whose kind is therefore known. */
export function readTest(text: string, kind: TestKind): { test: PackedTest; count: number; rating?: Column } {
  if (text.length > MOST_TEST_BYTES) throw testTooLarge();
  const sheet = testSheet(gridOf(text, kind));
  const guessed = testRoles(sheet, { kind }, kind);
  // Stored files have always been scored by their first rating. One that needs another is stored without the rest.
  const [first] = guessed.ratings.length > 0 ? ratersOf(sheet).filter((column) => !guessed.words.includes(column)) : [];
  const roles = first ? { ...guessed, ratings: [first] } : guessed;
  const test = testIn(sheet, roles);
  return { test: packed(test), count: test.items.length, rating: roles.ratings[0] };
}
