import { expect, test } from "vitest";
import { show } from "../../../tests/support/widget.js";

const text = "The cat sat\nthe dog sat\nthe cat ran";

test("tokens are counted, and capitals make a word of their own once they are kept", async () => {
  const shown = await show({ view: "text", text });
  expect(shown.texts(".facts li")).toEqual(["9 tokens", "5 distinct words", "3 sentences", "3 documents"]);
  expect(shown.text(".ranking li")).toBe("the 3");
  expect((await shown.click("Ignore capitals")).texts(".facts li")).toContain("6 distinct words");
});

test("words below the minimum count are struck out", async () => {
  const shown = await show({ view: "text", text, "min-count": 2 });
  expect(shown.texts(".reader s")).toEqual(["dog", "ran"]);
  expect(shown.texts(".facts li")).toContain("5 distinct words");
  expect(shown.text(".explain")).toContain("Kept for vectors: 3 words.");
});

test("the word that keeps the same company is named", async () => {
  const shown = await show({
    view: "text",
    text: "we drink tea hot\nwe drink coffee hot\nbirds fly south",
    word: "tea",
  });
  expect((await shown.click("The idea")).text(".explain")).toContain("coffee keeps company like that of tea");
});

test("the idea says how much company is shared", async () => {
  const idea = { view: "text", step: "idea", word: "tea" };
  const one = await show({ ...idea, text: "we drink tea hot\nwe drink milk cold" });
  expect(one.text("[part=takeaway]")).toMatch(/^Like tea, .*milk.* near 2 of these 3 words\./);
  const two = await show({ ...idea, text: "hot tea\nhot milk\nhot soup" });
  expect(two.text("[part=takeaway]")).toMatch(/^Like tea, milk occurs near every word/);
  expect((await show({ ...idea, text: "hot tea" })).text("[part=takeaway]")).toContain("no word like it");
  expect((await show({ ...idea, text: "tea\nhot milk" })).text("[part=takeaway]")).toContain("No word stands near tea");
});

test("only a short text opens its editor, quotes Firth and asks for a sentence", async () => {
  const read = async (lines) => {
    const shown = await show({ view: "text", step: "idea", word: "tea", text: "hot tea\nhot milk\n".repeat(lines) });
    const all = shown.text(".frame");
    return [shown.all("tesguino-editor").length > 0, all.includes("Firth"), all.includes("Add a sentence")];
  };
  expect(await read(1)).toEqual([true, true, true]);
  expect(await read(1000)).toEqual([false, false, false]);
});

test("of a word's many uses, those beside its telling contexts are shown", async () => {
  const text = `${"tea\n".repeat(30)}green tea\n${"tea\n".repeat(30)}`;
  const shown = await show({ view: "text", step: "idea", word: "tea", text, "min-count": 1 });
  expect(shown.texts(".passages li > span")).toContain("green tea");
});

test("a context is marked only where it is inside the window", async () => {
  const shown = await show({ view: "text", step: "idea", word: "tea", window: 1, text: "hot tea on a hot day" });
  expect(shown.texts(".passages mark")).toEqual(["hot", "tea", "on"]);
});

test("a new, empty text opens the editor, even if it was closed before", async () => {
  const shown = await (await show({ view: "text" })).click("Edit text");
  expect(shown.all("textarea")).toHaveLength(0);
  shown.widget.replaceSource({ text: "" });
  expect((await shown.settled()).all("textarea")).toHaveLength(1);
});
