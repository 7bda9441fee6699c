import { expect, test } from "vitest";
import { ANIMALS, plantedSynonyms, TWO_TOPICS } from "../../../tests/support/planted.js";
import { show } from "../../../tests/support/widget.js";

const TAB = { view: "compare", step: "stability" };
/** Long enough to be a corpus. Every planted word has 60 uses, and “scarce” has 3. */
const corpus = `${plantedSynonyms(1).text}\n`.repeat(2);
const scarce = corpus
  .split("\n")
  .filter((line) => line.includes(" one0 "))
  .slice(0, 3)
  .join("\n")
  .replaceAll("one0", "scarce");
const CORPUS = { text: corpus + scarce };

test("each neighbour has its runs and its ranks, and the sentence counts the stable ones", async () => {
  const shown = await show({ ...TAB, text: TWO_TOPICS, word: "cat", top: 5 });
  const rows = shown.rows(".stability");
  expect(rows.map(([word]) => word).sort()).toEqual(ANIMALS.slice(1).sort());
  for (const [word, uses, , runs, ranks] of rows) {
    expect(Number(uses.replace("△", ""))).toBe(TWO_TOPICS.split(/\s/).filter((each) => each === word).length);
    expect(runs).toBe("in 10 of 10 runs");
    expect(ranks).toMatch(/^[1-5](–[1-5])?$/);
  }
  expect(shown.text(".takeaway")).toMatch(/^5 of 5 neighbours of cat come back in at least 8 of 10 runs/);
  expect(shown.text(".legend")).toContain("Drawn from 120 documents");
  await shown.click(rows[2][0]);
  expect(shown.text(".explain p")).toMatch(/^Rank 3 in the whole text. In each run: (\d, ){9}\d\./);
  await shown.enter("Runs", "5");
  expect(shown.all(".dots .hit")).toHaveLength(25);
});

test("on a corpus a list has counts, marks a rare word, and leads to the same model's stability", async () => {
  const shown = await show({ view: "weight", step: "ppmi", word: "one0", window: 2 }, CORPUS);
  const items = shown.texts(".neighbours li");
  expect(items[0]).toMatch(/^same0 60× /);
  expect(items.filter((item) => item.includes("△"))).toEqual([expect.stringMatching(/^scarce △3× /)]);
  await shown.click("How stable are these? →");
  const rows = shown.rows(".stability");
  expect(rows.slice(0, items.length).map(([word]) => word)).toEqual(items.map((item) => item.split(" ")[0]));
  expect(rows[0].slice(3, 5)).toEqual(["in 10 of 10 runs", expect.stringMatching(/^1(–2)?$/)]);
});

test("a list of a rare word says so, and one of a short text has no counts", async () => {
  const rare = await show({ view: "weight", step: "ppmi", word: "scarce" }, CORPUS);
  expect(rare.text(".evidence")).toContain("“scarce” itself occurs only 3 times.");
  const short = await show({ view: "compare", text: TWO_TOPICS });
  expect(short.all(".uses, .evidence")).toEqual([]);
});

test("Cancel keeps the runs that have finished, and Go on does the rest", async () => {
  const shown = await show({ ...TAB, word: "one0", runs: 2, space: "trained", epochs: 5 }, CORPUS);
  shown.widget.set({ runs: 20 });
  const cancel = () => shown.all(".progress button")[0];
  await expect
    .poll(() => cancel() && shown.all("tr:first-child .dots .hit").length > 2, { timeout: 30_000 })
    .toBe(true);
  cancel().click();
  await shown.settled();
  expect(shown.text("[role=alert]")).toBe("Cancelled. Go on");
  expect(shown.rows(".stability")[0][3]).toMatch(/^in \d+ of ([3-9]|1\d) runs$/);
  await shown.click("Go on");
  expect(shown.rows(".stability")[0][3]).toBe("in 20 of 20 runs");
}, 120_000);

test.each([{ table: ",a,b\ncat,1,2\ndog,2,1" }, { vectors: "cat 1 2\ndog 2 1" }])(
  "%o says what it needs",
  async (source) => {
    const shown = await show({ ...TAB, ...source });
    expect(shown.text(".failure")).toContain("needs running text");
  },
);

test("one document cannot be resampled, and the choice that caused it stays", async () => {
  const shown = await show({ ...TAB, text: TWO_TOPICS, documents: "files", draw: "documents" });
  expect(shown.text("[role=alert]")).toContain("only one document");
  await shown.enter("Resample", "auto");
  expect(shown.text(".legend")).toContain("120 passages");
});
