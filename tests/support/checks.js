// What is asked of whichever screen a page shows.
import axe from "axe-core";

export const inspect = (page) =>
  page.evaluate(() => {
    const widget = document.querySelector("tesguino-widget");
    const all = (selector) => [...widget.shadowRoot.querySelectorAll(selector)];
    const textOf = (selector) => all(selector)[0]?.textContent;
    const labels = all(".point text").map((label) => label.getBoundingClientRect());
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const { scrollWidth, scrollHeight } = document.documentElement;
    const isPhone = innerWidth < 680;
    const top = (element) => element.getBoundingClientRect().top + scrollY;
    const controls = "button, a[href], input, select, textarea, summary";
    // A word or a number that can be selected is part of the picture.
    const early = [...document.querySelectorAll(controls), ...all(controls)].filter(
      (each) =>
        each.checkVisibility() &&
        top(each) < 300 &&
        !each.matches(".why, .picture :is(td, th, li) *, .chip[aria-pressed]"),
    );
    const [panels] = all(".panels");
    return {
      state: widget.getAttribute("state"),
      tabs: all("[aria-label=Step] button").map((tab) => tab.textContent),
      tab: textOf("[aria-label=Step] [aria-pressed=true]") ?? null,
      hasPicture: textOf(".picture, tesguino-editor.table").trim().length > 0,
      // A picture in beats prompts with the control that builds it, and the overview with its ways inside.
      hasPrompt: all(".try, .takeaway .segmented, .stage .link").length > 0,
      leaks: textOf(".frame").match(/NaN|\[object|\bfalse\b|Infinity/g) ?? [],
      hasCrashed: /Something went wrong|engine stopped/.test(textOf(".panels")),
      overlaps: labels.some((a, at) => labels.slice(at + 1).some((b) => overlap(a, b))),
      tooWide: scrollWidth > innerWidth,
      crowded: isPhone && early.length > 8,
      pictureIsLate: isPhone && !(top(all(".picture, tesguino-editor")[0]) < 300),
      cutOff: isPhone && panels.scrollWidth > panels.clientWidth,
      tooTall: innerWidth > 700 && scrollHeight > innerHeight,
    };
  });

/** WCAG 2.2 AA, and axe's own best practices. */
export async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const rules = { "target-size": { enabled: true } };
    // A phone's bar half covers whatever is passing under it, which axe would take for that target's size.
    const bar = document.querySelector("body > :is(footer, .lesson)");
    bar?.style.setProperty("position", "static");
    const { violations } = await window.axe.run({ resultTypes: ["violations"], rules });
    bar?.style.removeProperty("position");
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, any }) => `${id}: ${target.flat().at(-1)} ${any[0]?.message ?? ""}`),
    );
  });
}

/** Without a plot's ticks, which depend on the size of the window. */
export const textWithoutTicks = (page, selector) =>
  page.evaluate((selector) => {
    const part = document.querySelector("tesguino-widget").shadowRoot.querySelector(selector);
    const ticks = part?.querySelector("tesguino-plot")?.textContent ?? "";
    return part?.textContent.replace(ticks, "").replace(/\s+/g, " ").trim() ?? null;
  }, selector);

/** The rows of each picture's table, which is opened and closed again with the keyboard. */
export async function tablesOfPictures(page) {
  const tables = [];
  for (const picture of await page.locator("tesguino-plot, tesguino-atlas, .strips, .figure").all()) {
    const button = picture.getByRole("button", { name: /^Table: / });
    await button.press("Enter");
    tables.push(
      await picture
        .locator("tesguino-table-form tr")
        .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim()))),
    );
    await button.press("Enter");
  }
  return tables;
}
