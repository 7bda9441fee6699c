import { expect, test } from "vitest";
import { open } from "../../dist/node.js";
import { SAMPLES } from "../../web/engine/samples.ts";
import { ANIMALS, FOLDERS, TOOLS, twoAuthors } from "../support/planted.js";

const SHEET = "text,label,stars\na fine film,good,5\na dull film,bad,1\na warm story,good,4";
const groupsOf = async (spec) => (await (await open(spec)).documents()).map(({ group }) => group);
const files = (...about) => about.map((known, at) => ({ name: `${at}`, text: `word${at} and more`, ...known }));
const named = (...names) => files(...names.map((name) => ({ name })));
const described = (...all) => files(...all.map((fields) => ({ fields })));
const words = (keywords) => keywords.map(({ word }) => word).sort();

test.each([
  ["their own", { text: files({ group: "a" }, {}, { group: "b" }) }, ["a", null, "b"]],
  ["folders, below those that all share", { text: named("c/a/1", "c/b/x/2", "c/3") }, ["a", "b", null]],
  ["subfolders", { text: named("train/pos/1", "test/neg/2"), groupBy: "subfolder" }, ["pos", "neg"]],
  ["one folder, which divides nothing", { text: named("c/1", "c/2") }, [null, null]],
  ["authors", { text: described({ title: "x", author: "a" }, { title: "y", author: "b" }) }, ["a", "b"]],
  ["a field that repeats", { text: described(...[..."abab"].map((kind, id) => ({ id, kind }))) }, [..."abab"]],
  ["a chosen field", { text: described({ Age: 7, author: "a" }, { Age: 9, author: "b" }), groupBy: "age" }, ["7", "9"]],
  [
    "files, for their lines",
    { text: files({ text: "a\nb" }, {}), documents: "lines", groupBy: "file" },
    ["0", "0", "1"],
  ],
  ["a sheet's labels, whose rows stay apart", { text: SHEET, columns: { text: "text" } }, ["good", "bad", "good"]],
  ["another of its columns", { text: SHEET, columns: { text: "text" }, groupBy: "stars" }, ["5", "1", "4"]],
  ["lists of documents", { text: "a\nb\nc", groups: { x: ["line 1", "line 3"] } }, ["x", null, "x"]],
  ["edits over folders", { text: named("a/1", "a/2", "b/3"), groups: ["a = c", "a/2 ="] }, ["c", null, "b"]],
])("groups come from %s", async (_, spec, groups) => {
  expect(await groupsOf(spec)).toEqual(groups);
});

test("planted keywords come first, whatever the minimum count", async () => {
  const model = await open({ text: FOLDERS });
  expect(words(await model.keywords("Farmers", { count: 6, minDocuments: 2 }))).toEqual(ANIMALS.toSorted());
  expect(words(await model.keywords("farmers", { count: 6, avoided: true }))).toEqual(TOOLS.toSorted());
  const [best] = await model.keywords("farmers");
  expect(best).toMatchObject({ word: "dobbin", uses: [60, 0], documents: [1, 0], rates: [1000, 0] });
  expect((await (await open({ text: FOLDERS, minCount: 60, stopWords: "english" })).keywords("farmers"))[0]).toEqual(
    best,
  );
});

test("a model that is limited to a group is the model of that group's files", async () => {
  const settings = { model: "svd", dimensions: 3, context: "document" };
  const limited = await open({ text: FOLDERS, keepGroups: ["farmers"], ...settings });
  const alone = await open({ text: FOLDERS.slice(0, 3), ...settings });
  expect(await limited.vocabulary()).toEqual(await alone.vocabulary());
  expect(await limited.vector("cat")).toEqual(await alone.vector("cat"));
  expect(await (await open({ text: FOLDERS, ...limited.settings })).documents()).toEqual(await limited.documents());
});

test("change between groups finds the planted word, from either side and against the rest", async () => {
  const model = await open({ text: twoAuthors(), dimensions: 20 });
  for (const [groups, periods] of [
    [undefined, ["smith", "shepherd"]],
    ["shepherd", ["shepherd", "the rest"]],
  ]) {
    const found = await model.change({ groups });
    const beyond = found.words.filter(({ score }) => score > found.threshold);
    expect([found.periods, words(beyond)]).toEqual([periods, ["ram"]]);
  }
});

test.each([
  ["unknown-group", () => open({ text: FOLDERS, keepGroups: ["bakers"] })],
  ["unknown-group", async () => (await open({ text: "a\nb" })).keywords("bakers")],
  ["unsupported", async () => (await open({ text: FOLDERS })).keywords("farmers", { against: "farmers" })],
  ["needs-text", async () => (await open({ sample: "apricot-table" })).keywords("data")],
  ["bad-setting", () => open({ text: FOLDERS, groupBy: "colour" })],
  ["bad-setting", () => open({ text: FOLDERS, groups: ["farmers"] })],
  ["bad-setting", async () => (await open({ text: FOLDERS })).change({ groups: [] })],
])("a mistake is refused as %s", async (code, attempt) => {
  await expect(attempt()).rejects.toMatchObject({ code });
});

test.each([
  ["shakespeare", { Hamlet: "tragedy", "Twelfth Night": "comedy", "Henry V": "history" }],
  [
    "state-of-the-union",
    { "1863 Lincoln": "Republican", "1941 Roosevelt": "Democratic", "1901 Roosevelt": "Republican" },
  ],
])("every document of %s is in one of the groups that the sample lists", async (sample, some) => {
  const documents = await (await open({ sample, context: "document" })).documents();
  expect(new Set(documents.map(({ group }) => group))).toEqual(new Set(SAMPLES.get(sample).groups));
  expect(Object.fromEntries(documents.map(({ name, group }) => [name, group]))).toMatchObject(some);
});
