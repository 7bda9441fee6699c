// What torch gave, as tests/peers/transformers/record.py recorded it, and how closely an encoder must agree.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { root } from "../../scripts/setup/shell.js";

export const tinyModels = join(root, "tests", "peers", "transformers");
export const REFERENCES = JSON.parse(readFileSync(join(tinyModels, "references.json"), "utf8"));

const dot = (a, b) => a.reduce((sum, x, at) => sum + x * b[at], 0);
export const cosine = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
const distance = (a, b) => Math.hypot(...a.map((x, at) => x - b[at]));

/** Within `share` of its length, which also puts their cosine above 1 − share². */
function expectNear(ours, theirs, share, what) {
  expect(ours, what).toHaveLength(theirs.length);
  expect(distance(ours, theirs) / Math.hypot(...theirs), what).toBeLessThan(share);
}

export async function expectAgreement(encoder, theirs, share = 0.002) {
  const { sentence, word, every, looking, next } = theirs;
  const [{ layers }] = (await encoder.study(word, [sentence])).occurrences;
  const { pieces, heads } = await encoder.attention(sentence);
  expect([pieces.length, layers.length, heads.length]).toEqual([
    theirs.tokens,
    theirs.layers.length,
    layers.length - 1,
  ]);
  for (const [layer, vector] of layers.entries()) {
    const recorded = vector.filter((_, at) => at % every === 0);
    expectNear(recorded, theirs.layers[layer], share, `${word}, layer ${layer}`);
  }
  for (const [layer, rows] of theirs.attention.entries()) {
    expect(heads[layer]).toHaveLength(rows.length);
    for (const [head, row] of rows.entries())
      expectNear(heads[layer][head][looking].slice(0, row.length), row, share, `layer ${layer + 1}, head ${head + 1}`);
  }
  if (!next) return;
  const guesses = await encoder.nextWords(next.prefix, next.words.length);
  const probabilities = guesses.map(({ probability }) => probability);
  expectNear(probabilities, next.probabilities, share, `after ${next.prefix}`);
  for (const [at, text] of next.words.entries())
    if (/\S/.test(text)) expect(guesses[at]).toMatchObject({ word: text.trim(), joins: !text.startsWith(" ") });
}
