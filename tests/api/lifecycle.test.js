import { execFileSync } from "node:child_process";
import { engineMemory, open } from "tesguino";
import { expect, test } from "vitest";
import { root } from "../../scripts/setup/shell.js";
import { range } from "../support/random.js";

const LONG = { sample: "state-of-the-union", model: "skipgram", epochs: 500 };

test("long work reports progress, lets other questions through, and can be cancelled", async () => {
  const controller = new AbortController();
  const reports = [];
  const long = open(LONG, { signal: controller.signal, onProgress: (progress) => reports.push(progress) });
  await expect.poll(() => reports.filter(({ task }) => task === "train").length).toBeGreaterThan(2);
  expect(await (await open({ text: "a b a", weight: "count" })).cell("a", "b")).toBe(2);
  controller.abort();
  await expect(long).rejects.toMatchObject({ name: "AbortError", code: "aborted" });
  expect(reports.at(-1).done).toBeGreaterThan(reports.find(({ task }) => task === "train").done);
});

test("resolved settings give the same model again, even while other work cuts in", async () => {
  const text = range(3000)
    .map((at) => `w${at % 37} x${at % 11} y${at % 5}`)
    .join("\n");
  const first = await open({ text, model: "skipgram" });
  const [again] = await Promise.all([
    open({ text, ...first.settings }),
    open({ text, model: "cbow" }),
    open({ text, model: "svd" }),
  ]);
  expect(again.settings).toEqual(first.settings);
  expect(await again.export("word2vec-text")).toEqual(await first.export("word2vec-text"));
});

test("an unknown word is named, with the setting that removed it", async () => {
  const model = await open({ text: "a b a b c", minCount: 2 });
  await expect(model.vector("c")).rejects.toMatchObject({
    code: "unknown-word",
    message: expect.stringMatching(/“c” occurs only once.*minCount/),
  });
  await expect(model.neighbours("a", { count: -1 })).rejects.toMatchObject({ code: "bad-setting" });
  model.close();
  await expect(model.vocabulary()).rejects.toMatchObject({ code: "closed" });
});

test("closing models keeps memory flat", async () => {
  const cycle = async (count) => {
    for (const round of range(count))
      (await open({ text: `round ${round} ${"alpha beta gamma. ".repeat(20_000)}` })).close();
    return engineMemory();
  };
  const settled = await cycle(5);
  expect(await cycle(150)).toBe(settled);
});

test("a Node script ends by itself, even with a model left open", () => {
  const script = `import { open } from "tesguino"; console.log(await (await open({ sample: "cosine-table" })).cell("information", "data"));`;
  expect(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], {
      cwd: root,
      timeout: 60_000,
      encoding: "utf8",
    }),
  ).toMatch(/6/);
});

test("search ranks by cosine, and a document's terms add up to its score", async () => {
  const text = [
    ["cars", "car engine road"],
    ["autos", "automobile engine road"],
    ["fruit", "apple pear plum"],
  ].map(([name, text]) => ({ name, text }));
  const sparse = await open({ text, weight: "tfidf" });
  expect((await sparse.search("car")).map(({ document }) => document)).toEqual(["cars"]);
  const latent = await open({ text, weight: "count", context: "document", model: "svd", dimensions: 2 });
  const hits = await latent.search("car pear pear");
  expect(hits.map(({ document }) => document)).toEqual(["fruit", "cars", "autos"]);
  for (const { score, terms } of hits) expect(terms.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(score, 5);
  expect(await latent.search({ like: "cars" })).toMatchObject([{ document: "autos", score: expect.closeTo(1, 5) }]);
});
