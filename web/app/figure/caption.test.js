import { expect, test } from "vitest";
import { FOLDERS, twoAuthors } from "../../../tests/support/planted.js";
import { show } from "../../../tests/support/widget.js";
import { captionFor } from "./caption.ts";

const GLOVE = { model: "glove", epochs: 3 };

async function captionOf(attributes, text) {
  const { widget } = await show(attributes, text && { text });
  return captionFor(widget, widget, "<svg/>");
}

test("Change gives its own recipe, whichever model and weighting are chosen", async () => {
  const chosen = { ...GLOVE, weight: "tfidf", dimensions: 20 };
  const said = await captionOf({ view: "change", step: "path", ...chosen }, twoAuthors());
  expect(said).toMatch(/Vectors: SVD of PPMI with 20 dimensions, .*a window of ±2 words/);
  expect(said).not.toMatch(/glove|epoch|tf-idf/i);
});

test("Compare gives the trained model once, and only if it is in the picture", async () => {
  const said = await captionOf({ view: "compare", ...GLOVE }, twoAuthors());
  expect(said.match(/GloVe with/g)).toHaveLength(1);
  expect(await captionOf({ view: "compare", step: "pair", space: "count", ...GLOVE })).not.toMatch(
    /glove|dimensions,/i,
  );
});

test.each([
  ["weight", "keywords"],
  ["weight", "ppmi"],
  ["map", "documents"],
])("%s: %s says nothing of a model that it does not use", async (view, step) => {
  const said = await captionOf({ view, step, ...GLOVE }, FOLDERS);
  expect(said).toContain("Corpus:");
  expect(said).not.toMatch(/glove|epoch/i);
});
