/** Longer than any screen takes on a busy machine, and shorter than a test may run. */
const PATIENCE_MS = 150_000;

/**
 * Waits until no widget is busy, be it alone or in a slide. A grid asks for its cells after it is laid out, so that must
 * hold for some frames.
 */
export async function ready(page, selector = "tesguino-widget") {
  await page.waitForSelector(selector, { state: "attached" });
  await page.evaluate(
    async ([selector, patience]) => {
      const deadline = performance.now() + patience;
      const isCalm = () =>
        [...document.querySelectorAll(selector)]
          .map((found) => found.widget ?? found)
          .every(
            (widget) => widget.localName !== "tesguino-widget" || /ready|error/.test(widget.getAttribute("state")),
          );
      for (let calm = 0; calm < 4; calm = isCalm() ? calm + 1 : 0) {
        if (performance.now() > deadline) throw new Error(`A widget is still busy at ${location.hash}`);
        await new Promise((later) => setTimeout(later, 16));
      }
    },
    [selector, PATIENCE_MS],
  );
  return page;
}
