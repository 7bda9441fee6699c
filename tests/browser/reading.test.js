// What depends on a real layout, pointer and keyboard: the grid, and pictures on a phone.
import { expect, test } from "vitest";
import { cell, go, shown, useBrowser } from "../support/browser.js";
import { ready } from "../support/ready.js";

const session = useBrowser();
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const COUNTS = "#sample=tesguino&view=count&step=matrix";

const filledCells = (page, word) => page.locator(`td[data-word="${word}"]:not([data-value="0"])`).count();
const scrollRight = (page) => page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(1e9, 0));
/** The texts of those that lie wholly within the picture's panel, and are not cut. */
const inView = (page, selector) =>
  page.locator(selector).evaluateAll((all) =>
    all
      .filter(
        (each) => each.getBoundingClientRect().right <= each.closest(".picture").getBoundingClientRect().right + 1,
      )
      .filter((each) => each.scrollWidth <= each.clientWidth + 1)
      .map((each) => each.textContent.trim()),
  );

test("a phone keeps the totals, df and idf, and the idea's scores", async () => {
  const page = await session.open(COUNTS, PHONE);
  expect(await inView(page, "th[scope=col].margin")).toEqual(["total"]);
  await go(page, "#sample=shakespeare-table&view=weight&weight=tfidf&step=tfidf");
  expect(await inView(page, "th[scope=col].margin")).toEqual(["df", "idf"]);
  await go(page, "#sample=tesguino&view=text&step=idea");
  expect(await inView(page, ".company .why")).toEqual(["6/7", "4/7", "2/7", "2/7"]);
  expect(await inView(page, ".company .turns")).toHaveLength(7);
});

test("a cell takes typing after one click, and after an arrow key", async () => {
  const page = await session.open("#view=count&step=matrix&table=,hot,cold%0Atea,4,1%0Aice,2,3");
  await cell(page, "ice", "cold").click();
  await page.keyboard.type("75");
  await expect.poll(() => cell(page, "ice", "cold").getAttribute("data-value")).toBe("75");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowLeft");
  await (await ready(page)).keyboard.type("9");
  await expect.poll(() => cell(page, "ice", "hot").getAttribute("data-value")).toBe("9");
  expect(await cell(page, "tea", "hot").getAttribute("data-value")).toBe("4");
});

test("Find a word finds a far column, and keeps the word's company beside it", async () => {
  const page = await session.open(COUNTS);
  await page.getByLabel("Find a word").fill("engine");
  await page.getByRole("option", { name: "engine column" }).click();
  await expect.poll(() => shown(page, "tesguino-grid [aria-live]")).toBe("tesgüino with engine: 0");
  expect(await filledCells(await ready(page), "tesgüino")).toBeGreaterThan(3);
});

test("the grid does not stay where the chosen row is empty", async () => {
  const text = Array.from({ length: 30 }, (_, at) => `a${at} b${at} c${at}`).join("%0A");
  const page = await session.open(`#view=count&step=matrix&word=a0&text=${text}`);
  const ways = [
    () => page.getByRole("button", { name: "Back to a0" }).click(),
    () => page.getByLabel("Window", { exact: true }).fill("4"),
    () => page.getByRole("rowheader", { name: "a0", exact: true }).click(),
  ];
  for (const comeBack of ways) {
    await scrollRight(await ready(page));
    await expect.poll(() => filledCells(page, "a0")).toBe(0);
    await ready(page);
    await comeBack();
    await expect.poll(() => filledCells(page, "a0")).toBe(2);
  }
});

test("U and Vᵀ are labelled with the words that make their patterns", async () => {
  const filler = Array.from({ length: 40 }, (_, at) => `w${at},0,0,0.1`);
  const table = [",hot,cold,dull", ...filler, "tea,8,0,0", "ice,0,3,0"].join("%0A");
  const page = await session.open(`#view=compress&step=factors&weight=count&dimensions=2&table=${table}`, PHONE);
  const labels = (await page.locator(".factors text").allTextContents()).map((text) => text.trim());
  expect(labels).toEqual(expect.arrayContaining(["tea", "ice", "hot", "cold", "pattern 1", "pattern 2"]));
});
