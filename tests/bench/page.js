// Driving the playground for a timing.
import { ready } from "../support/ready.js";

export async function openPage({ browser, site }, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(0);
  await page.goto(new URL(address, site.url).href);
  return ready(page);
}

/** Seconds from a change of options or text to the frame that shows its result. */
export async function timeChange(page, { text, ...options }) {
  const seconds = await page.evaluate(
    async ([text, options]) => {
      const [widget, start] = [document.querySelector("tesguino-widget"), performance.now()];
      const settled = new Promise((done) => widget.addEventListener("settled", done, { once: true }));
      if (text !== undefined) widget.source = { text };
      widget.set(options);
      widget.requestUpdate();
      await settled;
      await new Promise(requestAnimationFrame);
      return (performance.now() - start) / 1000;
    },
    [text, options],
  );
  await ready(page);
  return seconds;
}
