import { expect, test } from "vitest";
import { FOLDERS } from "../../../tests/support/planted.js";
import { show } from "../../../tests/support/widget.js";
import { Source } from "../../engine/source.ts";
import { readProjects, writeProject } from "../../project/container.ts";
import { readLink, shareableFragment } from "../../project/link.ts";

const editor = (attributes) => show({ view: "text", step: "groups", ...attributes }, { text: FOLDERS });
const sizes = ({ widget }) =>
  Object.fromEntries(widget.summary.grouping.groups.map(({ name, documents }) => [name, documents]));

test("folders are groups, and a document can be moved, or left in none", async () => {
  const shown = await editor();
  expect(sizes(shown)).toEqual({ farmers: 3, joiners: 5 });
  await shown.enter("Group of diaries/joiners/j0.txt", "a, b = c");
  await shown.enter("Group of diaries/joiners/j1.txt", "");
  expect(sizes(shown)).toEqual({ farmers: 3, joiners: 3, "a, b=c": 1 });
  expect(
    shown
      .all(".documents input")
      .map(({ value }) => value)
      .slice(2, 6),
  ).toEqual(["farmers", "a, b=c", "", "joiners"]);
  await shown.click("Drop 2 edits");
  expect(sizes(shown)).toEqual({ farmers: 3, joiners: 5 });
});

test("a renamed group keeps its documents and its limit, and a name that is taken merges two", async () => {
  const shown = await editor({ "keep-groups": "farmers" });
  await shown.enter("Group of diaries/joiners/j0.txt", "farmers");
  await shown.enter("Name of farmers", "land");
  await shown.enter("Name of joiners", "farmers");
  expect([sizes(shown), shown.widget.options.keepGroups]).toEqual([{ land: 4, farmers: 4 }, "land"]);
  await shown.enter("Name of farmers", "land");
  expect(sizes(shown)).toEqual({ land: 8 });
});

test("the documents that are found move together", async () => {
  const shown = await editor({ "group-by": "none" });
  await shown.enter("Find documents", "/F");
  await shown.enter("Put these 3 in", "found");
  await expect.poll(() => sizes(shown)).toEqual({ found: 3 });
});

test("a link and a saved file carry the fields and the edits", async () => {
  const text = FOLDERS.map(({ text }, at) => ({
    name: `${at}`,
    text,
    ...(at < 2 ? { group: "x" } : { fields: { group: "y" } }),
  }));
  const shown = await show({ view: "text", step: "groups" }, { text });
  await shown.enter("Group of 7", "mine");
  const project = { ...shown.widget.project, source: await Source.from({ text }).asStrings() };
  for (const { source, options } of [
    await readLink(await shareableFragment(project)),
    ...readProjects(writeProject(project)),
  ])
    expect(sizes(await show(options, source))).toEqual({ x: 2, y: 5, mine: 1 });
});

test("any view can be limited to a group, and says so", async () => {
  const shown = await show({ view: "count", context: "document" }, { text: FOLDERS });
  expect(shown.text(".limit")).toBeUndefined();
  await shown.enter("Only the group", "farmers");
  expect(shown.text("header .limit")).toContain("Only farmers: 3 of 8 documents");
  expect(shown.widget.summary.text.tokens).toBe(3 * 180 + 60);
  await shown.click("Use all documents");
  expect(shown.widget.summary.text.documents).toBe(8);
});

test("a group that is not there is named, and nothing claims to be limited to it", async () => {
  const shown = await show({ view: "count", "keep-groups": "bakers" }, { text: FOLDERS });
  expect([shown.text(".remark"), shown.text(".limit")]).toEqual([
    expect.stringContaining("no group called “bakers”"),
    undefined,
  ]);
});
