import { expect, test } from "vitest";
import { readJudgements } from "./judgements.ts";

const pairsIn = (text) =>
  readJudgements(text)
    .lines.replace(/^\d+\t/gm, "")
    .replaceAll("\t", " ");
const LINES = "1 2 1\n1 3 2\n1 4 3\n2 3 4\n2 4 5\n3 4 6";

test.each([
  "9 1 2 3\n0 9 4 5\n0 0 9 6\n0 0 0 9",
  "9,0,0,0\n1,9,0,0\n2,4,9,0\n3,5,6,9",
  ",0,1,2,3\n0,9,1,2,3\n1,1,9,4,5\n2,2,4,9,6\n3,3,5,6,9",
  '"V1" "V2" "V3" "V4"\n"1" 9 1 2 3\n"2" 1 9 4 5\n"3" 2 4 9 6\n"4" 3 5 6 9',
  LINES,
  `first,second,rating\n${LINES.replaceAll(" ", ",")}`,
  `,first,second,rating\n${LINES.split("\n")
    .map((line, at) => `${at},${line.replaceAll(" ", ",")}`)
    .join("\n")}`,
])("ratings come from either triangle or from lines: %j", (text) => expect(pairsIn(text)).toBe(LINES));

test("documents may be named, and a matrix that is not square is refused", () => {
  expect(pairsIn("a b 1\na c 2,5")).toBe("a b 1\na c 2.5");
  expect(() => readJudgements("9 1 2 3\n0 9 4 5\n0 0 9 6")).toThrow(/^Line 3 .* 4 by 4/);
  expect(() => readJudgements("some words\nand more")).toThrow(/no ratings/);
});
