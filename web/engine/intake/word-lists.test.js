import { expect, test } from "vitest";
import { asSetting, readLemmas, readStopList } from "./word-lists.ts";

test.each(['note,word\n"an article, masculine",le\n"said ""la""",la', '"le, la"', '"le", "la"', "le la"])(
  "a stop list's quoted cells are read as cells: %j",
  async (text) => expect(await readStopList(text)).toEqual(["le", "la"]),
);

test("a quotation mark may be listed as a word", async () => {
  expect(await readStopList('le\n"\nla')).toEqual(["le", '"', "la"]);
});

test("a cell may hold several forms of a lemma", async () => {
  expect(asSetting(await readLemmas('lemma,form\ngo,"went, gone"\nmouse,mice'))).toEqual([
    "go went gone",
    "mouse mice",
  ]);
});
