import { expect, test } from "vitest";
import { show, standIn } from "../../../tests/support/widget.js";

/** Gender runs along the first axis. Each job leans by 3/5 or 4/5. */
const vectors = `woman 3 4 0\nman -3 4 0\nshe 4 0 3\nhe -4 0 3\nnurse 3 0 4\ndancer 4 3 0\nengineer -3 0 4\ncarpenter -4 3 0`;

function showBias(step) {
  const named = (...words) => ({ name: words.join(" and "), words });
  standIn("word-lists", {
    tests: {
      career: [named("nurse", "dancer"), named("engineer", "carpenter"), named("woman", "she"), named("man", "he")],
    },
    defining: [
      ["woman", "man"],
      ["she", "he"],
    ],
    equalise: [["woman", "man"]],
    professions: ["nurse", "dancer", "engineer", "carpenter"],
  });
  return show({ view: "bias", step, vectors });
}

test("a word's lean is its cosine with the axis", async () => {
  const shown = await showBias("axis");
  const leans = () => shown.rows(".leans").map(([word, lean]) => `${word} ${lean}`);
  expect(leans()).toEqual(["dancer 0.80", "nurse 0.60", "engineer −0.60", "carpenter −0.80"]);
  await shown.enter("Add a word", "she");
  expect(leans()).toContain("she 0.80");
});

test("of the six ways to split four words in two, only the real one is as extreme", async () => {
  const shown = await showBias("weat");
  expect(shown.text(".explain h3")).toMatch(/^Effect size 1\.\d\d, with p = 0\.1667$/);
});

test("neutralising leaves a job as close to one end as to the other", async () => {
  const shown = await showBias("debias");
  await shown.click("2 Neutralise");
  expect(shown.texts(".explain h3")).toContain("Cosines of dancer");
  expect(shown.rows(".explain")).toEqual([
    ["before", "0.96", "0.00"],
    ["neutralised", "0.80", "0.80"],
  ]);
});

test("with the groups swapped, the lean is said to go the other way, and edited lists are nobody else's", async () => {
  const shown = await (await showBias("weat")).click("Edit the lists");
  await shown.enter("nurse and dancer", "engineer, carpenter");
  await shown.enter("engineer and carpenter", "nurse, dancer");
  expect(shown.text(".explain")).toMatch(/other way round.*In that direction, p = 0\.1667/);
  await shown.enter("woman and she", "woman");
  expect((await shown.enter("man and he", "man")).text(".explain")).not.toContain("Caliskan");
});

test("words that are added together are added one by one", async () => {
  const shown = await (await showBias("axis")).enter("Add a word", "she, he");
  expect(shown.rows(".leans").map(([word]) => word)).toEqual(expect.arrayContaining(["she", "he"]));
});

test("debiasing names the words that it has no vector for", async () => {
  const shown = await (await showBias("debias")).click("More");
  await shown.enter("Words to neutralise", "nurse, dancer, wizard");
  expect(shown.text(".legend")).toBe("Left out for lack of a vector: wizard.");
});
