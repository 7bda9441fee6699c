// What commit a7642e3 wrote must open in every later build. Only the page is used, so that no new format can hide here.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { go, shown, useBrowser } from "../support/browser.js";
import { downloadModel, serveModel } from "../support/model.js";
import { ready } from "../support/ready.js";
import { readScreen, restoreStorage } from "../support/released.js";

const session = useBrowser();
const STILL = { reducedMotion: "reduce" };
const pathOf = (name) => fileURLToPath(new URL(`../fixtures/a7642e3/${name}`, import.meta.url));
const fixture = (name) => JSON.parse(readFileSync(pathOf(name), "utf8"));

/** Whether the recorded values are all among those that are shown, in the same order. */
function areAllIn(recorded, values) {
  const missing = recorded.split(" ");
  for (const value of values.split(" ")) if (value === missing[0]) missing.shift();
  return missing.length === 0;
}

/** A later build may show more boxes, parts and numbers than were recorded, but no fewer. */
async function expectScreen(page, { tab, typed, shows }, message) {
  const withoutAdditions = async () => {
    const screen = await readScreen(page, Object.keys(shows));
    for (const [part, recorded] of Object.entries(shows))
      if (areAllIn(recorded, screen.shows[part])) screen.shows[part] = recorded;
    return screen;
  };
  await expect
    .poll(withoutAdditions, { message })
    .toMatchObject({ ...(tab && { tab }), typed: expect.arrayContaining(typed), shows });
  expect(await page.getAttribute("tesguino-widget", "state"), message).toBe("ready");
  expect(await page.locator(".notice.alarm").allTextContents(), message).toEqual([]);
}

describe("a link opens", () => {
  let page;
  beforeAll(async () => {
    page = await session.openForAll("", STILL);
    await serveModel(page);
  });

  test.each(fixture("links.json"))("$about", async ({ fragment, needsModel, screen }) => {
    await go(page, fragment);
    if (needsModel) await downloadModel(page);
    const lacksTable = "tesguino-table-form" in screen.shows && !(await page.locator("tesguino-table-form tr").count());
    if (lacksTable) await page.getByRole("button", { name: /^Table: / }).click();
    await expectScreen(page, screen);
  });
});

test.each(fixture("files.json"))("a saved file opens: $about", async ({ file, screen }) => {
  const page = await session.open("#view=text", STILL);
  await page.getByLabel("Open a file").setInputFiles(pathOf(file));
  await expectScreen(page, screen);
});

describe.each(fixture("stored.json"))("what was stored opens: $about", ({ title, address, screen, alone }) => {
  const parameters = new URLSearchParams(address.slice(1));

  async function returnTo(fragment) {
    const page = await session.newPage(STILL);
    await page.goto(`${session.site.url}blank.html`);
    await restoreStorage(page, fixture("storage.json"));
    await page.goto(`${session.site.url}#${fragment}`);
    return ready(page);
  }

  test("from the menu, with its settings", async () => {
    const page = await returnTo(new URLSearchParams([...parameters].filter(([name]) => /^(view|step)$/.test(name))));
    await page.getByLabel("Text or table").selectOption({ label: title });
    await expectScreen(page, screen);
  });

  test("from its address, and from its id alone", async () => {
    const page = await returnTo(parameters);
    await expectScreen(page, screen);
    await expectScreen(await go(page, `draft=${parameters.get("draft")}`), alone);
  });
});

test.each(fixture("lessons.json"))("a lesson file plays: $file", async ({ file, screens }) => {
  const { title, steps } = fixture(file);
  const page = await session.open("", STILL);
  const move = (name) => page.locator(".lesson").getByRole("button", { name, exact: true }).click();
  await page.locator("#lessons input").setInputFiles(pathOf(file));
  for (const [at, { say, ask }] of steps.entries()) {
    const place = `${title}: ${at + 1} of ${steps.length}`;
    await expect.poll(() => shown(page, ".lesson small")).toBe(place);
    expect(await page.locator(".lesson p").first().innerText()).toBe(say);
    if (ask) await move(ask.answer);
    await expectScreen(page, screens[at], place);
    await move(at + 1 < steps.length ? "Go on" : "Finish");
  }
});
