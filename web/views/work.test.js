import { expect, test } from "vitest";
import { projectOf } from "../project/project.ts";
import { MANIFESTS } from "./list.ts";
import { inPlaceOf, onSource, onTab, publicOptions, typedWork, withChanges } from "./work.ts";

const SAMPLE = { sample: "tesguino" };

test("every view finds its state as it left it, whichever views came between", () => {
  const stateOf = ({ id, state }) => Object.fromEntries(Object.values(state).map(({ attribute }) => [attribute, id]));
  let project = projectOf(SAMPLE);
  for (const view of MANIFESTS) project = withChanges(project, { view: view.id, ...stateOf(view) });
  for (const view of MANIFESTS) {
    project = withChanges(project, { view: view.id });
    // An example from another view is only lent.
    const { example: _, ...own } = stateOf(view);
    expect(project.options).toEqual({ view: view.id, ...own });
  }
});

test("tabs keep their own text, and another source starts afresh in the same place", () => {
  const asked = projectOf(SAMPLE, { view: "search", step: "answers", query: "Who?", window: "5", word: "beer" });
  const copying = withChanges(onTab(asked, "answers", "copying"), { step: "copying" });
  expect(copying.options.query).toBeUndefined();
  expect(typedWork(copying)).toEqual(typedWork(asked));
  expect(inPlaceOf(copying, asked.options).options).toEqual(asked.options);
  expect(onSource(copying, { text: "other" })).toEqual(
    projectOf({ text: "other" }, { view: "search", step: "copying" }),
  );
});

test("no typed word may enter the address, nor any word of the user's own text", () => {
  const options = {
    view: "guess",
    sentences: "Ann is ill",
    word: "ill",
    keepWords: "ill",
    stopWords: "ann",
    window: "2",
  };
  expect(publicOptions(options, false)).toEqual({ view: "guess", window: "2" });
  expect(publicOptions(options, true)).toEqual({ view: "guess", window: "2", word: "ill", keepWords: "ill" });
  expect(publicOptions({ stopWords: "english" }, false)).toEqual({ stopWords: "english" });
});

test("a group's name enters the address only if a sample came with it", () => {
  const own = { groups: "Hamlet = thesis", keepGroups: "comedy,thesis", group: "thesis", otherGroup: "tragedy" };
  expect(publicOptions({ ...own, groupBy: "genre" }, true)).toEqual({ otherGroup: "tragedy", groupBy: "genre" });
  expect(publicOptions({ ...own, groupBy: "diagnosis" }, false)).toEqual({});
  expect(typedWork(projectOf(SAMPLE, own))).toHaveLength(1);
});
