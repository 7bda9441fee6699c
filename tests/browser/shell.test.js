// The playground around the widget: the path, and a phone's menus and sheets.
import { expect, test } from "vitest";
import { cell, click, shown, useBrowser } from "../support/browser.js";
import { violations } from "../support/checks.js";
import { ready } from "../support/ready.js";
import { PATH } from "../support/screens.js";

const session = useBrowser({ reducedMotion: "reduce" });
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const placeOf = (page) =>
  page.locator("tesguino-widget").evaluate(({ options, tabs, screen }) => ({
    screen: `${options.view ?? "text"}/${tabs.shown}`,
    beat: screen.beats?.at,
    beats: screen.beats?.at && screen.beats.labels.length,
  }));

/** Presses a button of the footer for as long as it is there, and gives each place that it came to. */
async function pressAll(page, name) {
  const button = page.locator("body > footer").getByRole("button", { name });
  const places = [];
  for (;;) {
    places.push({ ...(await placeOf(await ready(page))), said: await shown(page, "footer .place") });
    if (!(await button.isVisible())) return places;
    await button.click();
  }
}

test("Next walks the path through every beat and offers an end, and Back walks it back", async () => {
  const page = await session.open("");
  const onward = await pressAll(page, /^Next: /);
  expect([...new Set(onward.map(({ screen }) => screen))]).toEqual(PATH);
  for (const [index, screen] of PATH.entries()) {
    const here = onward.filter((place) => place.screen === screen);
    expect(here.map(({ beat = 1 }) => beat)).toEqual(Array.from({ length: here[0].beats ?? 1 }, (_, at) => at + 1));
    expect(here[0].said).toBe(`${index + 1} of ${PATH.length}`);
  }
  await click(page, "What next? →");
  await page.locator("#ending").getByRole("button", { name: "Practice" }).click();
  expect(await shown(await ready(page), "h2")).toBe("Can you work it out yourself?");
  await click(page, "← Compare");
  const back = await pressAll(page, /^←/);
  expect([...new Set(back.map(({ screen }) => screen))]).toEqual(PATH.toReversed());
});

async function expectClear(tapped, sheet) {
  const [a, b] = await Promise.all([tapped.boundingBox(), sheet.boundingBox()]);
  expect(a.y + a.height <= b.y || b.y + b.height <= a.y, "the sheet is clear of what was tapped").toBe(true);
  for (const { y, height } of [a, b]) expect([y >= 0, y + height <= 741], "in view").toEqual([true, true]);
}

test("on a phone, a tapped number's explanation slides up clear of it, and closes", async () => {
  const page = await session.open("#view=count&step=matrix", PHONE);
  const sheet = page.locator(".side:popover-open");
  expect(await sheet.count()).toBe(0);
  for (const tapped of [page.locator("td.cell").first(), page.locator("td.cell").last()]) {
    const { word, context } = await tapped.evaluate(({ dataset }) => ({ ...dataset }));
    await tapped.tap();
    expect(await shown(await ready(page), ".side:popover-open h3")).toMatch(new RegExp(`${word}.*${context}`));
    await expectClear(cell(page, word, context), sheet);
    expect(await violations(page)).toEqual([]);
    await sheet.getByRole("button", { name: "Close" }).tap();
    await sheet.waitFor({ state: "detached" });
  }
  const total = page.locator("td.margin .why").first();
  await total.tap();
  await expectClear(total, page.locator(".note.sheet"));
  await page.locator("h2").tap();
  await page.locator(".note").waitFor({ state: "detached" });
});

test("a phone's menus and its Settings sheet hold all that a laptop shows", async () => {
  const page = await session.open("#view=weight", PHONE);
  await click(page, "3 Weight ▾");
  expect(await violations(page)).toEqual([]);
  await page.getByRole("button", { name: "6 Compare" }).tap();
  await click(await ready(page), "Settings");
  expect(await violations(page)).toEqual([]);
  await page.locator(".settings:popover-open").getByRole("button", { name: "Every pair" }).tap();
  expect(await shown(await ready(page), "h2")).toBe("Which of these words go together?");
  expect(await page.locator(".sheet").count()).toBe(0);
  await click(page, "Menu");
  expect(await violations(page)).toEqual([]);
  await click(page, "Undo");
  expect(await shown(page, "h2")).toBe("Which words are closest?");
  await page.getByLabel("Text or table").selectOption("sample:apricot-table");
  expect(await page.locator("#tools").isVisible()).toBe(false);
  expect(await shown(await ready(page), ".picture")).toContain("pineapple");
});

test.each(["view=predict&step=train", "view=count&step=watch"])(
  "on a phone, the bar of %s never covers what has the focus",
  async (fragment) => {
    const page = await session.open(`#${fragment}`, PHONE);
    const bar = page.locator("body > footer");
    const controls = await page.locator(".settings :is(button, input, select)").all();
    expect(controls.length).toBeGreaterThan(1);
    for (const control of controls) {
      if (await control.isDisabled()) continue;
      await control.focus();
      expect((await control.boundingBox()).y + 12).toBeLessThan((await bar.boundingBox()).y);
    }
  },
);
