import { expect, test } from "vitest";
import { open } from "../../dist/node.js";
import { callPython } from "../support/peers.js";
import { range, seeded } from "../support/random.js";

test("every collocate's count, PMI and log-likelihood are SciPy's", async () => {
  const { next, below } = seeded(20);
  // Zipf's law, and a partner that follows each word one time in five.
  const word = () => Math.floor(400 ** next());
  const line = () => range(1 + below(12)).flatMap(() => [word()].flatMap((id) => (below(5) ? [id] : [id, id + 7])));
  const lines = range(12_000).map(() => `w${line().join(" w")}`);
  const [window, words] = [3, ["w1", "w9", "w250"]];
  const model = await open({ text: lines.join("\n"), boundary: "line", minCount: 1, window });
  const theirs = await callPython("peers/collocates.py", "scores", { lines, window, words });
  for (const word of words) {
    const ours = await model.collocates(word, { by: "count", count: Infinity });
    expect(ours.map((each) => each.word).sort()).toEqual(Object.keys(theirs[word]).sort());
    for (const { word: other, count, pmi, logLikelihood } of ours) {
      expect(count).toBe(theirs[word][other].count);
      expect(pmi).toBeCloseTo(theirs[word][other].pmi, 10);
      expect(logLikelihood).toBeCloseTo(theirs[word][other].logLikelihood, 7);
    }
    const attracted = Object.entries(theirs[word]).filter(([, { pmi }]) => pmi > 0);
    const [[best]] = attracted.sort(([, a], [, b]) => b.logLikelihood - a.logLikelihood);
    expect((await model.collocates(word))[0].word).toBe(best);
  }
});
