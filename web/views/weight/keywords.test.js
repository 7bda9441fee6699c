import { expect, test } from "vitest";
import { ANIMALS, FOLDERS, TOOLS } from "../../../tests/support/planted.js";
import { show } from "../../../tests/support/widget.js";

const KEYWORDS = { view: "weight", step: "keywords" };
const first = (shown, count) =>
  shown
    .rows(".keywords")
    .slice(0, count)
    .map(([word]) => word)
    .sort();

test("a group's keywords are its planted words, and one document's name goes when they must be shared", async () => {
  const shown = await show({ ...KEYWORDS, group: "farmers" }, { text: FOLDERS });
  expect(first(shown, 7)).toEqual([...ANIMALS, "dobbin"].sort());
  expect(shown.text(".takeaway")).toMatch(
    /^dobbin comes 1000.0 times per 10,000 words in farmers, and 0.0 in joiners, but one/,
  );
  expect(shown.rows(".contingency")).toEqual([
    ["dobbin", "60", "0", "60"],
    ["other words", "540", "900", "1,440"],
  ]);
  await shown.enter("In documents", "2");
  expect(first(shown, 6)).toEqual(ANIMALS.toSorted());
  await shown.click("Used less");
  expect(first(shown, 6)).toEqual(TOOLS.toSorted());
});

test("a keyword leads to its uses in the group, and the way back still has both sides", async () => {
  const shown = await show({ ...KEYWORDS, group: "farmers" }, { text: FOLDERS });
  await shown.click("Read its 60 uses in farmers →");
  expect([shown.widget.tabs.shown, shown.text(".limit")]).toEqual(["concordance", expect.stringContaining("farmers")]);
  expect(shown.text(".frame")).toMatch(/dobbin.*\b60 (uses|times|lines)/i);
  shown.widget.set({ view: "weight" });
  await shown.settled();
  expect([first(shown, 1), shown.text(".limit")]).toEqual([["dobbin"], undefined]);
});

test.each([
  ["a table", { sample: "apricot-table" }, "a table or a file of vectors"],
  ["vectors", { vectors: "cat 1 0\ndog 0 1" }, "a table or a file of vectors"],
  ["one line", { text: "just one line" }, "two documents or more"],
  ["no groups", { text: "one line\nand another" }, "documents in groups"],
])("%s: it says what it needs", async (_, source, need) => {
  const shown = await show(KEYWORDS, source);
  expect([shown.widget.getAttribute("state"), shown.text(".failure")]).toEqual([
    "ready",
    expect.stringContaining(need),
  ]);
});

test("loose files become groups at one press", async () => {
  const shown = await show(KEYWORDS, { text: FOLDERS.map(({ text }, at) => ({ name: `${at}.txt`, text })) });
  await shown.click("Make each file a group");
  expect([shown.text("h2"), first(shown, 1)]).toEqual(["Which words set 0.txt apart?", ["dobbin"]]);
});

test("a chosen word that the group uses less is said not to be a keyword", async () => {
  const shown = await show({ ...KEYWORDS, group: "farmers", word: TOOLS[0] }, { text: FOLDERS });
  expect(shown.text(".takeaway")).toMatch(/in joiners, so it is not on this list\.$/);
});
