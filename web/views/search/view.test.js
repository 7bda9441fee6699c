import { expect, test } from "vitest";
import { show } from "../../../tests/support/widget.js";

const table = ",Farm,Forge\nthe,4,4\ngoat,3,0\nanvil,0,3";
const vectors = "big 1 0 0\nlarge 1 0 0\nship 0 1 0\nboat 0 1 0\napple 0 0 1";

test("a word that is in every document counts by counts, and not by tf-idf", async () => {
  const shown = await show({ view: "search", table, context: "document" });
  await shown.enter("Query", "goat");
  expect(shown.text("[aria-label=Counts] li")).toBe("Farm 0.60");
  expect(shown.text("[aria-label=tf-idf] li")).toBe("Farm 1.00");
  await shown.enter("Query", "the");
  expect(shown.texts("[aria-label=Counts] .score")).toEqual(["0.80", "0.80"]);
  expect(shown.text("[aria-label=tf-idf] p")).toBe("No word of the query has any weight here.");
});

test("an answer in other words wins, though it shares none with the question", async () => {
  const shown = await show({ view: "search", step: "answers", vectors, query: "big ship", sentences: "apple" });
  await shown.enter("Add a candidate answer", "large boat");
  expect(shown.rows(".candidates").map((row) => row.slice(0, 3))).toEqual([
    ["large boat", "1.00", "0%"],
    ["apple", "0.00", "0%"],
  ]);
});

test("a copy in synonyms scores 1, and another subject scores 0", async () => {
  const shown = await show({ view: "search", step: "copying", vectors, query: "big ship", sentences: "large boat" });
  expect(shown.text(".headline")).toBe("1.00 by vectors, with 0% the same words");
  expect((await shown.enter("The second passage", "apple")).text(".headline")).toMatch(/^0\.00/);
});

test("a candidate that is too long can be removed again", async () => {
  const long = "boat ".repeat(500).trim();
  const shown = await show({ view: "search", step: "answers", vectors, query: "big ship", sentences: "apple" });
  await shown.enter("Add a candidate answer", long);
  expect(shown.text(".alarm")).toContain("150 content words");
  expect((await shown.click(`Remove “${long}”`)).rows(".candidates")[0].slice(0, 2)).toEqual(["apple", "0.00"]);
});

test("each hit shows the text that was found, with the query's words marked", async () => {
  const shown = await show({ view: "search", text: "Goats climb hills\nOtters eat fish\nGoats eat", query: "goats" });
  expect(shown.texts("[aria-label=Counts] .detail")).toEqual(["Goats eat", "Goats climb hills"]);
  expect(shown.texts("[aria-label=Counts] .detail mark")).toEqual(["Goats", "Goats"]);
});
