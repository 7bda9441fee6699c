import { expect, test } from "vitest";
import { PPMI, TFIDF } from "../../../tests/support/lectures.js";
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
  expect((await shown.click("tf-idf")).texts("nav button")).toEqual(["Counts", "tf", "df and idf", "tf-idf"]);
});

test("add-k stays in sight under tf-idf", async () => {
  const shown = await show({ view: "weight", sample: "apricot-table", "add-k": 2 });
  expect((await shown.click("tf-idf")).all(".toolbar input[aria-label=Add-k]")[0].value).toBe("2");
});
