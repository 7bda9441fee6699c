import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openDeckFile } from "./check.ts";
import { clicksOf, movedOn, projectOn } from "./clicks.ts";

const ask = { question: "Which?", choices: ["a", "b"], answer: "a", because: "So." };
const withSlide = (slide, more) => JSON.stringify({ version: 2, title: "T", slides: [{}, slide], ...more });

test.each([
  [{ ask: { ...ask, hide: "neighbours" } }, "“ask.hide” must be a list"],
  [{ ask: { ...ask, hide: ["neighbors"] } }, "“ask.hide” cannot be “neighbors”. Use main,"],
  [{ ask: { ...ask, answer: "c" } }, "“ask.answer” must be one of the choices"],
  [{ ask: { ...ask, because: undefined } }, "“ask.because” is missing"],
  [{ ask: { ...ask, choices: undefined, choises: [] } }, "“ask.choises” is not a key. Use question, choices"],
  [{ titel: "T" }, "“titel” is not a key"],
  [{ say: 3 }, "“say” must be text"],
  [{ show: ["count"] }, "“show” must be an object"],
  [{ show: { window: [1] } }, "“show.window” must be text, a number"],
  [{ show: { windw: 1 } }, "“show.windw” is wrong. There is no attribute “windw”. Did you mean “window”?"],
  [{ show: { view: "wieght" } }, "“show.view” is wrong. There is no view “wieght”"],
  [{ show: { view: "weight", step: "pmmi" } }, "“show.step” is wrong. “pmmi” is not allowed"],
  [{ show: { view: "weight", sequence: "pmi,pppmi" } }, "“show.sequence” is wrong. “pppmi” is not allowed"],
  [{ show: { panels: "title,picture" } }, "“show.panels” is wrong"],
  [{ show: { sample: "hamlet" } }, "“show.sample” cannot be “hamlet”"],
  [{ show: {}, ask: { ...ask, reveal: { step: "none" } } }, "“ask.reveal.step” is wrong"],
])("the fault in %j is named by slide and key", (slide, message) => {
  expect(() => openDeckFile(withSlide(slide))).toThrow(`Slide 2: ${message}`);
  expect(() => openDeckFile(withSlide(slide))).not.toThrow("?.");
});

test.each([
  ["{", "is not valid JSON"],
  ["null", "must be an object"],
  [withSlide({}, { version: 3 }), "a newer Tesgüino"],
  [withSlide({}, { version: undefined }), "“version” is missing"],
  [withSlide({}, { slides: [] }), "has no slides"],
  [withSlide(null), "Slide 2 must be an object"],
  [withSlide({}, { text: "a b", sample: "tesguino" }), "“sample” cannot stand beside “text”"],
])("the file %s is refused", (json, message) => {
  expect(() => openDeckFile(json)).toThrow(message);
});

test("a lesson of version 1 keeps every panel and control that it did not rule out", () => {
  const steps = [
    { say: "", show: { view: "count", window: 1 } },
    { say: "", show: { panels: "main" } },
  ];
  const home = openDeckFile(JSON.stringify({ title: "Old", steps }));
  expect(home.deck.slides.map((slide) => projectOn(home, slide, 0).options)).toEqual([
    { view: "count", window: "1" },
    { panels: "main" },
  ]);
});

test("a click keeps what the speaker has changed", () => {
  const home = openDeckFile(withSlide({ show: { view: "weight", sequence: "pmi,ppmi" } }));
  const [first, second] = [0, 1].map((click) => projectOn(home, home.deck.slides[1], click));
  const changed = { ...first, options: { ...first.options, word: "oil" } };
  expect(movedOn(changed, first, second).options).toEqual({ ...second.options, word: "oil" });
});

test.each(readdirSync("examples/decks"))("%s has notes, and no slide that is untrained or must download", (name) => {
  const home = openDeckFile(readFileSync(`examples/decks/${name}`, "utf8"));
  for (const slide of home.deck.slides) {
    const { view, step, position } = projectOn(home, slide, clicksOf(slide) - 1).options;
    expect(slide.notes, slide.title).toBeTruthy();
    const mustDownload = view === "contextual" && !["read", "shift", "readers", "next"].includes(step);
    expect(mustDownload || (view === "predict" && position === "0"), slide.title).toBe(false);
  }
});
