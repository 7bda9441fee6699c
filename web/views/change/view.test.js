import { expect, test } from "vitest";
import { ANIMALS, OTHER_TOPICS, TOOLS, topicLines, twoAuthors } from "../../../tests/support/planted.js";
import { range } from "../../../tests/support/random.js";
import { show } from "../../../tests/support/widget.js";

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

test("two folders of very different sizes are compared as groups, whatever their years", async () => {
  const shown = await show({ view: "change", dimensions: 20 }, { text: twoAuthors() });
  expect(shown.text(".headline")).toMatch(/^1 of .* between smith and shepherd$/);
  expect(shown.rows(".main")[0][0]).toBe("ram");
  await shown.click("Neighbours");
  const [smith, shepherd] = shown.texts(".columns li:first-child bdi");
  expect([TOOLS.includes(smith), ANIMALS.includes(shepherd)]).toEqual([true, true]);
  await shown.enter("Compare with", "periods");
  expect(shown.text(".columns h3")).toMatch(/^1900/);
});

test("groups that there are not are asked for", async () => {
  const shown = await show({ view: "change", against: "groups" }, { text });
  expect(shown.text(".failure")).toContain("needs documents in groups");
});

test("the chosen word stays when a side is changed", async () => {
  const shown = await show({ view: "change", dimensions: 20, word: TOOLS[0] }, { text: twoAuthors() });
  for (const [menu, group] of [
    ["Group", "shepherd"],
    ["Against", "smith"],
  ])
    expect((await shown.enter(menu, group)).text(".explain h3")).toContain(`How ${TOOLS[0]} scores`);
});

test("a path says so if it is within chance, and only then", async () => {
  const path = (word) => show({ view: "change", step: "path", dimensions: 20, word }, { text: twoAuthors() });
  const still = await path(TOOLS[0]);
  expect(still.text(".takeaway")).toMatch(/between smith and shepherd is within chance. More text on each side/);
  expect(still.text(".legend")).toMatch(/^The cosine of its vectors in smith and in shepherd is \S+\d\. The/);
  expect((await path("ram")).all(".takeaway")).toEqual([]);
});

test("when no word moves beyond the noise, it says what would help", async () => {
  const same = text.map(({ name }, at) => ({ name, text: text[at % 10].text }));
  const shown = await show(changing, { text: same });
  expect(shown.text(".headline")).toMatch(/^0 of/);
  expect(shown.text(".takeaway")).toMatch(/within chance. More text in each period/);
});
