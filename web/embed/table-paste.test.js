import { expect, test } from "vitest";
import { blockOf, isWholeTable, pasteInto } from "./table-paste.ts";

const TABLE = {
  words: ["dog", "cat"],
  contexts: ["bark", "purr"],
  counts: [
    [4, 0],
    [0, 5],
  ],
};
const paste = (text, row, column) => pasteInto(TABLE, { row, column }, blockOf(text));

test("numbers fill from the selected cell, and the table grows to hold them", () => {
  expect(paste("1\t2\r\n3\t4\r\n", 0, 0)).toEqual({
    ...TABLE,
    counts: [
      [1, 2],
      [3, 4],
    ],
  });
  expect(paste("5\t6\t7", 1, 0)).toMatchObject({
    contexts: ["bark", "purr", "context3"],
    counts: [
      [4, 0, 0],
      [5, 6, 7],
    ],
  });
});

test("a row that brings its word replaces only that row", () => {
  expect(isWholeTable("wolf\t2\t1\n")).toBe(false);
  expect(paste("wolf\t2\t1\n", 1, 1)).toEqual({
    ...TABLE,
    words: ["dog", "wolf"],
    counts: [
      [4, 0],
      [2, 1],
    ],
  });
});

test("what does not fit is named, and only a table with both its labels replaces the whole", () => {
  expect([paste("1\t-3", 0, 0), paste("dog\t1", 1, 0)]).toEqual([
    expect.stringContaining("“-3”"),
    expect.stringContaining("“dog”"),
  ]);
  expect(["\ta\tb\nx\t1\t2", ",a,b\nx,1,2", "1\t2\n3\t4"].map(isWholeTable)).toEqual([true, true, false]);
});
