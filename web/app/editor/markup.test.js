import { expect, test } from "vitest";
import { asMathMl } from "../give-out/linear-formula.ts";
import { proseOf } from "../give-out/prose.ts";
import { bold, FORMULAS, list, withFormula } from "./markup.ts";

test("Bold takes whole words, a line at a time, and undoes itself", () => {
  const once = bold({ text: "the cosine rule", start: 6, end: 11 });
  expect([once.text, bold(once).text]).toEqual(["the **cosine** rule", "the cosine rule"]);
  expect(bold({ text: "- a\n- b", start: 0, end: 7 }).text).toBe("- **a**\n- **b**");
});

test("List marks each chosen line, or unmarks them", () => {
  expect(list({ text: "a\nb\nc", start: 0, end: 4 }).text).toBe("- a\n- b\nc");
  expect(list({ text: "a\n- b", start: 5, end: 5 }).text).toBe("a\nb");
  expect(list({ text: "a\n", start: 2, end: 2 })).toEqual({ text: "a\n- ", start: 4, end: 4 });
});

test.each(Object.entries(FORMULAS))("%s is displayed under the bullet that it was inserted in", (_, latex) => {
  const { text } = withFormula({ text: "- alike", start: 4, end: 4 }, latex);
  expect(proseOf(text)).toMatchObject([{ runs: [{ text: "alike" }] }, { kind: "formula", latex }]);
  expect(asMathMl(latex, true)).toBeDefined();
});
