// Whatever the text, a reader gives something sound or says what is wrong.
import { expect, test } from "vitest";
import { range, seeded } from "../../../tests/support/random.js";
import { asDocuments, asVectors, attempt } from "../../engine/intake/readings.ts";
import { gridOfJson } from "../jsonl/records.ts";
import { Problem } from "../reader.ts";
import { layoutOf } from "../vectors/layout.ts";
import { Unreadable } from "./choices.ts";
import { readCounts } from "./counts.ts";
import { gridOf } from "./grid.ts";
import { readJudgements } from "./judgements.ts";
import { kindOf } from "./kind.ts";
import { sheetOf } from "./sheet.ts";
import { tableText } from "./table-text.ts";
import { readTest } from "./tests.ts";

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 1500);
const CELLS = [
  "",
  "",
  "a",
  "b c",
  "é",
  "word",
  "text",
  "Total",
  "0",
  "1",
  "2",
  "1999",
  "0.5",
  "-1,5",
  "NA",
  '"',
  '"x"',
  "#",
  ":",
  "__proto__",
];
const MARKS = [",", ";", "\t", "|", " ", "  ", "\n", "\r"];

function textFrom(random) {
  const separator = random.pick(MARKS);
  const width = 1 + random.below(5);
  const cell = () => random.pick(CELLS) + (random.below(12) ? "" : random.pick(MARKS));
  return range(random.below(7))
    .map(() => range(width).map(cell).join(separator))
    .join("\n");
}

function jsonFrom(random, depth = 0) {
  const some = () => range(random.below(4)).map(() => jsonFrom(random, depth + 1));
  const makers = [() => random.pick(CELLS), () => random.below(9), () => null, some];
  const keyed = () =>
    Object.fromEntries(some().map((value) => [random.pick([...CELLS, "columns", "data", "index"]), value]));
  return random.pick(depth > 3 ? makers.slice(0, 3) : [...makers, keyed, keyed])();
}

const CHECKS = {
  counts(text) {
    const { words, contexts, counts } = readCounts(text);
    expect(counts.length > 0 && counts.every((count) => count >= 0 && count <= 1e15)).toBe(true);
    const rows = words.map((_, at) => [...counts.slice(at * contexts.length, (at + 1) * contexts.length)]);
    const hasTotal = [words.at(-1), contexts.at(-1)].includes("Total");
    if (!hasTotal)
      expect(readCounts(tableText({ words, contexts, counts: rows }))).toEqual({ words, contexts, counts });
  },
  tests(text, random) {
    const { test, count } = readTest(text, random.pick(["pairs", "synonyms", "analogies"]));
    expect(test.lines.split("\n").filter((line) => /^[-\d.e+]+(\t[^\t]+){2,}$/.test(line))).toHaveLength(count);
  },
  judgements: (text) => expect(readJudgements(text).lines).toMatch(/^(\d+(\t[^\t\n]*){3}\n?)*$/),
  vectors(text) {
    const { layout } = layoutOf(new TextEncoder().encode(text));
    expect(
      layout.numbers + layout.dimensions <= layout.width && layout.word < layout.width && layout.separator < 128,
    ).toBe(true);
  },
  "chosen vectors": (text) =>
    expect(attempt("vectors", (found) => asVectors(found, gridOf(text, "vectors"), {})).vectors ?? "").not.toMatch(
      /NaN/,
    ),
  documents(text) {
    expect(kindOf(sheetOf(gridOf(text))).kind).toBeDefined();
    const { files = [] } = attempt("documents", (found) => asDocuments(found, gridOf(text), {}, ""));
    expect(files.every((file) => file.name && file.text.trim())).toBe(true);
  },
  json: (_, random) =>
    expect(
      gridOfJson(JSON.stringify(jsonFrom(random)))
        .rows.flat()
        .every((cell) => typeof cell === "string"),
    ).toBe(true),
};

test.each(Object.keys(CHECKS))("%s", (name) => {
  const random = seeded(19);
  let read = 0;
  for (const _ of range(ROUNDS)) {
    const text = textFrom(random);
    try {
      CHECKS[name](text, random);
      read++;
    } catch (error) {
      if (!(error instanceof Unreadable || error instanceof Problem))
        throw new Error(`${JSON.stringify(text)}: ${error.stack}`);
    }
  }
  expect(read).toBeGreaterThan(0);
});
