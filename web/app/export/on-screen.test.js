import { expect, test } from "vitest";
import { show } from "../../../tests/support/widget.js";
import { asPython } from "../../engine/python/export.ts";
import { comparisonOn, pausedAt } from "./on-screen.ts";

async function scriptFor(attributes, model) {
  const { widget } = await show({ sample: "shakespeare-table", ...attributes });
  const { measure, ...subject } = comparisonOn(widget, { settings: { model } });
  return (await asPython(widget.showing.source, { ...widget.summary.settings, model, measure }, subject)).script;
}

test("the script compares what the screen does, by its measure", async () => {
  const byPlay = { view: "compare", axis: "columns", document: "Twelfth Night", measure: "dice" };
  expect(await scriptFor(byPlay, "sparse")).toMatch(
    /weights\.T.*contexts\.index\("Twelfth Night"\).*2 \* np\.minimum/s,
  );
  // Dice is undefined for negative numbers, so the screen has the cosine for SVD.
  expect(await scriptFor(byPlay, "svd")).toMatch(/vectors = vt.*Twelfth Night"\)\nscores = cosine_similarity/s);
  expect(await scriptFor({ view: "count", measure: "dice" }, "sparse")).toMatch(/words\.index\("battle"\)\n.*cosine/);
});

test("only a tab with a player is paused", async () => {
  const at = async (attributes) => pausedAt((await show({ position: 7, epochs: 2, ...attributes })).widget);
  expect(await at({ view: "predict" })).toBe(7);
  expect(await at({ view: "predict", step: "coverage" })).toBeUndefined();
  expect(await at({ view: "count", step: "watch" })).toBeUndefined();
});
