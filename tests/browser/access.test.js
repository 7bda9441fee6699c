import { expect, test } from "vitest";
import { click, shown, useBrowser } from "../support/browser.js";
import { violations } from "../support/checks.js";
import { ready } from "../support/ready.js";

const session = useBrowser();

test.each(["light", "dark"])("axe finds nothing in the menus and dialogs, %s", async (colorScheme) => {
  const page = await session.open("#view=weight", { colorScheme, reducedMotion: "reduce" });
  for (const name of [/^Lessons/, /^Go further/, /^More$/, /^Export$/, /^Share$/, /^Figure$/, /^Put on a slide$/]) {
    await page.getByRole("button", { name }).first().click();
    expect.soft(await violations(await ready(page)), `${name}`).toEqual([]);
    await page.keyboard.press("Escape");
  }
  await page.getByLabel("Text or table").selectOption("stored");
  await page.getByRole("dialog").waitFor();
  expect.soft(await violations(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await click(page, "Edit text");
  await page
    .locator("tesguino-widget input[type=file]")
    .first()
    .setInputFiles({
      name: "survey.csv",
      mimeType: "text/csv",
      buffer: Buffer.from("year,answer\n1999,it was a good year\n2001,it was a bad year\n"),
    });
  await page.getByRole("dialog").waitFor();
  expect(await violations(page)).toEqual([]);
});

test("the keyboard alone walks the grid, and hears the cell and its formula", async () => {
  const page = await session.open("#view=weight&sample=apricot-table&cell=digital,data");
  const grid = page.getByRole("group", { name: /^PPMI/ });
  while (!(await grid.evaluate((element) => element.matches(":focus")))) await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => shown(page, "tesguino-grid [aria-live]")).toBe("information with data: 0.57");
  const spoken = await page
    .locator(".explain math")
    .evaluateAll((parts) => parts.map((part) => part.getAttribute("aria-label")));
  expect(spoken.join(" ")).toBe(
    "PMI equals log base 2 of fraction, P of w and c, divided by P of w, P of c, end of fraction, " +
      "equals log base 2 of fraction, 6 over 19, divided by 11 over 19 times 7 over 19, end of fraction, equals 0.5661",
  );
});

test("the keyboard alone zooms the map and chooses a word on it", async () => {
  const page = await session.open("#view=map&step=pca&using=word2vec&limit=1000");
  const table = page.getByRole("button", { name: /^Table: / });
  for (const _ of [1, 2, 3, 4, 5, 6]) await page.getByRole("application").press("+");
  await table.press("Enter");
  const words = page.locator("tesguino-table-form tbody button");
  expect(await words.count()).toBeLessThan(100);
  const word = await words.last().textContent();
  await words.last().press("Enter");
  expect(await shown(await ready(page), ".explain h3")).toContain(word);
});

test("right-to-left words keep their order and direction", async () => {
  const text = "الملك يحكم البلاد بالعدل\nالملكة تحكم البلاد بالعدل\nהמלך אוהב את העם\nהמלכה אוהבת את העם";
  const page = await session.open(`#${new URLSearchParams({ view: "count", text, cell: "الملك,يحكم" })}`);
  const [word, context] = await Promise.all(
    ["target", "context"].map((role) => page.locator(`.passages mark.${role}`).boundingBox()),
  );
  expect(word.x).toBeGreaterThan(context.x);
  // In the English heading, the two must not swap places.
  const [first, second] = await Promise.all(
    ["target", "context"].map((role) => page.locator(`.explain h3 .${role}`).first().boundingBox()),
  );
  expect(first.x).toBeLessThan(second.x);
});
