import { expect, test } from "vitest";
import { pack } from "../../../scripts/data/pack.js";
import { VARIED_TEXTS } from "../../../tests/support/texts.js";
import { show, standIn } from "../../../tests/support/widget.js";

const text = "the cat sat\nthe dog sat\nthe cat ran";

test("a wider window reaches further, but never past the end of a line", async () => {
  const shown = await show({ view: "count", text, window: 1 });
  expect([shown.cell("cat", "the"), shown.cell("the", "sat")]).toEqual(["2", "·"]);
  await shown.enter("Window", 5);
  expect([shown.cell("the", "sat"), shown.cell("cat", "dog")]).toEqual(["2", "·"]);
});

test("each step adds the centre word's neighbours, and Back takes them away", async () => {
  const shown = await show({ view: "count", step: "watch", text, window: 1 });
  expect(shown.rows(".explain")).toEqual([["the × cat", "+1"]]);
  await shown.click("Step");
  expect(shown.texts(".sliding mark.context")).toEqual(["the", "sat"]);
  expect(shown.cell("cat", "sat")).toBe("1");
  expect((await shown.click("Back")).text(".explain h3")).toBe("Word 1 of 9: the");
});

test("the share of empty cells follows a count that is typed in", async () => {
  const shown = await show({ view: "count", table: ",hot,cold\ntea,3,0\nice,0,2", cell: "tea,cold" });
  expect(shown.text(".explain")).toContain("50% of the cells are 0");
  expect((await shown.enter("Count of tea with cold", 1)).text(".explain")).toContain("25% of the cells are 0");
});

test("a chosen word that the chosen documents lack is a row of zeros", async () => {
  const chosen = { context: "document", "keep-words": "cat,dog", "keep-documents": "line 1" };
  const shown = await show({ view: "count", text, ...chosen });
  expect([shown.cell("cat", "line 1"), shown.cell("dog", "line 1")]).toEqual(["1", "·"]);
});

test("a chosen row that the table no longer has is ignored, with a remark", async () => {
  const shown = await show({ view: "count", table: ",hot,cold\ntea,3,0\nice,0,2", "keep-words": "tea,milk" });
  expect(shown.text(".remark")).toContain("“milk” is not a row of the table");
  expect(shown.text(".legend .end")).toBe("1 word, 2 contexts");
  expect((await shown.click("Select everything")).text(".legend .end")).toBe("2 words, 2 contexts");
});

test("stop words between two words that meet are struck out", async () => {
  const narrow = { window: 1, "stop-words": "english", cell: "tea,table" };
  const shown = await show({ view: "count", text: "tea is on the table", ...narrow });
  expect(shown.texts(".passages s")).toEqual(["is", "on", "the"]);
});

test("a link to a sample's document under its former name still finds it", async () => {
  const addresses = ["1900 McKinley", "1901 Roosevelt"].map((name) => ({ name, text: "the union is strong" }));
  standIn("state-of-the-union", pack(JSON.stringify(addresses)));
  const chosen = { context: "document", word: "union", "keep-documents": "1900 Kinley" };
  const shown = await show({ view: "count", sample: "state-of-the-union", ...chosen });
  expect([shown.cell("union", "1900 McKinley"), shown.text(".legend .end")]).toEqual(["1", "4 words, 1 document"]);
});

test("the lecture's three arrows are drawn together, and end on its cosines", async () => {
  const shown = await show({
    view: "count",
    step: "arrows",
    sample: "cosine-table",
    word: "information",
    other: "digital",
  });
  expect(shown.text(".takeaway p")).toBe("Two counts make an arrow: large across, data up.");
  const scores = (await shown.click("Whole rows")).texts(".scores p");
  expect(scores).toEqual(["information and digital: 55°, cosine 0.58", "information and apricot: 81°, cosine 0.16"]);
});

test("the angle closes with each shared context", async () => {
  const shown = await show({ view: "count", step: "arrows" });
  const degrees = [];
  for (const contexts of [2, 3, 4, 5])
    degrees.push(Number((await shown.enter("Contexts", contexts)).text(".scores p").match(/(\d+)°/)[1]));
  expect(degrees).toEqual([90, 60, 48, 41]);
});

test.each(VARIED_TEXTS)("every beat of the arrows has a picture or a reason: %s", async (_, text) => {
  for (const beat of [1, 2, 3, 4]) {
    const shown = await show({ view: "count", step: "arrows", beat }, { text });
    expect(shown.widget.getAttribute("state")).toBe("ready");
    expect(shown.text(".main")).not.toMatch(/undefined|NaN|^$/);
  }
});
