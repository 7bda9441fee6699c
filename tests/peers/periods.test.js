import { expect, test } from "vitest";
import "../../web/engine/node.ts";
import { comparePeriods } from "../../web/engine/change.ts";
import { ask } from "../../web/engine/client.ts";
import { Source } from "../../web/engine/source.ts";
import { callPython } from "../support/peers.js";

test("periods are aligned as SciPy aligns them", async () => {
  const source = Source.from({ sample: "state-of-the-union" });
  const { spaces: packed, words } = await comparePeriods(source, { dimensions: 30 }, { count: 2, between: [] });
  const spaces = packed.map(({ words, numbers }) => ({ words, numbers: [...new Float32Array(numbers.buffer)] }));
  const vocabulary = await ask(source, {}, "vocabulary", {});
  const theirs = Object.entries(
    await callPython("peers/context.py", "distances", { early: spaces[0], late: spaces[1] }),
  );
  const ours = new Map(words.map(({ word, distance }) => [word, distance]));
  expect(theirs).toHaveLength(words.length);
  expect(Math.max(...theirs.map(([id, distance]) => Math.abs(distance - ours.get(vocabulary[id].word))))).toBeLessThan(
    1e-6,
  );
});
