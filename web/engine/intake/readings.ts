// One file of rows, read as each kind of thing that it may be.
import { type Choices, type Columns, type Kind, listed, Unreadable } from "../../formats/rows/choices.ts";
import { type CountTable, countsIn, countsSheet, longColumns, wordColumn } from "../../formats/rows/counts.ts";
import { documentRoles, documentsSheet } from "../../formats/rows/document-roles.ts";
import type { Grid } from "../../formats/rows/grid.ts";
import { type Sheet, sheetOf } from "../../formats/rows/sheet.ts";
import { ratersOf, type TestRoles, testRoles, testSheet } from "../../formats/rows/test-roles.ts";
import { type TestSet, testIn } from "../../formats/rows/tests.ts";
import { leftOutOf, vectorRoles, vectorsAsText } from "../../formats/vectors/layout.ts";
import type { TestKind } from "../../generated/engine/engine.js";
import type { TextFile } from "../protocol.ts";
import { documentsIn } from "./documents.ts";

/** As much as could be made of it. With a `problem`, the rest shows where to look. */
export interface ReadRows {
  kind: Kind;
  sheet?: Sheet;
  columns: Columns;
  notes: string[];
  doubt?: TestRoles["doubt"];
  problem?: Unreadable;
  files?: TextFile[];
  counts?: CountTable;
  /** As CSV. */
  vectors?: string;
  test?: TestSet;
}

/** `read` fills in its answer step by step, until a step fails. */
export function attempt(kind: Kind, read: (found: ReadRows) => void): ReadRows {
  const found: ReadRows = { kind, columns: {}, notes: [] };
  try {
    read(found);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    found.problem = error;
  }
  return { ...found, notes: [...(found.sheet?.notes ?? []), ...found.notes] };
}

export function asDocuments(found: ReadRows, grid: Grid, choices: Choices, prefix: string): void {
  found.sheet = documentsSheet(grid, choices);
  const roles = documentRoles(found.sheet, choices.columns);
  const { text, label, date, note } = roles;
  found.columns = { text: text?.name, label: label?.name ?? null, date: date?.name ?? null };
  const { files, notes } = documentsIn(found.sheet, roles, prefix);
  const parts = [
    `The text is in “${text?.name}”`,
    label && `labels in “${label.name}”`,
    date && `dates in “${date.name}”`,
  ];
  found.notes.push(`${parts.filter(Boolean).join(", ")}.`, ...(note ? [note] : []), ...notes);
  found.files = files;
}

export function asCounts(found: ReadRows, grid: Grid, choices: Choices): void {
  found.sheet = countsSheet(grid, choices);
  const word = wordColumn(found.sheet, choices.columns?.word);
  found.columns = { word: word?.name };
  const index = found.sheet.columns.filter((column) => column.isIndex && column !== word).map(({ name }) => name);
  if (index.length > 0) found.notes.push(`The row numbers in ${listed(index)} were left out.`);
  const long = longColumns(found.sheet, word);
  if (long)
    found.notes.push(
      `Each row gives a word, its context in “${long.context.name}” and their count in “${long.count.name}”.`,
    );
  if (long?.unused.length)
    found.notes.push(`The numbers in ${listed(long.unused.map(({ name }) => name))} were left out.`);
  found.counts = countsIn(found.sheet, word);
}

export function asVectors(found: ReadRows, grid: Grid, { header, columns }: Choices): void {
  found.sheet = sheetOf(grid, { header });
  const roles = vectorRoles(found.sheet, columns?.word);
  found.columns = { word: roles.word?.name };
  found.notes.push(...leftOutOf(found.sheet, roles));
  found.vectors = vectorsAsText(found.sheet, roles);
}

export function asTest(found: ReadRows, grid: Grid, choices: Choices, expected?: TestKind): void {
  found.sheet = testSheet(grid, choices);
  const roles = testRoles(found.sheet, choices, expected);
  const ratings = roles.ratings.map(({ name }) => name);
  found.kind = roles.kind ?? found.kind;
  found.doubt = roles.doubt;
  found.columns = {
    words: roles.words.map(({ name }) => name),
    ...(roles.kind === "pairs"
      ? { rating: ratings.length > 1 ? ratings : ratings[0] }
      : { section: roles.section?.name ?? null }),
  };
  found.test = testIn(found.sheet, roles);
  const hasOthers = ratersOf(found.sheet).length > 1;
  if (hasOthers && ratings.length > 0)
    found.notes.push(`The rating is ${ratings.length > 1 ? "the mean of " : ""}${listed(ratings)}.`);
  found.notes.push(...found.test.notes);
}
