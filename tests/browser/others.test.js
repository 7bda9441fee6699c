// The main path and the decks in Firefox and WebKit, against Chromium's numbers.
import { beforeAll, describe, expect } from "vitest";
import { distUrl, useBrowser } from "../support/browser.js";
import { textWithoutTicks } from "../support/checks.js";
import { expectSameLines, linesInSvg, readPdf } from "../support/figures.js";
import { ready } from "../support/ready.js";
import { everyClick, ON_SCREEN } from "../support/talk.js";
import { useOtherBrowsers } from "../support/webdriver.js";

const session = useBrowser();
const otherBrowsers = useOtherBrowsers(() => session.site.url);

/** Runs in the page. */
async function fingerprints() {
  const specs = ["sparse", "svd", "skipgram", "cbow", "glove", "bengio", "elmo"].map((model) => ({
    sample: "tesguino",
    model,
  }));
  specs.push(
    ...["svd", "skipgram", "cbow"].map((model) => ({ sample: "moby-dick", model, dimensions: 24, epochs: 1 })),
  );
  specs.push({ sample: "tesguino", model: "skipgram", subwords: true });
  const found = [];
  for (const spec of specs) {
    const model = await tesguino.open({ ...spec, seed: 3 });
    const digest = await crypto.subtle.digest("SHA-256", await model.export("word2vec-binary"));
    found.push(`${spec.sample} ${spec.model} ${new Uint8Array(digest).join("")}`);
    model.close();
  }
  return found;
}

let inChromium;
beforeAll(async () => {
  inChromium = await (await session.open("")).evaluate(fingerprints);
});

describe.each(otherBrowsers)("$name", ({ check, page: started }) => {
  check("every model gives the same bytes as in Chromium", async () => {
    expect(await (await started()).evaluate(fingerprints)).toEqual(inChromium);
  });

  check("typed text is counted, walked with the keys, and still there after a reload", async () => {
    const page = await started();
    await page.goto(`${session.site.url}blank.html`);
    await page.goto(`${session.site.url}#view=count&panels=text,main,explain&word=cats&text=cats%20chase%20mice`);
    await (await ready(page)).click("textarea");
    await page.press("End", "Enter", "cats chase birds");
    await (await ready(page)).click('td[data-word="cats"][data-context="chase"]');
    expect(await textWithoutTicks(await ready(page), ".explain h3")).toBe("How cats × chase gets 2");
    await page.press("ArrowRight");
    expect(await textWithoutTicks(await ready(page), ".explain h3")).toMatch(/^How cats × (mice|birds) gets 1/);
    await expect.poll(() => page.evaluate(() => location.hash)).toMatch(/draft=\w/);
    const address = await page.evaluate(() => location.href);
    expect(address).not.toMatch(/cats|mice|birds/);
    await page.goto(`${session.site.url}blank.html`);
    await page.goto(address);
    await (await ready(page)).click('td[data-word="cats"][data-context="birds"]');
    expect(await textWithoutTicks(await ready(page), ".passages")).toMatch(/cats chase birds/);
  });

  check("a file's bytes are read on a site, and from disk are read or refused with the cause", async () => {
    const page = await started();
    const words = () =>
      tesguino.open({ text: new Blob([Uint8Array.of(99, 97, 102, 0xe9, 32, 97, 117, 32, 108, 97, 105, 116)]) }).then(
        async (model) =>
          (await model.vocabulary())
            .map(({ word }) => word)
            .sort()
            .join(" "),
        ({ message }) => message,
      );
    await page.goto(`${session.site.url}embed.html`);
    expect(await page.evaluate(words)).toBe("au café lait");
    await page.goto(distUrl("embed.html"));
    expect(await page.evaluate(words)).toMatch(/^au café lait$|page opened from disk/);
  });

  check("a figure's PDF has its labels where its SVG has them", async () => {
    const page = await started();
    await page.goto(`${session.site.url}blank.html`);
    await page.goto(`${session.site.url}#view=compress&step=map&sample=chinese`);
    await (await ready(page)).evaluate(() => document.querySelector('[title="Figure for a paper"]').click());
    await expect
      .poll(() => page.evaluate(() => document.querySelector("dialog [aria-busy=false] img")?.src))
      .toBeTruthy();
    const [svg, pdf] = await page.evaluate(async () => {
      const saved = (at) =>
        new Promise((taken) => {
          HTMLAnchorElement.prototype.click = function () {
            taken(fetch(this.href).then((response) => response.arrayBuffer()));
          };
          document.querySelectorAll("dialog .files button")[at].click();
        });
      return [new TextDecoder().decode(await saved(1)), [...new Uint8Array(await saved(0))]];
    });
    const drawn = await linesInSvg(await session.newPage(), svg);
    expect(drawn.map(({ text }) => text)).toEqual(expect.arrayContaining(["啤酒", "白酒"]));
    expectSameLines((await readPdf(Uint8Array.from(pdf))).lines, drawn);
  });

  check.each(["counting", "predicting"])("the %s deck plays from file:// with the arrow key", async (name) => {
    const page = await started();
    await page.goto(distUrl(`decks/${name}.html`));
    let widgets = 0;
    for await (const place of everyClick(page, () => page.press("ArrowRight"))) {
      const found = await page.evaluate((selector) => {
        const { widget } = document.querySelector(selector);
        return widget && [widget.getAttribute("state"), widget.shadowRoot.querySelector(".failure")?.textContent ?? ""];
      }, ON_SCREEN);
      if (!found) continue;
      expect(found, place).toEqual(["ready", ""]);
      widgets++;
    }
    expect(widgets).toBeGreaterThan(15);
  });
});
