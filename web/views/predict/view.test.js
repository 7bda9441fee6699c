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
  const shown = await show({ ...training, step: "step", position: 1 });
  const rows = shown.rows(".outputs");
  expect(rows.map(([, ...numbers]) => numbers)).toEqual(
    rows.map((_, at) => (at === 0 ? ["0.00", "0.50", "1", "+0.50"] : ["0.00", "0.50", "0", "−0.50"])),
  );
  expect(shown.text(".explain")).toContain((rows.length * Math.LN2).toFixed(4));
  expect((await shown.click("Step")).text(".readout")).toMatch(/^step 2 /);
});

test("an untrained softmax gives each of twelve words a twelfth", async () => {
  const shown = await show({ ...training, step: "step", position: 1, model: "cbow", output: "softmax" });
  expect(shown.rows(".outputs")[0][2]).toBe("0.083");
  expect(shown.text(".explain")).toContain(Math.log(12).toFixed(4));
});

test("an ELMo-style step guesses each word from both sides, and its loss is the sum of those guesses", async () => {
  const step = { ...training, step: "step", model: "elmo" };
  const first = await show({ ...step, position: 1 });
  expect(first.texts(".both-ways li button")).toEqual(Array(12).fill("8%"));
  expect(first.text(".explain")).toContain((12 * Math.log(12)).toFixed(4));

  const shown = await show({ ...step, position: 900, input: 2 });
  const words = shown.texts(".both-ways bdi");
  expect(shown.texts(".both-ways mark.context")).toEqual(words.slice(0, 2));
  expect(shown.text(".step-head h3")).toBe(`Which word comes after “${words[1]}”?`);
  await shown.click(new RegExp(`for ${words[0]}, backwards`));
  expect(shown.texts(".both-ways mark.context")).toEqual(words.slice(1));
  const [[word, , chance, truth], ...others] = shown.rows(".outputs");
  expect([word, truth]).toEqual([words[0], "1"]);
  expect(Math.abs(100 * chance - Number.parseInt(shown.text(".both-ways [aria-pressed=true]"), 10))).toBeLessThan(0.6);
  expect(others.reduce((sum, row) => sum + Number(row.at(-3)), Number(chance))).toBeCloseTo(1, 2);
});

