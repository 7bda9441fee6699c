import { expect, test } from "vitest";
import { ask } from "../../web/engine/client.ts";
import { open } from "../../web/engine/node.ts";
import { Source } from "../../web/engine/source.ts";
import { callPython } from "../support/peers.js";
import { plantedClasses } from "../support/planted.js";

const closeTo = (numbers) => numbers.map((number) => expect.closeTo(number, 4));

// The second has more words than a step scores, and a size that fills no SIMD vector.
test.each([
  [3, 16],
  [20, 13],
])("with %i classes of words and %i units, NumPy reads a sentence the same way", async (classes, dimensions) => {
  const { text } = plantedClasses(classes, 1);
  const settings = { model: "elmo", dimensions, epochs: 3 };
  const source = Source.from({ text });
  const { outcome, parameters } = await ask(source, settings, "saveRun", {});
  const words = ["c0w1", "c2w5", "c0w3", "c1w0", "c2w2", "c1w7", "c0w0"];
  const sentence = words.join(" ");
  const theirs = await callPython("peers/elmo.py", "read", {
    parameters: Buffer.from(parameters).toString("base64"),
    words: outcome.words,
    units: dimensions,
    sentence: words,
  });

  const model = await open({ text, ...settings });
  const read = await ask(source, settings, "readBothWays", { sentence, count: outcome.words.length });
  for (const [at, word] of words.entries()) {
    expect([...(await model.inContext(word, sentence))]).toEqual(closeTo(theirs.mixed[at]));
    for (const [layer, vector] of theirs.layers[at].entries())
      expect([...(await model.inContext(word, sentence, { layer }))]).toEqual(closeTo(vector));
    for (const direction of ["forward", "backward"]) {
      const { guesses } = read.words[at][direction];
      const chances = guesses.map(({ word }) => theirs[direction][at][outcome.words.indexOf(word)]);
      expect(guesses.map(({ score }) => score)).toEqual(closeTo(chances));
    }
  }
});
