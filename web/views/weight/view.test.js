import { expect, test } from "vitest";
import { PPMI, TFIDF } from "../../../tests/support/lectures.js";
import { VARIED_TEXTS } from "../../../tests/support/texts.js";
import { show } from "../../../tests/support/widget.js";
import { kebab } from "../../project/text-form.ts";

test.each([...PPMI, ...TFIDF])(
  "$cell is the lecture's $value under $settings",
  async ({ sample, settings, cell, value }) => {
    const attributes = Object.entries(settings).map(([name, value]) => [kebab(name), value]);
    const shown = await show({ view: "weight", sample, cell, ...Object.fromEntries(attributes) });
    expect(shown.text(".explain")).toContain(value.toFixed(4));
  },
);

test("the tabs go from a count to its PPMI, and follow the weighting", async () => {
  const shown = await show({ view: "weight", sample: "apricot-table" });
  const values = [];
  for (const tab of ["Counts", "PMI", "PPMI"]) values.push((await shown.click(tab)).cell("information", "computer"));
  expect(values).toEqual(["1", "−0.80", "0.00"]);
  expect((await shown.click("tf-idf")).widget.tabs.offered).toEqual([
    "surprise",
    "counts",
    "tf",
    "idf",
    "tfidf",
    "keywords",
  ]);
});

test("add-k stays in sight under tf-idf", async () => {
  const shown = await show({ view: "weight", sample: "apricot-table", "add-k": 2 });
  expect((await shown.click("tf-idf")).all(".toolbar input[aria-label=Add-k]")[0].value).toBe("2");
});

test("the surprise is the lecture's PPMI, and sorting sinks the frequent context", async () => {
  const shown = await show({ view: "weight", step: "surprise", sample: "apricot-table" });
  expect(shown.rows(".surprise")[0]).toEqual(["data", "6", "4.05", "1.5×", "0.57"]);
  const sample = await show({ view: "weight", step: "surprise" });
  expect(sample.rows(".surprise")[0][0]).toBe("of");
  expect((await sample.click("Sort")).rows(".surprise")[0]).toEqual(["likes", "1", "0.21", "4.8×", "2.26"]);
});

test("add-k and α move the marks, and leave the rows where they are", async () => {
  const shown = await show({ view: "weight", step: "surprise", beat: 2 });
  const column = (at) => shown.rows(".surprise").map((row) => row[at]);
  const labels = column(0);
  for (const change of [{ alpha: 0.75 }, { addK: 1 }]) {
    const marks = column(2);
    shown.widget.set(change);
    await shown.settled();
    expect(column(0)).toEqual(labels);
    expect(column(2)).not.toEqual(marks);
  }
});

test.each(VARIED_TEXTS)("a word is said to sink only if it does: %s", async (_, text) => {
  for (const weight of ["ppmi", "tfidf"]) {
    const shown = await show({ view: "weight", step: "surprise", weight }, { text });
    const order = () => shown.rows(".surprise").map(([label]) => label);
    const before = order();
    const [, sinks, rises] =
      (await shown.click("Sort")).text(".takeaway p").match(/So (\S+) sinks and (\S+) rises/) ?? [];
    if (!sinks) expect(shown.text(".takeaway p")).toMatch(/top stays|still weighs most|here is 0|all weigh 0/);
    else
      expect([order().indexOf(sinks) > before.indexOf(sinks), order().indexOf(rises) < before.indexOf(rises)]).toEqual([
        true,
        true,
      ]);
  }
});
