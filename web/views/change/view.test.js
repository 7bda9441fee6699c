import { expect, test } from "vitest";
import { ANIMALS, TOOLS, topicLines } from "../../../tests/support/planted.js";
import { range } from "../../../tests/support/random.js";
import { show } from "../../../tests/support/widget.js";

/** Periods are aligned on at least 100 words that they share. */
const OTHER_TOPICS = [..."bcdfghjklmnpqrst"].map((first) => [..."aeiouy"].map((vowel) => `${first}${vowel}z`));

/** “Ram” is an animal in the 1900s and a tool in the 2000s. The view takes a text of its own from 20,000 words. */
const text = [1900, 2000].flatMap((century) => {
  const topics = century === 1900 ? [[...ANIMALS, "ram"], TOOLS] : [ANIMALS, [...TOOLS, "ram"]];
  return range(10).map((year) => ({
    name: `${century + year}.txt`,
    text: topicLines([...topics, ...OTHER_TOPICS], 170, century + year).join("\n"),
  }));
});
const changing = { view: "change", limit: 2, dimensions: 20 };

test("the word that changed its topic moved most, and beyond the noise", async () => {
  const [[word, , , , score]] = (await show(changing, { text })).rows(".main");
  expect(word).toBe("ram");
  expect(score).not.toContain("noise");
});

test("its neighbours are animals in the first period and tools in the second", async () => {
  const shown = await show({ ...changing, word: "ram" }, { text });
  await shown.click("Neighbours");
  const [early, late] = shown.texts(".columns li:first-child bdi");
  expect(ANIMALS).toContain(early);
  expect(TOOLS).toContain(late);
});

test("every ranked word is listed on request", async () => {
  const shown = await show(changing, { text });
  const count = Number(shown.text(".headline").match(/of (\d+) words/)[1]);
  await shown.click(`${count - 40} more words`);
  expect(shown.all(".pickable")).toHaveLength(count);
});
