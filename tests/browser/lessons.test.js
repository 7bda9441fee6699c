import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { go, shown, useBrowser } from "../support/browser.js";
import { ready } from "../support/ready.js";

const session = useBrowser();
const lessonOf = (id) => JSON.parse(readFileSync(`examples/lessons/${id}.json`, "utf8"));
const move = async (page, name) => {
  await page.locator(".lesson").getByRole("button", { name, exact: true }).click();
  return ready(page);
};

/** By step: what must be on screen for the lesson's answer to be true. */
const EVIDENCE = {
  counting: {
    1: [".takeaway p", /beer/],
    3: [".takeaway p", /The angle closes from 90° to/],
    4: [".surprise tbody tr", /^likes.*4\.8×.*2\.26/],
    5: [".surprise tr:has-text('pinch')", /0\.56/],
    6: [".surprise tbody", /^clown.*0\.30 1\.81 fool.*0\.00 0\.00/],
    7: [".takeaway p", /^tesgüino never met barley.*fill in 0\.[1-9]/],
  },
  predicting: {
    2: [".takeaway p", /is pulled towards/],
    3: [".neighbours li", /^beer/],
    4: [".takeaway p", /beer 0\.9\d and \S+ −?0\.[0-6]/],
    6: [".neighbours ol", /^king 0\.\d+ queen/],
    7: [".leans tbody", /homemaker ?0\.\d+.*programmer ?−0\.\d+/],
    8: [".explain", /river.*Sense 2.*loan|loan.*Sense 2.*river/],
  },
};

test.each(Object.keys(EVIDENCE))("the %s lesson plays to its end, and the screen bears out each answer", async (id) => {
  const { title, slides: steps } = lessonOf(id);
  const page = await session.open("");
  await page.getByRole("button", { name: /^Lessons/ }).click();
  await page.getByRole("button", { name: title }).click();
  for (const [at, { ask }] of steps.entries()) {
    expect(await shown(await ready(page), ".lesson small")).toBe(`${title}: ${at + 1} of ${steps.length}`);
    if (ask) {
      expect(await page.locator("[part=main]").isVisible(), "the evidence stays on screen").toBe(true);
      for (const part of ask.hide ?? []) expect(await page.locator(`[part=${part}]`).isVisible()).toBe(false);
      expect(await shown(await move(page, ask.answer), ".lesson p")).toContain("Yes");
      const [selector, pattern] = EVIDENCE[id][at + 1];
      expect(await page.locator(selector).first().isVisible()).toBe(true);
      expect(await shown(page, selector)).toMatch(pattern);
    }
    expect(await page.locator("tesguino-widget").getAttribute("state")).toBe("ready");
    expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
    await move(page, at + 1 < steps.length ? "Go on" : "Finish");
  }
  expect(await page.locator(".lesson").count()).toBe(0);
  expect(await page.locator("option[value^=draft]").count()).toBe(0);
});

test("a lesson keeps its place on a reload, corrects a wrong guess, and defines its terms", async () => {
  const page = await move(await session.open("#lesson=counting&at=2"), "Go on");
  await page.reload();
  expect(await shown(await move(await ready(page), "open"), ".lesson .wrong")).toBe("✗ Not “open”. It is “close”.");
  await move(page, "Back");
  await page.locator(".lesson").getByRole("button", { name: "window: what it means" }).click();
  expect(await shown(page, ".lesson .note")).toMatch(/within some number of places/);
});

test("the manual's lesson opens from a file and from an address, and a faulty one is explained", async () => {
  const [, example] = readFileSync("docs/decks.md", "utf8").match(/```json\n(.*?)```/s);
  const { title, slides: steps } = JSON.parse(example);
  const page = await session.open("");
  const open = async (json, encoding) => {
    await page
      .locator("#lessons input")
      .setInputFiles({ name: "own.json", mimeType: "application/json", buffer: Buffer.from(json, encoding) });
    return ready(page);
  };
  await open(example.replace('"view"', '"vue"'));
  await expect.poll(() => shown(page, ".notice")).toMatch(/Slide 1: “show.vue” is wrong/);
  await open(`\ufeff${example.replace(title, "<b>Mine</b>")}`);
  await expect.poll(() => shown(page, ".lesson small")).toBe(`<b>Mine</b>: 1 of ${steps.length}`);
  for (const [encoding, mark] of Object.entries({ latin1: "", utf16le: "\ufeff" })) {
    await open(mark + example.replace(title, `Für Anfänger, ${encoding}`).replaceAll("’", "'"), encoding);
    await expect.poll(() => shown(page, ".lesson small")).toContain(`Für Anfänger, ${encoding}`);
  }
  session.write("own.json", example);
  await go(page, "lesson=own.json");
  await expect.poll(() => shown(page, ".lesson small")).toBe(`${title}: 1 of ${steps.length}`);
  await page.getByRole("button", { name: "Skip", exact: true }).click();
  expect(await shown(page, ".lesson-page strong")).toBe("alike");
  expect(await shown(await move(page, "Back"), ".neighbours li")).toMatch(/^wolf/);
  await go(page, "lesson=absent.json");
  await expect.poll(() => shown(page, ".notice")).toMatch(/no lesson “absent.json”/);
});

test("a question covers nothing in another view", async () => {
  const page = await session.open("#lesson=predicting&at=6");
  expect(await page.locator("[part=neighbours]").isVisible()).toBe(false);
  await page.locator("tesguino-widget").evaluate((widget) => widget.set({ view: "predict" }));
  expect(await (await ready(page)).locator("[part=neighbours]").isVisible()).toBe(true);
});
