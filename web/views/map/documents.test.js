import { expect, test } from "vitest";
import { FOLDERS } from "../../../tests/support/planted.js";
import { show } from "../../../tests/support/widget.js";

const MAP = { view: "map", step: "documents" };

test.each([
  ["topic", "pca"],
  ["topic", "umap"],
  ["style", "pca"],
  ["style", "umap"],
])("by %s and %s, planted groups lie apart", async (alike, layout) => {
  const shown = await show({ ...MAP, alike, layout }, { text: FOLDERS });
  // (3 × 2 + 5 × 4) / 7
  expect(shown.text(".takeaway")).toBe("For 8 of 8 documents the closest is in the same group, against 3.7 by chance.");
  const [, ...points] = shown.widget.screen.data.rows();
  for (const [name, group, x, y] of points) {
    const distance = (other) => Math.hypot(other[2] - x, other[3] - y);
    const [closest] = points.filter((other) => other[0] !== name).sort((a, b) => distance(a) - distance(b));
    expect(closest[1]).toBe(group);
  }
});

test("each group has a shape of its own, and keeps it when the map is limited", async () => {
  const shown = await show({ ...MAP, alike: "style" }, { text: FOLDERS });
  const shapes = () => shown.all(".legend .mark").map((mark) => mark.getAttribute("d"));
  const [farmers, joiners] = shapes();
  expect([shown.texts(".marks > span"), joiners === farmers]).toEqual([["farmers (3)", "joiners (5)"], false]);
  await shown.enter("Only the group", "farmers");
  expect(shapes()).toEqual([farmers]);
});

test("a chosen document lists those closest to it", async () => {
  const shown = await show({ ...MAP, document: FOLDERS[1].name }, { text: FOLDERS });
  expect(shown.texts(".explain .ranking .detail")).toEqual(["farmers", "farmers"]);
});

test.each([
  [{ sample: "apricot-table" }, "a table or a file of vectors"],
  [{ text: "one\ntwo" }, "three documents or more"],
])("it says what it needs", async (source, need) => {
  expect((await show(MAP, source)).text(".failure")).toContain(need);
});
