import { expect, test } from "vitest";
import { ANIMALS, TWO_TOPICS } from "../../../tests/support/planted.js";
import { show } from "../../../tests/support/widget.js";

const training = { view: "predict", text: TWO_TOPICS, word: "cat", dimensions: 8, epochs: 10 };

test("a finished run puts a word among its own topic, and Reset goes back to the start", async () => {
  const shown = await show(training);
  expect(
    ["cat", ...shown.texts(".ranking button bdi")].slice(0, 5).filter((word) => ANIMALS.includes(word)),
  ).toHaveLength(5);
  expect((await shown.click("Reset")).text(".readout")).toMatch(/^step 0 · epoch 1 of 10/);
});

test("at the first step every guess is a half, so each row costs ln 2", async () => {
  const shown = await show({ ...training, step: "step" });
  const rows = shown.rows(".outputs");
  expect(rows.map(([, ...numbers]) => numbers)).toEqual(
    rows.map((_, at) => (at === 0 ? ["0.00", "0.50", "1", "+0.50"] : ["0.00", "0.50", "0", "−0.50"])),
  );
  expect(shown.text(".explain")).toContain((rows.length * Math.LN2).toFixed(4));
  expect((await shown.click("Step")).text(".readout")).toMatch(/^step 2 /);
});

test("an untrained softmax gives each of twelve words a twelfth", async () => {
  const shown = await show({ ...training, step: "step" });
  await shown.enter("Model", "cbow-softmax");
  expect(shown.rows(".outputs")[0][2]).toBe("0.083");
  expect(shown.text(".explain")).toContain(Math.log(12).toFixed(4));
});

test("a table has nothing to train on, and says so", async () => {
  const shown = await show({ view: "predict", sample: "cosine-table" });
  expect(shown.text(".failure")).toContain("A table of counts has no text to read.");
});

test("after divergence there are no neighbours, and the advice is about the rate", async () => {
  const shown = await show({ ...training, "learning-rate": 1e6 });
  expect(shown.text(".main .alarm")).toMatch(/^Training diverged/);
  expect(shown.all(".ranking")).toEqual([]);
  expect(shown.text(".try")).toContain("lower the learning rate");
});

test("a noise word that is drawn twice is one changed row", async () => {
  const shown = await show({ ...training, step: "step", picture: "rows", negatives: 30 });
  const names = shown.texts(".rows bdi").slice(1);
  expect(names).toEqual([...new Set(names)]);
  expect(shown.text(".rows")).toContain("used twice");
});

test("the second run's fields stay when that run fails", async () => {
  const shown = await show({ ...training, step: "runs", versus: "window:0" });
  expect(shown.text('[aria-label="The second run"]')).toContain("window must be");
  expect((await shown.enter("Window", 2)).text('[aria-label="The second run"]')).toContain("loss");
});

test("CBOW with a softmax offers no batch", async () => {
  const shown = await (await show({ ...training, model: "cbow" })).click("More");
  expect(shown.text(".menu")).toContain("Each step takes");
  expect((await shown.enter("Model", "cbow-softmax")).text(".menu")).not.toContain("Each step takes");
});
