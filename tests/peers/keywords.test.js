import { expect, test } from "vitest";
import { CORPORA } from "../../scripts/data/corpora.js";
import { ask } from "../../web/engine/client.ts";
import { open } from "../../web/engine/node.ts";
import { Source } from "../../web/engine/source.ts";
import { callPython } from "../support/peers.js";

/** The start of each play, in words that both sides split alike. */
const plays = (await CORPORA.shakespeare()).map(({ text, ...play }) => {
  return {
    ...play,
    text: text
      .toLowerCase()
      .match(/[a-z]+/g)
      .slice(0, 2000)
      .join(" "),
  };
});
const textOf = (...genres) =>
  plays.flatMap(({ text, fields }) => (genres.includes(fields.genre) ? text : [])).join(" ");

test.each([
  [undefined, ["history", "tragedy"]],
  ["history", ["history"]],
])("every keyword of the comedies against %s has SciPy's G²", async (against, others) => {
  const ours = await (await open({ text: plays, minCount: 1, window: 1 })).keywords("comedy", {
    against,
    count: Infinity,
  });
  const theirs = new Map(
    Object.entries(
      await callPython("peers/keywords.py", "keywords", { own: textOf("comedy"), other: textOf(...others) }),
    ),
  );
  expect(ours.length).toBeGreaterThan(2000);
  expect(ours.map(({ word }) => word).sort()).toEqual([...theirs.keys()].sort());
  expect(Math.max(...ours.map(({ word, score }) => Math.abs(score - theirs.get(word))))).toBeLessThan(1e-8);
  expect(ours.every(({ score }, at) => at === 0 || score <= ours[at - 1].score)).toBe(true);
});

test.each([true, false])("the map's closest documents and cosines are NumPy's (by style: %s)", async (byStyle) => {
  const [source, settings] = [Source.from({ text: plays }), { minCount: 1 }];
  const words = (await ask(source, settings, "vocabulary", {})).map(({ word }) => word);
  const { documents } = await ask(source, settings, "documentMap", { byStyle, projection: "pca" });
  const texts = plays.map(({ text }) => text);
  const theirs = await callPython("peers/keywords.py", "cosines", { texts, words, by_style: byStyle });
  expect(documents).toHaveLength(plays.length);
  for (const [at, { nearest, cosines }] of documents.entries()) {
    expect(cosines[0]).toBeCloseTo(Math.max(...theirs[at].toSpliced(at, 1)), 4);
    expect(cosines[0]).toBeCloseTo(theirs[at][nearest[0]], 4);
  }
});
