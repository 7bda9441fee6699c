import { expect, test } from "vitest";
import { click, distUrl, go, shown, useBrowser } from "../support/browser.js";
import { legibilityOf } from "../support/legibility.js";
import { ready } from "../support/ready.js";
import { DECLARED_SCREENS } from "../support/screens.js";

const session = useBrowser({ reducedMotion: "reduce" });
const USUAL = "panels=title,main&controls=none";
const LEGIBLE = { smallest: expect.toSatisfy((size) => size >= 18 && size < 60), isCutOff: false };
const reveal = (path) => new URL(`../../node_modules/reveal.js/dist/${path}`, import.meta.url).href;

/** As reveal.js comes: 960 × 700, in its own theme. */
function stockDeck(...slides) {
  return `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="${reveal("reveal.css")}">
    <link id="theme" rel="stylesheet" href="${reveal("theme/black.css")}">
    <div class="reveal"><div class="slides">${slides.map((slide) => `<section>${slide}</section>`).join("")}</div></div>
    <script src="${reveal("reveal.js")}"></script><script>Reveal.initialize({ transition: "none" })</script>`;
}

async function snippetOf(page, kind) {
  return (await click(page, kind)).getByLabel(`${kind} snippet`).inputValue();
}

/** A widget that is only part of the screen, where `box` is its place there. */
async function onScreen(widget, box) {
  const [{ smallest, isCutOff }, { width, height }] = [await legibilityOf(widget), await box.boundingBox()];
  return { smallest: smallest / Math.min(1280 / width, 720 / height), isCutOff };
}

const slideFor = async (address) => click(await session.open(address), "Put on a slide");

test("every screen is legible as a slide, with one sentence, even three quarters as wide as the screen", async () => {
  const page = await session.open(`embed.html#${USUAL}`, { viewport: { width: 960, height: 540 } });
  for (const { fragment } of DECLARED_SCREENS) {
    await go(page, `${fragment}&${USUAL}`);
    const { smallest, isCutOff } = await legibilityOf(page.locator("tesguino-widget"));
    expect.soft({ smallest: 0.75 * smallest, isCutOff }, fragment).toEqual(LEGIBLE);
    const sentences = await page.locator("header > p, [part=takeaway]").evaluateAll((all) => {
      return all.filter((each) => each.textContent.trim() !== each.querySelector(".borrowed")?.textContent).length;
    });
    expect.soft(sentences, fragment).toBe(1);
  }
});

test("the snippets are legible under a heading in a stock deck, stay on the slide, and follow its theme", async () => {
  const dialog = await slideFor("#view=weight&step=ppmi");
  const [element, iframe] = [await snippetOf(dialog, "Element"), await snippetOf(dialog, "Iframe")];
  const long = "<h2>A heading that is so long that it goes on to a third line of the slide</h2>";
  const slides = [`<h2>PPMI</h2>${element}`, `<h2>PPMI</h2>${iframe}`, long + element, long + iframe];
  const page = await session.open(session.write("stock.html", stockDeck(...slides)));
  const [widget, frame] = [page.locator("tesguino-widget").first(), page.frameLocator("iframe >> nth=0")];
  expect(await onScreen(widget, widget)).toEqual(LEGIBLE);
  expect(await widget.getAttribute("look")).toBe("dark");
  await page.locator("#theme").evaluate((link, href) => link.setAttribute("href", href), reveal("theme/white.css"));
  await expect.poll(() => widget.getAttribute("look")).toBe("light");

  const overhang = async () => {
    const boxes = [".present > :is(iframe, tesguino-widget)", ".slides"].map((box) => page.locator(box).boundingBox());
    const [inner, outer] = await Promise.all(boxes);
    return inner.y + inner.height - outer.y - outer.height;
  };
  for (const at of slides.keys()) {
    await page.evaluate((at) => Reveal.slide(at), at);
    await expect.poll(overhang, { message: `slide ${at}` }).toBeLessThan(1);
    if (at !== 1) continue;
    await frame.locator("[state=ready] td.cell").first().waitFor();
    expect(await onScreen(frame.locator("tesguino-widget"), page.locator(".present iframe"))).toEqual(LEGIBLE);
  }

  // What Canvas leaves of it.
  const canvas = await session.newPage();
  await canvas.goto(session.write("canvas.html", iframe.replace(/aspect-ratio:[^;"]*/, "")));
  expect((await canvas.locator("iframe").boundingBox()).height).toBe(540);
});

test("an iframe that takes the clicker passes the deck's other keys on", async () => {
  const address = `${distUrl("embed.html")}#view=weight&sequence=counts,pmi&${USUAL}`;
  const page = await session.newPage();
  await page.goto(session.write("keys.html", stockDeck(`<iframe src="${address}" class="r-stretch"></iframe>`, 2, 3)));
  const widget = page.frameLocator("iframe").locator("tesguino-widget");
  const state = async () => ({
    ...(await page.evaluate(() => Reveal.getState())),
    step: await widget.getAttribute("step"),
  });
  const press = async (key, expected) => {
    await page.keyboard.press(key);
    await expect.poll(state, { message: key }).toMatchObject(expected);
  };
  const enter = async () => {
    await widget.locator("td.cell").first().waitFor();
    await widget.evaluate(() => focus());
  };
  await enter();
  await press("b", { paused: true });
  await press("b", { paused: false });
  await press("n", { indexh: 0, step: "pmi" });
  await press("End", { indexh: 2 });
  await press("Home", { indexh: 0 });
  await enter();
  await press("Escape", { overview: true });
});

test("the dialog says when a choice breaks 18 px, and remembers it", async () => {
  const page = await slideFor("#view=weight&step=ppmi");
  await expect.poll(() => shown(page, ".verdict")).toBe("✓ No type is under 18 px.");
  for (const choice of ["Explanation", "Text box", "Context power", "Dark"])
    await page.locator(".choices").getByLabel(choice).click();
  await expect.poll(() => shown(page, ".verdict")).toMatch(/as small as \d+ px.*Choose fewer/);
  const snippet = await snippetOf(await ready(page), "Element");
  await click(page, "Close");
  await page.reload();
  await click(await ready(page), "Put on a slide");
  expect(await page.getByLabel("Element snippet").inputValue()).toBe(snippet);

  // A remembered clicker must not take the slide to the view's first tab.
  await page.getByLabel(/^Next and previous/).check();
  await click(await click(await ready(page), "Close"), "Put on a slide");
  expect(await page.locator("dialog tesguino-widget").getAttribute("step")).toBe("ppmi");
});

test("a text too long for a link still goes into an element, and neighbours are not cut short", async () => {
  const page = await session.open("#view=weight&step=ppmi&add-k=1");
  let seed = 1;
  const word = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return `extra${(seed % 1500).toString(36)}word`;
  };
  const text = Array.from({ length: 20_000 }, word).join(" ");
  await page.locator("tesguino-widget").evaluate((widget, text) => widget.replaceSource({ text }, { addK: "1" }), text);
  await click(await click(await ready(page), "Put on a slide"), "Iframe");
  await expect.poll(() => shown(page, ".outputs .alarm")).toContain("too long");
  expect(await snippetOf(page, "Element")).toContain(text);
  await page.locator(".choices").getByLabel("Neighbours").click();
  const names = (await ready(page)).locator("dialog .neighbours li:visible > button");
  const areCut = await names.evaluateAll((all) => all.map((name) => name.scrollWidth > name.clientWidth));
  expect(new Set(areCut)).toEqual(new Set([false]));
});
