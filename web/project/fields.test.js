import { expect, test } from "vitest";
import { seeded } from "../../tests/support/random.js";
import { choice, list, text, whole } from "./fields.ts";
import { changesOf, valuesOf } from "./options.ts";

const FIELDS = {
  count: whole({ attribute: "limit", min: 2, max: 6, default: 3, help: "" }),
  rule: choice({ attribute: "rule", values: ["add", "multiply"], default: "add", help: "" }),
  words: list({ attribute: "items", help: "" }),
  note: text({ attribute: "query", help: "" }),
};

test("a missing or wrong value reads as the default, and a number stays in its range", () => {
  expect(valuesOf(FIELDS, { rule: "divide", limit: "" })).toEqual({ count: 3, rule: "add" });
  expect(["-4", "4.9", "1e9"].map((limit) => valuesOf(FIELDS, { limit }).count)).toEqual([2, 4, 6]);
});

test("only the values that are named change, under their attributes", () => {
  expect(changesOf(FIELDS, { count: 5, note: undefined })).toStrictEqual({ limit: "5", query: undefined });
});

test("any list of words comes back as it was written", () => {
  const { below, pick } = seeded(1);
  const letters = [..."ab,\\ü:“"];
  const some = (most, make) => Array.from({ length: 1 + below(most) }, make);
  for (let round = 0; round < 500; round++) {
    const words = some(4, () => some(5, () => pick(letters)).join(""));
    expect(valuesOf(FIELDS, changesOf(FIELDS, { words })).words).toEqual(words);
  }
});
