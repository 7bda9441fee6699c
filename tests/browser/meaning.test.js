import { expect, test } from "vitest";
import { shown, useBrowser } from "../support/browser.js";
import { ready } from "../support/ready.js";

const session = useBrowser();

async function type(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
  return ready(page);
}

test("a new sentence gets the sense of the sentences like it", async () => {
  const page = await session.open("#view=senses");
  const senseOf = async (sentence) =>
    (await shown(await type(page, "Type a new sentence", sentence), ".explain h3")).match(/Sense \d/)[0];
  const money = await senseOf("I deposited my wages at the bank");
  expect(await senseOf("The bank raised its fees")).toBe(money);
  expect(await senseOf("Ducks swam near the bank of the pond")).not.toBe(money);
  expect(await shown(await type(page, "Type a new sentence", "No such word"), ".explain .alarm")).toMatch(
    /not in this sentence/,
  );
});

test("any two corpora can be compared", async () => {
  const page = await session.open("#view=change&step=neighbours&sample=moby-dick&against=shakespeare&word=sea");
  expect(await page.locator(".columns h3").allTextContents()).toEqual(["Moby-Dick", "Shakespeare’s plays"]);
  expect(await page.locator(".ranking li").count()).toBe(14);
  expect(await shown(page, ".passages mark")).toMatch(/^sea$/i);
});
