import { expect, test } from "vitest";
import { VARIED_TEXTS } from "../../../tests/support/texts.js";
import { show } from "../../../tests/support/widget.js";

const number = (text) => Number(text.split(" ").at(-1).replace("−", "-"));
const point = (shown, element) => {
  element.dispatchEvent(new Event("pointerenter"));
  return shown.settled();
};

test("each stage's cosine is the one that Compare gives", async () => {
  const overview = await show({ view: "overview" });
  for (const [stage, space] of Object.entries({
    count: "count",
    weight: "weighted",
    compress: "svd",
    predict: "trained",
  })) {
    const pair = await show({ view: "compare", step: "pair", space, other: "beer" });
    expect(overview.text(`.stage.${stage} .angles p`)).toBe(`beer ${Number(pair.text(".explain .result")).toFixed(2)}`);
  }
});

test("pointing at a count lights its sentence, its weight and a pattern", async () => {
  const shown = await show({ view: "overview" });
  const row = shown.all(".stage.count tbody tr").find((row) => row.textContent.includes("drunk"));
  await point(shown, row.querySelectorAll("td")[1]);
  expect(shown.texts(".stage.text .lit")).toEqual([expect.stringMatching(/^Beer makes you drunk/)]);
  expect(shown.texts(".stage.weight tr.lit th")).toEqual(["drunk"]);
  expect(shown.all(".stage.compress tr.lit")).toHaveLength(1);
  expect(shown.all(".stage.predict tr.lit")).toHaveLength(0);
  expect(shown.text(".takeaway p")).toMatch(/^How often is drunk nearby\? 1 for tesgüino, 1 for beer and 0 for /);
});

test("typing changes every stage", async () => {
  const shown = await (await show({ view: "overview" })).click("Edit text");
  const before = shown.texts(".angles");
  await shown.enter("Your text", `${shown.all("textarea")[0].value}\nThe engine needs tesgüino`);
  shown.texts(".angles").forEach((angles, stage) => {
    expect(angles).not.toBe(before[stage]);
  });
});

test("Play starts from the text alone, and a stage leads inside", async () => {
  const shown = await (await show({ view: "overview" })).click("Play");
  expect(shown.all(".stage:not(.later)").map((stage) => stage.getAttribute("aria-label"))).toEqual(["Text"]);
  await (await shown.click("Pause")).click("Weight");
  expect(shown.all(".stage:not(.later)")).toHaveLength(3);
  expect((await shown.click("3 Weight PPMI")).widget.options).toMatchObject({ view: "weight", step: "surprise" });
});

test("a slide has no way into another view", async () => {
  const shown = await show({ view: "overview", panels: "title,main" });
  expect(shown.all(".stage .link, .stage.text .button")).toEqual([]);
});

test("a table has the stages that need no text", async () => {
  const shown = await show({ view: "overview", sample: "cosine-table" });
  expect(shown.all(".stage").map((stage) => stage.getAttribute("aria-label"))).toEqual(["Count", "Weight", "Compress"]);
  expect(shown.texts(".stage.count .angles p")).toEqual(["information 0.58", "apricot 0.00"]);
});

test.each(VARIED_TEXTS)("what it says is borne out by its numbers: %s", async (_, text) => {
  const shown = await show({ view: "overview" }, { text });
  expect(shown.widget.getAttribute("state")).toBe("ready");
  const said = shown.text(".takeaway p");
  const stages = shown
    .all(".angles")
    .map((stage) => [...stage.querySelectorAll("p")].map((p) => number(p.textContent.trim().replace(/\s+/g, " "))));
  if (/nearer to \S+ than \S+ (does|is, but)/.test(said))
    for (const [close, far] of stages) expect(far > close).toBe(false);
  else if (/disagree/.test(said)) expect(stages.some(([close, far]) => !(close > far))).toBe(true);
  else expect(shown.all(".stage.count thead th").length < 3 || /No other word shares/.test(said)).toBe(true);
});
