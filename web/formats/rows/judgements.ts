// How alike people found some documents: a square matrix, or two documents and a rating on each line.
import type { Judgements } from "../../generated/engine/engine.js";
import { decimal, isBlank, tidy } from "./cells.ts";
import { Unreadable } from "./choices.ts";
import { gridOf } from "./grid.ts";
import { extent } from "./header.ts";
import { NAMES } from "./names.ts";
import { testSheet } from "./test-roles.ts";
import { MOST_TEST_BYTES, testFault, testTooLarge } from "./tests.ts";

export function readJudgements(text: string): Judgements {
  if (text.length > MOST_TEST_BYTES) throw testTooLarge();
  const { header, columns: all, rows } = testSheet(gridOf(text, "pairs"));
  const [first] = all;
  const countsUp = rows.every(
    ({ cells }, at) => Number(cells[first?.at ?? 0]) - at === Number(rows[0]?.cells[first?.at ?? 0]),
  );
  const isLabelled = header ? NAMES.index(first?.heading) : countsUp || first?.holds === "text";
  const columns = all.slice(
    isLabelled && all.length > 3 && (all.length === 4 || all.length === rows.length + 1) ? 1 : 0,
  );
  const last = rows.at(-1);
  if (!last || !columns.slice(2).some(({ holds }) => holds === "numbers"))
    throw new Unreadable(
      "bad-test",
      "The file has no ratings. Give a square matrix, or two documents and a rating on each line.",
    );
  const isSmallMatrix =
    columns.length === 3 &&
    rows.length === 3 &&
    header &&
    isLabelled &&
    all.length === 4 &&
    columns.every(({ heading }, at) => heading === rows[at]?.cells[first?.at ?? 0]?.trim());
  if (columns.length === 3 && !isSmallMatrix) {
    const [a = 0, b = 0, rating = 0] = columns.map(({ at }) => at);
    const lineOf = ({ line, cells }: (typeof rows)[number]) =>
      [
        line,
        tidy(cells[a]),
        tidy(cells[b]),
        Number.isFinite(decimal(cells[rating])) ? decimal(cells[rating]) : "",
      ].join("\t");
    return { lines: rows.map(lineOf).join("\n"), matrix: undefined };
  }
  const size = columns.length;
  if (rows.length !== size) {
    const odd = rows.find((row) => extent(row) !== extent(rows[0] ?? row)) ?? last;
    throw testFault(odd.line, `does not fit a matrix of ${size} by ${size}, one for each document.`);
  }
  const cell = (a: number, b: number) => rows[a]?.cells[columns[b]?.at ?? 0];
  const pairs = rows.flatMap((_, a) => rows.slice(a + 1).map((_, past): [number, number] => [a, a + 1 + past]));
  // Either triangle may be the one that is filled in.
  const isLower = pairs.every(([a, b]) => isBlank(cell(a, b)) || decimal(cell(a, b)) === 0);
  const lines = pairs.map(([a, b]) => {
    const line = rows[isLower ? b : a]?.line ?? 0;
    const rating = decimal(isLower ? cell(b, a) : cell(a, b));
    if (!Number.isFinite(rating)) throw testFault(line, "has a rating that is not a number.");
    return `${line}\t${a + 1}\t${b + 1}\t${rating}`;
  });
  return { lines: lines.join("\n"), matrix: size };
}
