import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { COMMON_FIELDS, SETTING_NAMES } from "../project/options.ts";
import { MANIFESTS } from "./list.ts";
import { attributesOf } from "./manifest.ts";
import { checkOptions, OPTION_NAMES, VIEW_ATTRIBUTES } from "./options.ts";
import { SCREENS } from "./screens.ts";

test("every folder is listed, and has a view and its tests", () => {
  const folders = readdirSync(import.meta.dirname, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "shared")
    .map(({ name }) => name);
  expect(MANIFESTS.map(({ id }) => id).sort()).toEqual(folders.sort());
  for (const folder of folders)
    expect(readdirSync(`${import.meta.dirname}/${folder}`), folder).toEqual(
      expect.arrayContaining(["manifest.ts", "view.ts", "view.test.js"]),
    );
});

test("an attribute has one meaning within a view, and none that HTML gives it", () => {
  for (const manifest of MANIFESTS) {
    const names = [...SETTING_NAMES, ...Object.keys(COMMON_FIELDS), ...attributesOf(manifest)];
    expect(new Set(names).size, manifest.id).toBe(names.length);
  }
  const global = "anchor class dir hidden id inert is lang part popover slot style title".split(" ");
  expect(OPTION_NAMES.filter((name) => global.includes(name))).toEqual([]);
});

test("every released attribute is still read", () => {
  const released = "picture position items query sentences across up limit rule inputs test against sweep lists versus";
  expect(VIEW_ATTRIBUTES).toEqual(expect.arrayContaining(released.split(" ")));
});

test("the options of every listed screen are accepted", () => {
  for (const { view, fragment } of SCREENS)
    expect(checkOptions(Object.fromEntries(new URLSearchParams(fragment))).id).toBe(view);
});

test.each([
  [{ view: "wieght" }, "view", "There is no view “wieght”"],
  [{ view: "count", step: "pmi" }, "step", "Use watch, matrix, arrows, windows or collocates."],
  [{ using: "fasttext" }, "using", "word2vec or glove"],
  [{ space: "ppmi" }, "space", "count, weighted"],
  [{ axis: "column" }, "axis", "rows or columns"],
  [{ view: "evaluate", test: "career" }, "test", "pairs, synonyms or analogies"],
  [{ view: "predict", picture: "netwrok" }, "picture", "vectors, network, rows or noise"],
  [{ view: "senses", limit: "many" }, "limit", "a whole number from 2 to 6"],
  [{ controls: "word,windw" }, "controls", "“windw”"],
  [{ view: "weight", sequence: "counts,pim" }, "sequence", "“pim”"],
  [{ cell: "beer" }, "cell", "2 items"],
  [{ panels: "mane" }, "panels", "“mane” is not allowed in panels"],
])("%o is refused by name", (options, option, message) => {
  expect(() => checkOptions(options)).toThrow(
    expect.objectContaining({ option, message: expect.stringContaining(message) }),
  );
});

test("a picture left over from another view is no fault", () => {
  expect(checkOptions({ view: "map", picture: "error" }).id).toBe("map");
});
