import { expect, test } from "vitest";
import { SINGULAR_VALUES } from "../../../tests/support/lectures.js";
import { VARIED_TEXTS } from "../../../tests/support/texts.js";
import { show } from "../../../tests/support/widget.js";

test("the four plays have the lecture's singular values", async () => {
  const shown = await show({ view: "compress", sample: "shakespeare-table" });
  expect(shown.texts(".sigmas button").map(Number)).toEqual(SINGULAR_VALUES);
});

test("a diagonal of 4 and 3 loses the 3 with one dimension, and nothing with two", async () => {
  const table = ",hot,cold\ntea,4,0\nice,0,3";
  const shown = await show({ view: "compress", step: "rebuild", table, weight: "count", dimensions: 1 });
  expect(shown.text("header")).toContain("keeps 64% of the variance with 1 dimension. The total error is 3.00.");
  await shown.enter("Dimensions", 2);
  expect(shown.text("header")).toContain("keeps 100% of the variance with 2 dimensions. The total error is 0.00.");
});

test("two words that share no context are linked through the word that shares one with each", async () => {
  const table = ",sea,sail\nship,2,0\nboat,0,2\nferry,3,3";
  const shown = await show({ view: "compress", step: "hidden", table, weight: "count", dimensions: 1, word: "ship" });
  expect(shown.text(".claim")).toBe("ship and boat never share a context. With 1 dimension their cosine is 1.00.");
  expect(shown.text(".explain")).toContain("Both share contexts with ferry.");
});

test("each pattern is read out as its words and contexts, however far down the table they are", async () => {
  const filler = Array.from({ length: 40 }, (_, at) => `w${at},0,0,0.1`);
  const table = [",hot,cold,dull", ...filler, "tea,8,0,0", "soup,6,0,0", "ice,0,3,0"].join("\n");
  const shown = await show({ view: "compress", step: "factors", table, weight: "count", dimensions: 2 });
  expect(shown.text("[part=takeaway]")).toBe("Pattern 1 links tea and soup with hot.");
  expect(shown.text(".explain h3")).toBe("Pattern 1 has strength 10.00");
  expect(shown.rows(".members").map((row) => row.join(" "))).toEqual(["tea 0.80", "soup 0.60", "hot 1.00"]);
  expect((await shown.enter("Pattern", 2)).text("[part=takeaway]")).toBe("Pattern 2 links ice with cold.");
});

test("with every pattern the table is back, and with fewer it is not", async () => {
  const shown = await show({ view: "compress", step: "patterns", sample: "shakespeare-table" });
  const table = (side) =>
    shown
      .texts(`.pair-of-tables section:${side}-child tbody td:not(.amount, .rest)`)
      .map((text) => text.replace("·", "0.0"));
  expect(table("last")).not.toEqual(table("first"));
  await shown.click("All 4");
  expect(table("last")).toEqual(table("first"));
  expect(shown.text(".takeaway p")).toBe("4 patterns bring back 100% of the whole table.");
});

test.each(VARIED_TEXTS)(
  "a gap is empty in the table and filled in its copy, or none is claimed: %s",
  async (_, text) => {
    const shown = await show({ view: "compress", step: "patterns", beat: 5 }, { text });
    const [, filled] = shown.text(".takeaway p")?.match(/fill in (\S+)\./) ?? [];
    expect(shown.texts(".gap")).toEqual(filled ? ["·", filled] : []);
    if (!filled) expect(shown.text(".takeaway p") ?? shown.text(".failure")).toMatch(/fill none|is 0/);
  },
);

test("the sentence works one cell out, and its sum is right", async () => {
  const said = (await show({ view: "compress", step: "patterns", beat: 3 })).text(".takeaway p").replaceAll("−", "-");
  const [, sum, result] = said.match(/ is ([-\d. ×+]+) ≈ (\S+),/);
  const terms = sum.split(" + ").map((term) => term.split(" × ").reduce((product, factor) => product * factor, 1));
  expect(terms).toHaveLength(3);
  expect(Math.abs(terms[0] + terms[1] + terms[2] - result)).toBeLessThan(0.1);
});

test("a neighbour in either list of Pros and cons is explained in its own space", async () => {
  for (const list of [0, 1]) {
    const shown = await show({ view: "compress", step: "sparse" });
    const first = shown.all(".explain .ranking")[list].querySelector("li");
    const score = first.querySelector(".score").textContent.trim();
    first.click();
    expect(Number((await shown.settled()).text(".explain .result")).toFixed(2)).toBe(score);
  }
});
