import { expect, onTestFinished, test, vi } from "vitest";
import { show } from "../../../tests/support/widget.js";

const sentences = ["the bank lent", "the bank flooded"];
const cosines = (between) => [
  [1, between],
  [between, 1],
];

function occurrence(sentence, vector) {
  const words = ["[CLS]", ...sentence.split(" "), "[SEP]"].map((word) => [word]);
  return { sentence, words, at: 2, layers: [[1, 0], vector], cut: [1, 0], without: [null, 0.95, null, 0.7, null] };
}

/** A saved file carries what the model found, so that it opens without the model. This one has one layer. */
function showSaved(step) {
  const study = {
    occurrences: [occurrence(sentences[0], [1, 0]), occurrence(sentences[1], [0.6, 0.8])],
    layers: [cosines(1), cosines(0.6)],
    cut: cosines(1),
  };
  const contextual = { key: JSON.stringify(["bank", sentences]), name: "a stand-in", study };
  const saved = { runs: [], boundaries: [], kept: { contextual } };
  return show({ view: "contextual", step, sentences: sentences.join("\n") }, { vectors: "bank 1 0\nriver 0 1", saved });
}

test("without the model, it is offered with its size and not fetched", async () => {
  const fetched = vi.spyOn(globalThis, "fetch").mockRejectedValue(new Error("There is no network here."));
  onTestFinished(() => fetched.mockRestore());
  const shown = await show({ view: "contextual" });
  expect(shown.text(".failure button")).toMatch(/^Download the model \(\d+ MB\)$/);
  expect(fetched).not.toHaveBeenCalled();
});

test("occurrences differ at the last layer, and are the same before any", async () => {
  const shown = await showSaved("similarity");
  expect(shown.rows(".pairs")[0]).toEqual(["1 the bank lent", "1.00", "0.60"]);
  expect((await shown.enter("Layer", 0)).rows(".pairs")[0]).toEqual(["1 the bank lent", "1.00", "1.00"]);
});

test("the word whose removal moves the vector most comes first", async () => {
  const shown = await showSaved("words");
  expect(shown.rows(".explain")).toEqual([
    ["flooded", "0.70", "0.30"],
    ["the", "0.95", "0.05"],
  ]);
});

test("reading left to right strikes out what follows the word", async () => {
  const shown = await showSaved("cut");
  expect(shown.texts(".pairs s")).toEqual(["lent", "flooded"]);
  expect((await shown.click("Both ways")).texts(".pairs s")).toEqual([]);
});

test("a sentence that has the word twice marks one occurrence in each row", async () => {
  const twice = "the bank by the bank";
  const occurrences = [2, 5].map((at) => ({ ...occurrence(twice, [1, 0]), at }));
  const study = { occurrences, layers: [cosines(1), cosines(0.6)], cut: cosines(1) };
  const contextual = { key: JSON.stringify(["bank", [twice]]), name: "a stand-in", study };
  const source = { vectors: "bank 1 0\nriver 0 1", saved: { runs: [], boundaries: [], kept: { contextual } } };
  const shown = await show({ view: "contextual", step: "similarity", sentences: twice }, source);
  const before = (mark) => mark.parentNode.textContent.length - textAfter(mark).length;
  expect(shown.all(".pairs mark").map(before)).toEqual(["the bank".length, twice.length]);
});

function textAfter({ nextSibling }) {
  if (!nextSibling) return "";
  return (nextSibling.nodeName === "#comment" ? "" : nextSibling.textContent) + textAfter(nextSibling);
}
