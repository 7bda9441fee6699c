import { expect, test } from "vitest";
import { show } from "../../../tests/support/widget.js";
import { resolvedOptions } from "../../app/carried.ts";
import { open } from "../../engine/open.ts";
import { kebab } from "../../project/text-form.ts";

// Just long enough to be a corpus. Each sentence keeps to a few neighbouring words of a ring.
let state = 1;
const below = (limit) => {
  state = (state * 48271) % 2147483647;
  return state % limit;
};
const sentence = (topic) => Array.from({ length: 15 }, () => `w${(topic + below(9)) % 70}`).join(" ");
const text = Array.from({ length: 1400 }, () => sentence(below(70))).join("\n");

const compare = (options) => show({ view: "compare", word: "w1", ...options }, { text });
const headings = (shown) => shown.texts(".methods h3");
const linkOf = ({ widget }) =>
  Object.fromEntries(Object.entries(resolvedOptions(widget)).map(([name, value]) => [kebab(name), value]));

test("each space has its own model's defaults, as in open()", async () => {
  const shown = await compare({});
  await shown.enter("Model", "cbow");
  expect(headings(shown)).toEqual(["Counts ±5", "PPMI ±5", "SVD ±5", "CBOW ±10"]);
  for (const [label, name] of Object.entries({ PPMI: "sparse", SVD: "svd", CBOW: "cbow" })) {
    const model = await open({ text, model: name });
    const uses = new Map((await model.vocabulary()).map(({ word, count }) => [word, count]));
    const expected = (await model.neighbours("w1", { count: 9 })).map(
      ({ word, score }) => `${word} ${uses.get(word)}× ${score.toFixed(2)}`,
    );
    expect(shown.texts(`[aria-label=${label}] li`)).toEqual(expected);
    if (name === "cbow") expect(shown.widget.showing.trained).toEqual([model.settings]);
    model.close();
  }
});

test("a window that is set applies to every space", async () => {
  expect(headings(await compare({ model: "cbow", window: 4 }))).toEqual(["Counts ±4", "PPMI ±4", "SVD ±4", "CBOW ±4"]);
});

test("the counts keep their window whichever model is chosen", async () => {
  const cells = async (options) =>
    (await show({ view: "count", step: "matrix", ...options }, { text })).texts("td.cell");
  const counted = await cells({ window: 5 });
  expect(counted.length).toBeGreaterThan(0);
  expect(await cells({ model: "cbow" })).toEqual(counted);
});

test("a link gives each space's numbers again", async () => {
  const shown = await compare({ model: "cbow" });
  const link = linkOf(shown);
  expect(link.window).toBeUndefined();
  expect(link.defaults.split(",")).toEqual(expect.arrayContaining(["counting:window:5", "cbow:window:10"]));
  const opened = await show(link, { text });
  expect(opened.texts(".methods section")).toEqual(shown.texts(".methods section"));
  expect(linkOf(opened)).toEqual(link);
});

test("a link's defaults hold, though today's are different", async () => {
  const shown = await compare({ defaults: "counting:window:1,skipgram:window:3" });
  expect(headings(shown)).toEqual(["Counts ±1", "PPMI ±1", "SVD ±1", "Skip-gram ±3"]);
  expect(shown.texts("[aria-label=SVD] li")).toEqual((await compare({ window: 1 })).texts("[aria-label=SVD] li"));
});

test("a link to two runs holds every setting of both", async () => {
  const shown = await show({ view: "predict", step: "runs" }, { text });
  const link = linkOf(shown);
  const held = (model, name) => link.defaults.match(`${model}:${name}:([^,]*)`)?.[1] ?? link[kebab(name)];
  expect(shown.widget.showing.trained.map(({ model }) => model)).toEqual(expect.arrayContaining(["skipgram", "cbow"]));
  for (const settings of shown.widget.showing.trained)
    for (const name of ["window", "dimensions", "epochs", "learningRate", "subsample", "batch"])
      expect(held(settings.model, name)).toBe(String(settings[name]));
});

test("a short text's link names its one window", async () => {
  const link = linkOf(await show({ view: "compare", sample: "tesguino" }));
  expect([link.window, link.defaults]).toEqual(["3", undefined]);
});
