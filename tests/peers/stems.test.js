import { expect, test } from "vitest";
import { open } from "../../dist/node.js";
import { callPython } from "../support/peers.js";
import { PROSE } from "../support/prose.js";

const NAMES = { fr: "french", it: "italian", ca: "catalan", es: "spanish", de: "german", tr: "turkish", ru: "russian" };
const SOURCES = [
  ["english", { sample: "moby-dick" }],
  ...Object.keys(NAMES).map((code) => [NAMES[code], { text: PROSE[code] }]),
];

test.each(SOURCES)("the forms that are merged in %s are those with one Snowball stem", async (language, source) => {
  const vocabulary = async (stem) => (await open({ ...source, stem, minCount: 1, window: 1 })).vocabulary();
  const forms = await vocabulary(false);
  const stems = await callPython("peers/stems.py", "stems", { language, words: forms.map(({ word }) => word) });
  // The vocabulary comes commonest first, so a stem's first form names it.
  const expected = new Map();
  for (const [at, { word, count }] of forms.entries()) {
    const group = expected.get(stems[at]) ?? { word, count: 0 };
    expected.set(stems[at], { ...group, count: group.count + count });
  }
  const lines = (words) => words.map(({ word, count }) => `${word} ${count}`).sort();
  expect(lines(await vocabulary(true))).toEqual(lines([...expected.values()]));
});
