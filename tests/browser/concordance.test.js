import { expect, test } from "vitest";
import { click, download, shown, useBrowser } from "../support/browser.js";
import { range } from "../support/random.js";
import { ready } from "../support/ready.js";

const session = useBrowser();
const TAB = "#view=text&step=concordance";
const rows = (page) => page.locator("tesguino-lines tr");
const lefts = (page) =>
  page.locator("tesguino-lines .found").evaluateAll((cells) => cells.map((cell) => cell.offsetLeft));

test("more lines than a browser can scroll are reached to the last, by wheel and keys, and stay after a reload", async () => {
  const page = await session.open(TAB);
  const text = `${"a b c d\n".repeat(400_000)}the very last b`;
  await page.locator("tesguino-widget").evaluate((widget, text) => widget.replaceSource({ text }, { word: "b" }), text);
  expect(await shown(await ready(page), ".found-count strong")).toBe("400,001 lines");
  const scroller = page.locator("tesguino-lines .scroller");
  await scroller.evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect.poll(() => rows(page).last().textContent()).toContain("the very last");
  const count = await rows(page).count();

  await scroller.press("PageUp");
  await expect.poll(() => rows(page).last().getAttribute("aria-rowindex")).toBe(String(400_001 - count));
  await scroller.press("ArrowUp");
  await ready(page);
  await scroller.press("ArrowUp");
  const opened = `line ${400_001 - 2 * count}`;
  await expect.poll(() => shown(page, ".explain h3")).toBe(opened);
  expect(await shown(page, "tesguino-lines tr.selected:first-child cite")).toBe(opened);
  await page.reload();
  expect(await shown(await ready(page), "tesguino-lines tr.selected:first-child cite")).toBe(opened);
});

test.each([
  ["the cat sat\nonce upon a time there were cats\ncat", "cat*", "ltr"],
  ["ראיתי חתול גדול\nפעם אחת היה כאן חתול\nחתול ישן", "חתול", "rtl"],
])("lines are aligned, and what comes before is on its own side: %#", async (text, query, direction) => {
  const page = await session.open(`${TAB}&${new URLSearchParams({ text, query })}`);
  const places = await lefts(page);
  expect(places).toEqual(range(3).map(() => places[0]));
  const before = await page
    .locator("tesguino-lines .before")
    .first()
    .evaluate((cell) => cell.offsetLeft);
  expect(before < places[0] ? "ltr" : "rtl").toBe(direction);
});

test("Export saves every line, safely for a spreadsheet, and an offline file has the tab's code", async () => {
  const page = await session.open(`${TAB}&${new URLSearchParams({ text: '=a "cat", b\ncat', word: "cat" })}`);
  expect(String(await download(await click(page, "Export"), "Every line"))).toBe(
    '\ufeffdocument,line,left,match,right\nline 1,1,"\'=a """,cat,""", b"\nline 2,2,,cat,\n',
  );
  await click(await click(page, "Close"), "Put on a slide");
  const file = await download(await click(page, "Offline file"), "Save the file");
  expect(await rows(await session.open(session.write("lines.html", file), { offline: true })).count()).toBe(2);
});
