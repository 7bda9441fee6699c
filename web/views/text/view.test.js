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
  expect((await shown.click("The idea")).text(".explain")).toContain("coffee keeps the company most like that of tea");
});
