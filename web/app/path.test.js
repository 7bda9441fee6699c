import { expect, test } from "vitest";
import { projectOf } from "../project/project.ts";
import { findManifest } from "../views/options.ts";
import { enter, ledTo, pathOf, routeFrom } from "./path.ts";

const TEXT = { text: {}, settings: { weight: "ppmi", model: "skipgram" } };
const TABLE = { settings: TEXT.settings };
const VECTORS = { ...TABLE, vectors: {} };

const view = (id, tabs, more) => ({
  id,
  label: id.toUpperCase(),
  tabs: Object.fromEntries(Object.entries(tabs).map(([label, tab]) => [label, { label, ...tab }])),
  ...more,
});
const path = { role: "path" };
const VIEWS = [
  view("a", { a1: { ...path, isOffered: (_, { text }) => text !== undefined }, a2: {} }),
  view("b", { b1: path, aside: { role: "specialist" }, b2: path }, { needsCounts: true }),
  view("c", { c1: path }),
  view("further", { f1: {}, rare: { role: "specialist" }, f2: {} }),
];

function route(tab, summary, beats) {
  const here = { view: VIEWS.find(({ tabs }) => tab in tabs), tab };
  const { back, next, at, length } = routeFrom(here, summary, beats, VIEWS);
  const said = (move) => move && `${move.label} ${move.beat ?? move.place.tab}`;
  return [said(back), at && `${at} of ${length}`, said(next)];
}

test("Back and Next walk the path, and name the stage that they enter or the tab within this one", () => {
  expect(route("a1", TEXT)).toEqual([undefined, "1 of 4", "B b1"]);
  expect(route("b1", TEXT)).toEqual(["A a1", "2 of 4", "b2 b2"]);
  expect(route("c1", TEXT)).toEqual(["B b2", "4 of 4", undefined]);
});

test("what a source does not offer is skipped", () => {
  expect(route("b1", TABLE)).toEqual([undefined, "1 of 3", "b2 b2"]);
  expect(route("a2", VECTORS)).toEqual([undefined, undefined, "C c1"]);
});

test("from off the path, Next goes on to the next stage", () => {
  expect(route("aside", TEXT)).toEqual(["b2 b2", undefined, "C c1"]);
});

test("a view that the path does not enter is walked by its own row of tabs", () => {
  expect(route("f1", TEXT)).toEqual(["C c1", undefined, "f2 f2"]);
  expect(route("f2", TEXT)).toEqual(["f1 f1", undefined, undefined]);
  expect(route("rare", TEXT)).toEqual(["C c1", undefined, undefined]);
});

test("a picture's beats come first, unless it is shown whole", () => {
  const at = (at) => route("b2", TEXT, { labels: ["Guess", "Error", "Nudge"], at });
  expect(at(1)).toEqual(["b1 b1", "3 of 4", "Error 2"]);
  expect(at(3)).toEqual(["Error 2", "3 of 4", "C c1"]);
  expect(at(undefined)).toEqual(["b1 b1", "3 of 4", "C c1"]);
});

test("a screen's starting values give way to the user's own, even those that were put away", () => {
  const count = findManifest("count");
  const place = { view: { ...count, tabs: { watch: { startsWith: { position: 4, window: 2 } } } }, tab: "watch" };
  const fresh = projectOf({ sample: "tesguino" }, { view: "text" });
  expect(ledTo(fresh, place, TEXT).options).toEqual({ view: "count", step: "watch", position: "4", window: "2" });
  const used = { ...fresh, options: { window: "5" }, parked: { count: { position: "9" } } };
  expect(ledTo(used, place, TEXT).options).toMatchObject({ position: "9", window: "5" });
});

test("a stage opens on its first screen of the path, and later on the tab that it was left on", () => {
  const [text, compare] = ["text", "compare"].map(findManifest);
  const start = (options) => projectOf({ sample: "tesguino" }, options);
  expect(enter(start({ view: "compare" }), text, TEXT).options.step).toBe("idea");
  expect(enter(start({ view: "compare" }), text, TABLE).options).toEqual({ view: "text" });
  // A link without a tab opens Tokens.
  expect(enter(enter(start({ view: "text" }), compare, TEXT), text, TEXT).options.step).toBe("tokens");
});

test("a table is not led to training, and a file of vectors has a path too", () => {
  expect(pathOf(TABLE).map(({ view }) => view.id)).not.toContain("predict");
  expect(pathOf(VECTORS).at(-1)).toMatchObject({ view: { id: "compare" }, tab: "neighbours" });
});
