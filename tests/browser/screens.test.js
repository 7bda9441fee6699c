import { expect, test } from "vitest";
import { go, shown, useBrowser } from "../support/browser.js";
import { PPMI, SIMILARITIES, SINGULAR_VALUES, TFIDF } from "../support/lectures.js";
import { SCREENS } from "../support/screens.js";

const session = useBrowser();

const inspect = (page) =>
  page.evaluate(() => {
    const widget = document.querySelector("tesguino-widget");
    const labels = [...widget.shadowRoot.querySelectorAll(".point text")].map((label) => label.getBoundingClientRect());
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
      state: widget.getAttribute("state"),
      hasPicture: widget.shadowRoot.querySelector(".picture, tesguino-editor.table").textContent.trim().length > 0,
      hasPrompt: widget.shadowRoot.querySelector(".try") !== null,
      leaks: widget.shadowRoot.querySelector(".frame").textContent.match(/NaN|\[object|\bfalse\b|Infinity/)?.[0],
      overlaps: labels.some((a, at) => labels.slice(at + 1).some((b) => overlap(a, b))),
      tooWide: scrollWidth > innerWidth,
      tooTall: innerWidth > 700 && scrollHeight > innerHeight,
    };
  });

test.each([
  [1280, 720],
  [360, 740],
])("every screen works and fits at %i × %i", async (width, height) => {
  const page = await session.open("", { viewport: { width, height }, reducedMotion: "reduce" });
  const sound = {
    state: "ready",
    hasPicture: true,
    hasPrompt: true,
    leaks: undefined,
    overlaps: false,
    tooWide: false,
    tooTall: false,
  };
  for (const screen of SCREENS) expect(await inspect(await go(page, screen)), screen).toEqual(sound);
});

test.each(["sample=shakespeare-table", "sample=chinese", "text=a a a a a", "text=one%0Atwo", "table=,c%0Aw,0"])(
  "every screen shows a result or a reason for %s",
  async (source) => {
    const page = await session.open("");
    for (const screen of SCREENS) {
      expect(await inspect(await go(page, `${screen}&${source}`)), screen).toMatchObject({
        hasPicture: true,
        leaks: undefined,
      });
      expect(await shown(page, ".panels"), screen).not.toMatch(/Something went wrong|engine stopped/);
    }
  },
);

test("the lectures' numbers are on screen", async () => {
  const page = await session.open("");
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
