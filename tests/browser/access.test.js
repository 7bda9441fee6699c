import axe from "axe-core";
import { expect, test } from "vitest";
import { click, go, shown, useBrowser } from "../support/browser.js";
import { downloadModel, serveModel } from "../support/model.js";
import { ready } from "../support/ready.js";
import { SCREENS } from "../support/screens.js";

const session = useBrowser();
const WITH_THE_MODEL = ["vectors", "similarity", "map", "words", "cut"].map((step) => `view=contextual&step=${step}`);

/** WCAG 2.2 AA, and axe's own best practices. */
async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }),
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, any }) => `${id}: ${target.flat().at(-1)} ${any[0]?.message ?? ""}`),
  );
}

async function openWithTheModel(options) {
  const page = await session.newPage({ reducedMotion: "reduce", ...options });
  await serveModel(page);
  await page.goto(`${session.site.url}#view=contextual`);
  return downloadModel(await ready(page));
}

test.each([
  ["light", { width: 1280, height: 720 }],
  ["dark", { width: 360, height: 740 }],
])(
  "axe finds nothing on any screen, %s at %o",
  async (colorScheme, viewport) => {
    const page = await openWithTheModel({ colorScheme, viewport, hasTouch: viewport.width < 700 });
    const found = [];
    for (const screen of [
      ...SCREENS,
      ...WITH_THE_MODEL,
      "sample=apricot-table",
      "lesson=counting&at=3",
      "text=&view=count",
    ])
      found.push(...(await violations(await go(page, screen))).map((each) => `${screen} ${each}`));
    expect(found).toEqual([]);
  },
  400_000,
);

test.each(["light", "dark"])("axe finds nothing in the menus and dialogs, %s", async (colorScheme) => {
  const page = await session.open("#view=weight", { colorScheme, reducedMotion: "reduce" });
  for (const name of [/^Lessons/, /^Go further/, /^More$/, /^Export$/, /^Share$/, /^Put on a slide$/]) {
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
    .locator("input[type=file]:not([accept='.json'])")
    .first()
    .setInputFiles({
      name: "survey.csv",
      mimeType: "text/csv",
      buffer: Buffer.from("year,answer\n1999,it was a good year\n2001,it was a bad year\n"),
    });
  await page.getByRole("dialog").waitFor();
  expect(await violations(page)).toEqual([]);
});

test("every picture has a table of its numbers, which the keyboard opens", async () => {
  const page = await openWithTheModel();
  let opened = 0;
  for (const screen of [...SCREENS, ...WITH_THE_MODEL, "view=predict&step=step&picture=network"]) {
    await go(page, screen);
    const pictures = await page.locator("tesguino-plot, tesguino-atlas, .strips, .figure").all();
    for (const picture of pictures) {
      await picture.getByRole("button", { name: /^Table: / }).press("Enter");
      const rows = await picture
        .locator("tesguino-table-form tr")
        .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));
      expect(rows.length, screen).toBeGreaterThan(1);
      for (const row of rows)
        expect(
          row.filter((text) => text && !/NaN|object/.test(text)),
          screen,
        ).toHaveLength(rows[0].length);
      await picture.getByRole("button", { name: /^Table: / }).press("Enter");
      opened++;
    }
  }
  expect(opened).toBeGreaterThan(30);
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
