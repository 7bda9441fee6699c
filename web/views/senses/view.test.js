import { expect, test } from "vitest";
import { ANIMALS, TOOLS, topicLines } from "../../../tests/support/planted.js";
import { show } from "../../../tests/support/widget.js";

/** “Ram” is an animal in 30 lines and a tool in 30. The view takes a text of its own from 2,000 words. */
const text = topicLines([ANIMALS, TOOLS], 340)
  .map((line, at) => (at < 60 ? line.replace(/^(\w+ \w+ \w+)/, "$1 ram") : line))
  .join("\n");
const senses = { view: "senses", text, word: "ram", using: "svd", dimensions: 2 };

const typicalWords = (shown) => shown.texts(".explain h3 + p").map((words) => words.split(", "));
const topicOf = (words) => [ANIMALS, TOOLS].find((topic) => words.every((word) => topic.includes(word)));

test("a word planted in two topics has two senses of equal size, one for each", async () => {
  const shown = await show(senses);
  expect(shown.texts(".explain h3 button")).toEqual(["50%", "50%"]);
  expect(new Set(typicalWords(shown).map(topicOf))).toEqual(new Set([ANIMALS, TOOLS]));
});

test("a new sentence gets the sense of its company", async () => {
  const shown = await show(senses);
  const topics = typicalWords(shown).map(topicOf);
  for (const [sentence, topic] of [
    ["the sheep and the ram", ANIMALS],
    ["a hammer or a ram", TOOLS],
  ]) {
    await shown.enter("Type a new sentence with “ram”", sentence);
    expect(shown.text(".explain h3")).toMatch(new RegExp(`^Your sentence gets . Sense ${topics.indexOf(topic) + 1}`));
  }
});
