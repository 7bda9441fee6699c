// Each screen is opened once in each browser and at each size, and everything is checked on that visit.
import { beforeAll, describe, expect, test } from "vitest";
import { go, shown, useBrowser } from "../support/browser.js";
import { inspect, tablesOfPictures, textWithoutTicks, violations } from "../support/checks.js";
import { PPMI, SIMILARITIES, SINGULAR_VALUES, TFIDF } from "../support/lectures.js";
import { downloadModel, serveModel } from "../support/model.js";
import { DECLARED_SCREENS } from "../support/screens.js";
import { useOtherBrowsers } from "../support/webdriver.js";

const session = useBrowser();
const otherBrowsers = useOtherBrowsers(() => session.site.url);

const PHONE = { colorScheme: "dark", viewport: { width: 360, height: 740 }, hasTouch: true };
const SOUND = {
  state: "ready",
  hasPicture: true,
  hasPrompt: true,
  leaks: [],
  hasCrashed: false,
  overlaps: false,
  tooWide: false,
  tooTall: false,
  crowded: false,
  pictureIsLate: false,
  cutOff: false,
};

/** Shared, because a page keeps the large samples that it has read. */
let projector;
let phone;
beforeAll(async () => {
  projector = await session.openForAll("", { colorScheme: "light", reducedMotion: "reduce" });
  phone = await session.openForAll("", { ...PHONE, reducedMotion: "reduce" });
});

const openOnBoth = (fragment) => Promise.all([projector, phone].map((page) => go(page, fragment)));

async function expectSound(label) {
  expect.soft(await inspect(projector), "projector").toMatchObject({ ...SOUND, tab: label ?? null });
  expect.soft(await inspect(phone), "phone").toMatchObject({ ...SOUND, tab: label ?? null });
}

/** Gives the number of pictures. */
async function expectAccessible() {
  const [onProjector, onPhone] = await Promise.all([projector, phone].map(violations));
  expect.soft({ onProjector, onPhone }).toEqual({ onProjector: [], onPhone: [] });
  const tables = await tablesOfPictures(projector);
  for (const rows of tables) {
    expect(rows.length).toBeGreaterThan(1);
    for (const row of rows) expect(row.filter((text) => text && !/NaN|object/.test(text))).toHaveLength(rows[0].length);
  }
  return tables.length;
}

const picturesOn = new Map();

describe.each(DECLARED_SCREENS.map((screen) => [screen.fragment, screen]))("%s", (fragment, { step, label }) => {
  let explanation;
  beforeAll(async () => {
    await openOnBoth(fragment);
    explanation = await textWithoutTicks(projector, ".side");
  });

  test("opens on its tab, works, fits, passes axe, and has a table for each picture", async () => {
    await expectSound(label);
    picturesOn.set(fragment, await expectAccessible());
  });

  for (const { name, check, page } of otherBrowsers) {
    check(`explains its numbers in ${name} as in Chromium`, async () => {
      const other = await go(await page(), fragment);
      expect.soft(await inspect(other)).toMatchObject({ state: "ready", tab: label ?? null, tooWide: false });
      // Two runs shows how long they took.
      if (step !== "runs") expect(await textWithoutTicks(other, ".side")).toBe(explanation);
    });
  }
});

test.each(["sample=shakespeare-table", "sample=chinese", "text=a a a a a", "text=one%0Atwo", "table=,c%0Aw,0"])(
  "every screen shows a result or a reason for %s",
  async (source) => {
    for (const { fragment, label } of DECLARED_SCREENS) {
      const found = await inspect(await go(projector, `${fragment}&${source}`));
      // A tab that does not suit the source is not offered, and another opens.
      const tab = found.tabs.includes(label) && { tab: label };
      expect.soft(found, fragment).toMatchObject({ hasPicture: true, leaks: [], hasCrashed: false, ...tab });
    }
  },
);

describe("with the transformer downloaded", () => {
  beforeAll(async () => {
    for (const page of await openOnBoth("view=contextual&step=attention")) {
      await serveModel(page);
      await downloadModel(page);
    }
  });

  test.each(DECLARED_SCREENS.filter(({ view }) => view === "contextual"))(
    "$label is sound",
    async ({ fragment, label }) => {
      await openOnBoth(fragment);
      await expectSound(label);
      picturesOn.set(fragment, await expectAccessible());
    },
  );
});

test.each([
  "view=predict&step=step&picture=network",
  "sample=apricot-table",
  "lesson=counting&at=3",
  "text=&view=count",
])("%s passes axe, and has a table for each picture", async (fragment) => {
  await openOnBoth(fragment);
  picturesOn.set(fragment, await expectAccessible());
});

test("the check of tables found the pictures", ({ skip }) => {
  skip(picturesOn.size < DECLARED_SCREENS.length, "it needs every screen to have been checked");
  expect([...picturesOn.values()].reduce((sum, count) => sum + count)).toBeGreaterThan(30);
});

test("the lectures' numbers are on screen", async () => {
  const page = projector;
  for (const { sample, settings, cell, value } of [...PPMI, ...TFIDF]) {
    const named = Object.entries(settings).map(([name, value]) => [name.replace("addK", "add-k"), value]);
    await go(page, new URLSearchParams([["view", "weight"], ["sample", sample], ["cell", cell], ...named]));
    expect(await shown(page, ".explain")).toContain(value.toFixed(4));
  }
  for (const { sample, a, b, measure, axis, value } of SIMILARITIES) {
    await go(
      page,
      new URLSearchParams({
        view: "compare",
        step: "pair",
        sample,
        measure,
        axis,
        other: b,
        [axis === "rows" ? "word" : "document"]: a,
      }),
    );
    expect(await shown(page, ".explain .result")).toBe(value.toFixed(4));
  }
  await go(page, "view=compress&sample=shakespeare-table");
  expect(await shown(page, ".sigmas")).toBe(SINGULAR_VALUES.map((value) => value.toFixed(4)).join(""));
  await go(page, "view=weight&sample=apricot-table&step=probabilities");
  expect((await shown(page, ".explain")).replaceAll(" ", "")).toMatch(/P\(w,c\)=619.*P\(w\)=1119.*P\(c\)=719/);
  await go(page, "view=weight&sample=apricot-table&step=rare&alpha=0.75");
  expect(await page.locator(".explain .result").allTextContents()).toEqual(["0.97", "0.03"]);
});
