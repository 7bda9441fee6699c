import { expect, test } from "vitest";
import { show } from "../../../tests/support/widget.js";

/** Three topics, each along its own axis. */
const vectors = "drink 1 0 0\nbeer 1 0 0\nride 0 1 0\nsaddle 0 1 0\nhorse 0 1 0\nread 0 0 1\nbook 0 0 1";
const guessing = { view: "guess", vectors, query: "zib", sentences: "we drink zib", rule: "equal" };
const bestGuess = (shown) => shown.text(".chip[aria-pressed=true] bdi");

test("the guess is the word that keeps the same company, and the clue itself is left out", async () => {
  const shown = await show(guessing);
  // The clue less the mean word is (5, −3, −2)/7, whose cosine with beer is 5/√38.
  expect(shown.text(".chip")).toBe("beer 0.81");
  expect(shown.texts(".chip bdi")).not.toContain("drink");
});

test("more clues to another meaning change the guess, and Back undoes them", async () => {
  const shown = await show(guessing);
  await shown.enter("Add a sentence with “zib”", "saddle a zib and ride");
  expect(bestGuess(await shown.enter("Add a sentence with “zib”", "ride the zib"))).toBe("horse");
  await shown.click("Back");
  expect(bestGuess(await shown.click("Back"))).toBe("beer");
});

test("a sentence without the word is left out", async () => {
  const shown = await show({ ...guessing, sentences: "we drink zib\nride a horse" });
  expect(shown.text(".legend")).toBe("Sentences without “zib” are left out.");
  expect(bestGuess(shown)).toBe("beer");
});

test("a sentence that is left out stays in the list until it is removed", async () => {
  const shown = await show({ ...guessing, sentences: "we drink zib\nzibs ride\nread a zib" });
  await shown.click("Remove sentence 1");
  expect(shown.texts(".unused")).toEqual([expect.stringContaining("zibs ride")]);
  expect((await shown.click("Remove “zibs ride”")).texts(".unused")).toEqual([]);
  expect(bestGuess(shown)).toBe("book");
});
