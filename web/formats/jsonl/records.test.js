import { expect, test } from "vitest";
import { sheetOf } from "../rows/sheet.ts";
import { gridOfJson } from "./records.ts";

const escaped = (value) =>
  JSON.stringify(value).replace(/[\u0080-\uffff]/g, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, "0")}`);
const cells = (value) => gridOfJson(escaped(value)).rows.flat();
const bold = (text) => ({ type: "bold", text });

test("a text in parts is one text, in the column of the others", () => {
  const messages = [{ text: "one" }, { text: ["a ", bold("big"), " cat"] }, { text: [bold("tw"), bold("o")] }];
  expect(cells({ messages })).toEqual(["text", "one", "a big cat", "two"]);
  expect(cells(messages[1])).toEqual(["text", "a big cat"]);
  const blocks = ["b", "c"].map((text) => ({ type: "text", text }));
  expect(cells([{ content: "a" }, { content: blocks }])).toEqual(["content", "a", "b\nc"]);
});

test("other lists keep their items apart", () => {
  expect(cells([{ text: ["a", "b"], tags: [bold("c"), bold("d")] }]).slice(3)).toEqual(["a\nb", "bold\nbold", "c\nd"]);
});

test("UTF-8 that was escaped byte by byte is mended, with a note", () => {
  const texts = ["à la grève", "привет 🙂", "plain"];
  const grid = gridOfJson(escaped(texts.map((text) => ({ text: Buffer.from(text).toString("latin1") }))));
  expect(grid.rows.flat()).toEqual(["text", ...texts]);
  expect(sheetOf(grid).notes).toEqual([expect.stringContaining("were mended")]);
});

test("sound text is left alone, even where it could be bytes", () => {
  expect(cells(["CAFÉ\u00a0!", "été"])).toEqual(["text", "CAFÉ\u00a0!", "été"]);
});
