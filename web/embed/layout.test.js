import { expect, test } from "vitest";
import { show } from "../../tests/support/widget.js";
import { splitControls } from "./layout.ts";

const tabs = (shown) => shown.texts("[aria-label=Step] button");

test("a specialist's tab waits under More, and is among the tabs while it is open", async () => {
  const shown = await show({ view: "compare" });
  expect(tabs(shown)).toEqual(["Neighbours", "Two arrows"]);
  expect((await shown.click("More")).texts(".other-tabs button")).toEqual(["Every pair", "Stability"]);
  expect(tabs(await shown.click("Every pair"))).toEqual(["Neighbours", "Two arrows", "Every pair"]);
  expect(shown.all(".menu")).toEqual([]);
});

test.each([{ controls: "none" }, { sequence: "neighbours,pairwise" }])("with %o it stays a tab", async (attributes) => {
  expect(tabs(await show({ view: "compare", ...attributes }))).toContain("Every pair");
});

test("a fourth control is the first under More", () => {
  const [a, b, c, d, e] = [..."abcde"].map((name) => ({ name }));
  expect(splitControls({ controls: [a, false, b, c, d], more: [e] })).toEqual({ first: [a, b, c], rest: [d, e] });
});

test("a slide has no link to a screen from which there is no way back", async () => {
  const links = async (attributes) => (await show({ view: "weight", step: "pmi", ...attributes })).texts(".side .link");
  expect(await links({ panels: "steps,main,explain" })).toContain("← The probabilities");
  expect(await links({ panels: "main,explain" })).not.toContain("← The probabilities");
  const table = { view: "predict", sample: "apricot-table" };
  expect((await show(table)).texts(".link")).toContain("Compare its vectors instead →");
  expect((await show({ ...table, fit: "" })).texts(".link")).not.toContain("Compare its vectors instead →");
});

test("a slide without the box for a query still says the query", async () => {
  const search = { view: "search", query: "cold beer" };
  expect((await show({ ...search, controls: "none" })).texts(".subject")).toEqual(["Query: cold beer"]);
  expect((await show(search)).texts(".subject")).toEqual([]);
});
