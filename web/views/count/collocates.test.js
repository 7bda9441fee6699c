import { expect, test } from "vitest";
import { show } from "../../../tests/support/widget.js";

const TAB = { view: "count", step: "collocates" };
const table = ",the,strong,oolong\ntea,50,30,1\nother,850,69,0";
const firsts = (shown) => shown.texts(".collocates li:first-child");

test("each score has its own favourite, and a minimum changes only PMI's", async () => {
  const shown = await show({ ...TAB, table, word: "tea" });
  // log₂(1000 / 81), and G² of the table below, by hand.
  expect(firsts(shown)).toEqual(["the 50", "oolong 3.63", "strong 48.99"]);
  expect(firsts(await shown.enter("Met at least", 2))).toEqual(["the 50", "strong 1.90", "strong 48.99"]);
  expect((await show({ ...TAB, table, word: "tea", least: 51 })).text(".picture")).toContain("Nothing meets tea");
});

test("every score is worked out from the 2 × 2 table", async () => {
  const shown = await show({ ...TAB, table, word: "tea" });
  expect(shown.rows(".contingency")).toEqual([
    ["tea", "30", "51", "81"],
    ["others", "69", "850", "919"],
  ]);
  expect(shown.rows(".explain > table")[0]).toEqual(["30", "8.019", "39.58"]);
  expect(shown.text(".explain .result")).toBe("48.99");
  shown.all(".collocates section:nth-child(2) li")[0].click();
  expect((await shown.settled()).texts(".explain .result")).toEqual(["0.081", "3.63"]);
});

test("a text's collocates are words whatever its matrix has for columns, and lead to their lines", async () => {
  const text = "strong tea\nstrong tea\nweak coffee";
  const shown = await show({ ...TAB, text, word: "tea", weight: "tfidf" });
  expect(firsts(shown)[0]).toBe("strong 2");
  expect((await shown.click("Line them all up →")).text(".found-count")).toContain("2 lines");
});
