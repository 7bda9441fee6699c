import { expect, onTestFinished, test } from "vitest";
import { show } from "../../../tests/support/widget.js";
import { thisPage } from "../../engine/data.ts";

const NOT_HELD = /pretrained|Moby-Dick|State of the Union|of a corpus|Open a file|Open…|Download|Use a folder/;

test.each([
  { view: "compare" },
  { view: "map", step: "pca" },
  { view: "change" },
  { view: "senses", using: "svd" },
  { view: "contextual" },
  { view: "count", panels: "text,main" },
])("an offline file of $view offers nothing that it does not hold", async (attributes) => {
  thisPage.isOfflineFile = true;
  onTestFinished(() => {
    thisPage.isOfflineFile = false;
  });
  const shown = await show(attributes);
  expect(shown.text(".main")).toMatch(/\w/);
  expect(shown.texts("button, option, label.file").filter((text) => NOT_HELD.test(text))).toEqual([]);
});
