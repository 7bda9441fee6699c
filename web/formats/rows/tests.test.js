import { expect, test } from "vitest";
import { readTest } from "./tests.ts";

test("a stored file keeps its kind and its first rating", () => {
  expect(readTest("word1,word2,rater1,rater2,mean\ncat,dog,1,3,2", "pairs").test.lines).toBe("all\n1\tcat\tdog");
  for (const kind of ["synonyms", "analogies"])
    expect(readTest("big,large,small,red", kind).test).toMatchObject({ kind, lines: "all\n0\tbig\tlarge\tsmall\tred" });
});
