import { expect, test } from "vitest";
import { show } from "../../../tests/support/widget.js";
import { readNumber } from "./check.ts";

const practice = { view: "practice", sample: "cosine-table" };

/** Goes to the exercise on the cosine, and works it from the table on the screen. */
async function cosineExercise() {
  const shown = await show(practice);
  for (let turns = 0; turns < 10 && !shown.text(".exercise").includes("cosine of"); turns++) await shown.click("Next");
  const rows = new Map(shown.rows(".given").map(([word, ...counts]) => [word, counts.map(Number)]));
  const [a, b] = shown.texts(".exercise > p bdi").map((word) => rows.get(word));
  const dot = a.reduce((sum, count, at) => sum + count * b[at], 0);
  return { shown, dot, cosine: dot / Math.hypot(...a) / Math.hypot(...b) };
}

async function answer(shown, typed) {
  await shown.enter("Your answer", typed);
  return (await shown.click("Check")).text(".verdict");
}

test("a right answer is counted, and shows the working", async () => {
  const { shown, cosine } = await cosineExercise();
  expect(await answer(shown, cosine.toFixed(2))).toBe("✓ Right.");
  expect(shown.text(".main")).toContain("1 right so far");
  expect(shown.text(".explain .result")).toBe(cosine.toFixed(2));
});

test("a known slip is named, and so is an answer that is no number", async () => {
  const { shown, dot } = await cosineExercise();
  expect(await answer(shown, dot)).toContain("That is the dot product.");
  expect(await answer(shown, "lots")).toContain("Type a number");
});

test("a number may have a square root in it, and is refused if it could mean two things", () => {
  const halfRoot = ["1/√2", "√2 / 2", "1/SQRT(2)", "sqrt( 0,5 )", "0.5√2", "0.5 * sqrt 2", "2/(2√2)"];
  for (const typed of halfRoot) expect(readNumber(typed), typed).toBeCloseTo(Math.SQRT1_2, 12);
  expect(["−√4", "1e-2", "3/-4", "5.", "+.5"].map(readNumber)).toEqual([-2, 0.01, -0.75, 5, 0.5]);
  for (const typed of ["", "-", "√", "√-1", "1/", "1/0", "1 2", "2*", "1/2√2", "√(2)3", "sqrt(2", "√2√2", "1/2/3"])
    expect(readNumber(typed), typed).toBeUndefined();
});

test("New exercises passes over a cosine that equals its dot product", async () => {
  const shown = await show({ view: "practice", step: "key", sample: "apricot-table" });
  for (let draws = 0; draws < 15; draws++) {
    await shown.click("New exercises");
    expect(shown.text(".exercises").replaceAll(" ", "")).toMatch(/cos=(?!1√1×√1=)/);
  }
});

test("a seed always gives the same sheet, and only the key has the answers", async () => {
  const sheet = (seed) => show({ ...practice, step: "sheet", test: "random", seed });
  const first = await sheet(1);
  expect((await sheet(1)).text(".exercises")).toBe(first.text(".exercises"));
  expect((await sheet(2)).text(".exercises")).not.toBe(first.text(".exercises"));
  expect(first.all(".result")).toHaveLength(0);
  const key = await show({ ...practice, step: "key", test: "random", seed: 1 });
  expect(key.all(".result")).toHaveLength(first.all(".exercises > li").length);
});

test("neither a shared sheet nor shared exercises offer the key", async () => {
  const sheet = await show({ ...practice, step: "sheet" });
  expect(sheet.widget.tabs.offered).toEqual(["try", "sheet"]);
  await expect(sheet.click("Key")).rejects.toThrow("There is no");
  const exercises = await (await show(practice)).click("Worksheet");
  await expect(exercises.click("Key")).rejects.toThrow("There is no");
});

test("whoever draws a sheet is offered its key, and no other sheet's", async () => {
  const shown = await (await show({ ...practice, step: "sheet", seed: 1 })).click("New exercises");
  expect((await shown.click("Key")).all(".result")).toHaveLength(shown.all(".exercises > li").length);
  await (await shown.click("Worksheet")).enter("Seed", "1");
  await expect(shown.click("Key")).rejects.toThrow("There is no");
});
