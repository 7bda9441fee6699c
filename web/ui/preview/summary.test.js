import { expect, test } from "vitest";
import { quietLine } from "./summary.ts";

test.each([
  ["text", "“a” was read as plain text."],
  ["xml", "“a” was read as text without its markup."],
])("a file of %s is said to be read as what it is", (format, line) => {
  expect(quietLine({ kind: "text", readings: [{ name: "a" }], parts: [{ format }] })).toBe(line);
});