test("the ELMo-style model has no window, and reads the whole sentence for the next word", async () => {
  const shown = await (await show({ ...training, model: "elmo" })).click("More");
  expect(shown.text(".menu")).toContain("Epochs");
  expect(shown.text(".menu")).not.toContain("Window");
  await (await shown.click("Next word")).enter("The start of a sentence", "saw drill hammer");
  expect(ANIMALS).not.toContain(shown.text(".ranking button bdi"));
  expect(
    shown
      .texts(".ranking button bdi")
      .slice(6)
      .every((word) => ANIMALS.includes(word)),
  ).toBe(true);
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
  const shown = await show({ ...training, step: "step", position: 1, picture: "rows", negatives: 30 });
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

const nudging = { view: "predict", step: "nudge", text: TWO_TOPICS, word: "cat" };
const figures = (shown) => shown.texts(".figures").map((text) => text.match(/[\d.]+(?=%)/g).map(Number));

test.each([{}, { batch: "window" }, { subwords: true }, { model: "cbow" }])(
  "each beat says what is true of the chosen step, with %o",
  async (settings) => {
    const shown = await show({ ...nudging, ...settings });
    const [neighbour, random] = shown.texts(".guess h3 bdi:first-of-type");
    expect(shown.texts(".sentence mark.target")).toEqual(["cat"]);
    expect(shown.texts(".sentence mark")).toContain(neighbour);
    expect(shown.text(".sentence").split(/\W+/)).not.toContain(random);
    const [[forReal], [forRandom]] = figures(shown);
    const favoured = shown.text("[part=takeaway] bdi");
    expect([neighbour, random]).toContain(favoured);
    expect(favoured === neighbour ? forReal - forRandom : forRandom - forReal).toBeGreaterThanOrEqual(0);

    await shown.click("Error");
    expect(figures(shown)).toEqual([
      [forReal, 100],
      [forRandom, 0],
    ]);
    expect(shown.text("[part=takeaway]")).toContain(`and ${random} was not`);

    await shown.click("Nudge");
    const [[, realAfter], [, randomAfter]] = figures(shown);
    expect(realAfter).toBeGreaterThan(forReal);
    expect(randomAfter).toBeLessThan(forRandom);
    expect(shown.text(".nudge .legend")).toMatch(/\d+ times its real size|Drawn at its real size/);

    const step = shown.text(".nudge .legend .why").toLowerCase();
    await shown.click("Show the numbers");
    expect(shown.text(".readout")).toContain(`${step} ·`);
    const guessFor = (word) => 100 * Number(shown.rows(".outputs").find(([name]) => name.split(" ")[0] === word)[2]);
    expect(Math.abs(guessFor(neighbour) - forReal)).toBeLessThanOrEqual(1);
    expect(Math.abs(guessFor(random) - forRandom)).toBeLessThanOrEqual(1);
  },
);

test("Another step starts again with another neighbour, and One step opens on the same step", async () => {
  const shown = await show({ ...nudging, beat: 3 });
  const first = shown.text(".sentence mark.context");
  await shown.click("Another step");
  expect(shown.text(".sentence mark.context")).not.toBe(first);
  expect(figures(shown).flat()).toHaveLength(2);
  const step = shown.text(".nudge .legend .why").toLowerCase();
  const numbers = await show({ ...nudging, step: "step", nudge: 2 });
  expect(numbers.text(".readout")).toContain(`${step} ·`);
});

test("a text with no random word to be had says so, and One step still opens", async () => {
  const tiny = { ...nudging, text: "red green blue", word: "red" };
  expect((await show(tiny)).text(".failure")).toContain("No clear step for red");
  expect((await show({ ...tiny, step: "step" })).text(".sentence mark.target")).toBe("red");
});

test("a model that draws no random words is not offered the arrows", async () => {
  const shown = await show({ ...nudging, model: "glove" });
  expect(shown.widget.tabs.offered).not.toContain("nudge");
  expect(shown.widget.tabs.shown).toBe("train");
});

test("Train says what is true at the start, under way and at the end", async () => {
  const takeaway = async (options) => (await show({ ...training, ...options })).text("[part=takeaway]");
  expect(await takeaway({ position: 0 })).toMatch(/start at random/);
  const watched = await (await show({ ...training, position: 0 })).click("Watch it learn");
  expect(watched.widget.screen.tick).toBeDefined();
  expect((await watched.click("Random start")).text(".readout")).toMatch(/^step 0 /);
  expect(await takeaway({ position: 50 })).toMatch(/^Every guess nudges/);
  const finished = await show(training);
  const [closest, word, ...shared] = finished.texts("[part=takeaway] bdi");
  expect([closest, word]).toEqual([finished.text(".ranking button bdi"), "cat"]);
  expect(shared).toHaveLength(2);
  const lines = TWO_TOPICS.split("\n").map((line) => line.split(/\W+/));
  for (const one of [closest, word])
    for (const other of shared) expect(lines.some((line) => line.includes(one) && line.includes(other))).toBe(true);
});

test("Train's tab leads to the scatter, even after a look at the numbers, and a bare link to the end", async () => {
  const shown = await (await show(nudging)).click("Show the numbers");
  expect((await shown.click("Train")).text(".readout")).toMatch(/^step 0 /);
  expect((await shown.click("One step")).rows(".outputs")[0][1]).not.toBe("0.00");
  expect((await show({ view: "predict", text: TWO_TOPICS })).text(".readout")).toContain("finished");
});

test("two runs that are the same share every neighbour, and two seeds do not", async () => {
  const overlap = async (versus) =>
    (await show({ view: "predict", step: "runs", sample: "tesguino", versus })).text(".takeaway");
  expect(await overlap("seed:1")).toMatch(/share 4 of the 4 closest words to .*, and 4\.0 on average/);
  expect(await overlap("seed:2")).toMatch(/, and [0-3]\.\d on average/);
});
