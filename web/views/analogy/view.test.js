import { expect, test } from "vitest";
import { show } from "../../../tests/support/widget.js";

/** Royalty, gender and fruit, so that every answer can be worked by hand. */
const vectors = "king 1 1 0\nqueen 1 -1 0\nman 0 1 0\nwoman 0 -1 0\nprince 2 1 0\napple 0 0 1";

test("a typed sum is solved, and its own words are left out until they are let in", async () => {
  const shown = await show({ view: "analogy", vectors });
  expect(shown.text(".ranking li")).toMatch(/^queen/);
  expect((await shown.enter("Words with + and −", "king + man")).text(".ranking li")).toMatch(/^prince/);
  expect((await shown.click(/Leave out the inputs/)).text(".ranking li")).toMatch(/^(king|man)/);
  expect([shown.widget.getAttribute("query"), shown.widget.getAttribute("inputs")]).toEqual(["king + man", "include"]);
});

test("the odd one out is the word least like the others", async () => {
  const shown = await show({ view: "analogy", step: "odd", items: "king,prince,apple,man", vectors });
  expect(shown.text(".headline")).toBe("The odd one out is apple");
});

test("a proportion is solved as a sum, and a list is not taken for a word", async () => {
  const shown = await show({ view: "analogy", vectors, query: "man : king :: woman : ?" });
  expect(shown.text(".neighbours h3")).toBe("Closest to king − man + woman");
  expect(shown.text(".ranking li")).toMatch(/^queen/);
  expect((await shown.enter("Words with + and −", "king, man")).text(".failure")).toContain("words with + and −");
});
