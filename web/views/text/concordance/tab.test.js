import { expect, test } from "vitest";
import { show } from "../../../../tests/support/widget.js";

const text = "the cat sat down\na dog sat up\nmy cat ran off\nan old cat sat";
const TAB = { view: "text", step: "concordance", text };
const lines = (shown) => shown.rows("tesguino-lines").map((cells) => cells.slice(0, 3).join("|"));

test("the chosen word's uses are lined up, counted and sorted by either side", async () => {
  const shown = await show({ ...TAB, word: "cat" });
  expect(shown.text(".found-count")).toBe("3 lines, in 3 of 4 documents · 187.50 per 1,000 words");
  expect(lines(shown)).toEqual(["the|cat|sat down", "my|cat|ran off", "an old|cat|sat"]);
  expect(lines(await shown.enter("Sort by", "left"))).toEqual(["my|cat|ran off", "an old|cat|sat", "the|cat|sat down"]);
  expect(lines(await shown.enter("Sort by", "right"))[0]).toBe("my|cat|ran off");
});

test("a typed word becomes the chosen word, and a wildcard lists what it stands for", async () => {
  const shown = await show({ ...TAB, word: "cat" });
  await shown.enter("Word, wildcard or phrase", "?at");
  expect(shown.texts(".explain .ranking:first-of-type li")).toEqual(["cat 3", "sat 3"]);
  expect(lines(await shown.click("sat"))).toHaveLength(3);
  await shown.enter("Word, wildcard or phrase", "Dog");
  expect(shown.widget.options).toMatchObject({ word: "dog" });
  expect(lines(shown)).toEqual(["a|dog|sat up"]);
});

test("a line opens into its document, with the writer's line breaks, and leads on to Tokens", async () => {
  const poem = [
    { name: "poem.txt", text: `${"la ".repeat(40)}\nThe cat\nsat down.` },
    { name: "other.txt", text },
  ];
  const shown = await show({ view: "text", step: "concordance", word: "cat" }, { text: poem });
  shown.all("tesguino-lines tr")[0].click();
  await shown.settled();
  expect(shown.text(".explain h3")).toBe("poem.txt line 2");
  expect(shown.all(".in-document")[0].textContent).toMatch(/la \nThe cat\nsat down\.$/);
  await shown.click("Read on in Tokens →");
  expect(shown.widget.options).toMatchObject({ step: "tokens", position: "11" });
});

test.each([
  [{ view: "count", cell: "cat,sat" }, ["the|cat|sat down", "an old|cat|sat"], "within ±2 of sat ×"],
  [{ view: "weight", step: "ppmi", cell: "cat,old" }, ["an old|cat|sat"], "within ±2 of old ×"],
  [{ view: "count", context: "document", cell: "cat,line 3" }, ["my|cat|ran off"], "in line 3 ×"],
])("where they meet leads here, narrowed: %o", async (from, expected, chip) => {
  const shown = await (await show({ text, window: 2, ...from })).click("Line them all up →");
  expect([lines(shown), shown.text(".found-count .chip")]).toEqual([expected, chip]);
  expect(lines(await shown.click(/^Remove/))).toHaveLength(3);
});

test("what two words share leads here too, under the window that was on screen", async () => {
  const shown = await show({ text, view: "count", step: "windows", word: "dog" });
  await (await shown.click("cat")).click(/^Every cat near sat/);
  expect([lines(shown).length, shown.text(".found-count .chip")]).toEqual([2, "within ±1 of sat ×"]);
});

test("groups are ranked by their rate, and one can be chosen", async () => {
  const texts = { "ann/1.txt": "cat cat dog dog dog dog dog dog", "ann/2.txt": "dog dog", "bob/1.txt": "cat dog" };
  const files = Object.entries(texts).map(([name, text]) => ({ name, text }));
  const shown = await show({ view: "text", step: "concordance", word: "cat" }, { text: files });
  expect(shown.texts(".explain .ranking:first-of-type li")).toEqual(["bob 500.00", "ann 200.00"]);
  expect(lines(await shown.click("bob"))).toEqual(["|cat|dog"]);
});

test("a search that finds nothing, or cannot be made, keeps its box", async () => {
  const shown = await show({ ...TAB, query: "dowm" });
  expect(shown.text(".picture [role=status]")).toBe("No use of dowm was found. Did you mean down?");
  expect((await shown.enter("Word, wildcard or phrase", "!!")).text("[role=alert]")).toContain("punctuation");
  expect(lines(await shown.enter("Word, wildcard or phrase", "sat up"))).toEqual(["a dog|sat up|"]);
});

test("a line past the end shows the last lines", async () => {
  expect(lines(await show({ ...TAB, word: "cat", line: 5000, opened: 5000 }))).toHaveLength(3);
});

test("a table is told what it lacks", async () => {
  const shown = await show({ view: "text", step: "concordance", sample: "apricot-table" });
  expect(shown.text(".picture")).toContain("needs running text, which a table does not have");
});

test("every line is exported, in the order shown", async () => {
  const shown = await show({ ...TAB, text: `${"b x\n".repeat(4500)}a x`, word: "x", order: "left" });
  const rows = [];
  for await (const page of shown.widget.screen.data.pages({})) rows.push(...page);
  expect(rows).toHaveLength(4502);
  expect(rows.slice(0, 2)).toEqual([
    ["document", "line", "left", "match", "right"],
    ["line 4501", 4501, "a", "x", ""],
  ]);
});
