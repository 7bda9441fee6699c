import { expect, test } from "vitest";
import { ANIMALS, TOOLS, topicLines } from "../../../tests/support/planted.js";
import { show, standIn } from "../../../tests/support/widget.js";

/** The cosines of king with prince, man, queen and woman fall in that order. */
const vectors = "king 1 1\nprince 2 1\nman 0 1\nqueen 1 -1\nwoman 0 -1";

function showTests(step) {
  standIn("test-sets", {
    pairs: "king,prince,9\nking,man,5\nking,queen,7\nking,woman,1\nking,castle,4",
    synonyms: "king,prince,queen,woman,man\nqueen,king,woman,man,prince",
    analogies: ": royalty\nman king woman queen\nman king woman prince\nman king girl princess",
  });
  return show({ view: "evaluate", step, vectors });
}

test("one swap among four ranks gives ρ = 1 − 12/60, and a pair with an unknown word is skipped", async () => {
  const shown = await showTests("pairs");
  expect(shown.text(".headline")).toMatch(/ρ 0\.80 .* on 4 of 5 pairs/);
});

test("Next miss goes to the question whose nearest choice is wrong", async () => {
  const shown = await showTests("synonyms");
  expect(shown.text(".headline")).toMatch(/^50% right/);
  await shown.click("Next miss");
  expect(shown.text(".question .headline")).toMatch(/^queen/);
  expect(shown.rows(".question").find(([, verdict]) => verdict === "chosen")[0]).toBe("woman");
});

test("a wrong analogy shows the answer that was given", async () => {
  const shown = await showTests("analogies");
  expect(shown.text(".headline")).toMatch(/^50% right .* on 2 of 3 questions/);
  expect(shown.rows(".explain").map(([, answer]) => answer)).toEqual(["queen, not prince", "queen ✓"]);
});

test("a file of one's own takes the test set's place until it is closed", async () => {
  const shown = await showTests("pairs");
  shown.open("Open a test file", { "reversed.csv": "king,prince,1\nking,man,2\nking,queen,3\nking,woman,4" });
  await expect.poll(() => shown.text(".headline")).toContain("ρ −1.00");
  expect((await shown.click("Close reversed.csv")).text(".headline")).toContain("ρ 0.80");
});

test("a sweep varies the vectors that were chosen in the other tabs", async () => {
  standIn("test-sets", { pairs: "cat,dog,9\ncat,saw,1\nsaw,drill,8\ndog,drill,2" });
  const text = topicLines([ANIMALS, TOOLS], 900).join("\n");
  const shown = await show({ view: "evaluate", step: "sweep", text, using: "svd", sweep: "power" });
  expect(shown.text(".explain th")).toBe("Singular value power");
});
