// Decks as they are played: ours, and one that is given out as a file and as a link.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { writeProject } from "../../web/project/container.ts";
import { cell, distUrl, shown, useBrowser } from "../support/browser.js";
import { violations } from "../support/checks.js";
import { legibilityOf } from "../support/legibility.js";
import { ready } from "../support/ready.js";
import { everyClick, ON_SCREEN, placeIn, press } from "../support/talk.js";

const session = useBrowser({ reducedMotion: "reduce" });
const PHONE = { viewport: { width: 360, height: 740 } };
const button = (page, name) => page.getByRole("button", { name }).last();

async function opened(address, options, selector = ON_SCREEN) {
  const page = await session.newPage(options);
  await page.goto(address);
  return ready(page, selector);
}

test.each(["counting", "predicting"])("every click of the %s talk can be read from the back row", async (name) => {
  const page = await opened(distUrl(`decks/${name}.html`));
  const faults = [];
  const places = [];
  for await (const place of everyClick(page)) {
    const slide = page.locator(ON_SCREEN);
    const state = await slide.evaluate(({ widget }) => widget?.getAttribute("state") ?? "ready");
    const { smallest, isCutOff } = await legibilityOf(slide);
    if (state !== "ready" || smallest < 18 || isCutOff) faults.push({ place, state, smallest, isCutOff });
    places.push(parseInt(place, 10));
  }
  expect(faults).toEqual([]);
  expect(new Set(places).size).toBe(JSON.parse(readFileSync(`examples/decks/${name}.json`, "utf8")).slides.length);
});

test("a talk of ours opens at the slide in its address, and keeps its place there", async () => {
  const page = await opened(`${distUrl("decks/predicting.html")}#/5`);
  expect(await shown(page, `${ON_SCREEN} h2`)).toMatch(/^Skip-gram/);
  await press(page, "PageDown");
  await expect.poll(() => page.url()).toMatch(/#\/5\/0\/0$/);
  await page.reload();
  expect(await placeIn(await ready(page, ON_SCREEN))).toBe("6.1");
});

test("a sentence that is added to a sample in a talk reaches the other slides, which keep their word", async () => {
  const page = await opened(`${distUrl("decks/counting.html")}#/2`);
  await page.getByLabel("Your text").press("Control+End");
  await page.keyboard.type("\nwine wine wine");
  await press(page, "PageDown");
  const { source, word } = await page
    .locator("tesguino-widget")
    .evaluate(({ source, options }) => ({ source, word: options.word }));
  expect([await placeIn(page), source.text.split("\n").at(-1), word]).toEqual(["4.0", "wine wine wine", "tesgüino"]);
});

const TEXT = "cats chase mice\ndogs chase cats\ncats eat fish\ndogs eat meat";
const MARKUP = `<img src=x onerror="throw new Error('ran')"> &amp; [go](javascript:void(0)) ![cat](cat.png)`;
const deck = {
  title: "Pets </script> & co",
  slides: [
    { title: "<b>Pets</b>", say: `${MARKUP} **bold** $x^2$`, notes: "Only for *me*" },
    { title: "The text", show: { view: "count", step: "matrix", panels: "title,text,main" } },
    {
      title: "Weights",
      say: "Each cell is a PPMI.",
      show: { view: "weight", sequence: "counts,ppmi", panels: "title,main,neighbours" },
      ask: { question: "Alike?", choices: ["yes", "no"], answer: "yes", because: "Both eat.", hide: ["neighbours"] },
    },
    { title: "Trained", show: { sample: "tesguino", view: "predict", step: "train" } },
    { title: "Rated", show: { view: "evaluate", step: "pairs", using: "svd", sample: "moby-dick", dimensions: "4" } },
    { homework: { id: "pets", kinds: ["count"], questions: [{ question: "Legs?", isNumber: true, answer: "4" }] } },
  ],
};

function linkTo(slides, audience) {
  const packed = deflateSync(JSON.stringify({ text: TEXT, deck: { ...deck, slides } })).toString("base64url");
  return `${session.site.url}deck.html#v=2&for=${audience}&packed=${packed}&end`;
}

async function inEditor() {
  const page = await session.open("");
  const bytes = writeProject({ source: { text: TEXT }, options: {}, parked: {}, files: {}, deck });
  await dropOn(page, "pets.tesguino", bytes);
  return page;
}

async function dropOn(page, name, bytes) {
  await page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, Buffer.from(bytes).toString("base64")],
  );
  await button(page, /^Give out/).click();
}

async function givenOut(page, label, name) {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return session.write(name, readFileSync(await saved.path()));
}

test("the speaker's file presents with no network: steps, answers, a shared text, notes and keys", async () => {
  const file = await givenOut(await inEditor(), /^One file for you/, "pets.html");
  const page = await opened(file, { offline: true }, ".cover");
  const requests = [];
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()));
  expect([await page.title(), await violations(page)]).toEqual([deck.title, []]);
  await button(page, /^Present/).click();
  expect(await shown(await ready(page, ON_SCREEN), ".words")).toContain(`<b>Pets</b>${MARKUP} bold`);
  expect(await page.locator(".words :is(img, a, b)").count()).toBe(0);
  expect(await page.locator(".words :is(strong, math)").count()).toBe(2);

  const [notes] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("s")]);
  await expect.poll(() => shown(notes, ".markdown")).toBe("Only for me");
  expect(await shown(notes, ".coming")).toBe("Next: The text");
  await expect.poll(() => shown(notes, ".clocks button")).not.toBe("0:00");
  await notes.keyboard.press("PageDown");
  expect(await placeIn(await ready(page, ON_SCREEN))).toBe("2.0");

  await page.getByLabel("Your text").fill(`${TEXT}\ncats eat bread`);
  await cell(page, "eat", "bread").waitFor();
  await press(page, "PageDown");
  expect(await cell(page, "cats", "eat").textContent()).toBe("2");
  expect(await page.locator("tesguino-widget").count(), "hidden slides are not at work").toBe(1);
  await press(page, " ");
  expect(await page.locator("tesguino-widget").getAttribute("step")).toBe("ppmi");
  expect(await page.locator("[part=neighbours]").isVisible()).toBe(false);
  expect(await shown(await press(page, "ArrowRight"), ".question")).toMatch(/^Alike\? ✓ yes ?no Both eat\./);
  expect(await page.locator("[part=neighbours]").isVisible()).toBe(true);
  for (const title of ["Trained", "Rated"]) {
    expect(await shown(await press(page, "ArrowRight"), `${ON_SCREEN} h2`)).toBe(title);
    expect(await page.locator("tesguino-widget").getAttribute("state")).toBe("ready");
    const runs = await page.locator("tesguino-widget").evaluate(({ source }) => source.saved?.runs.length ?? 0);
    expect(runs).toBe(Number(title === "Trained"));
  }
  expect([await placeIn(await press(page, "End")), await placeIn(await press(page, "Home"))]).toEqual(["6.0", "1.0"]);
  expect(await (await press(page, "b")).locator(".reveal.paused").count()).toBe(1);
  await press(page, "Escape");
  await page.keyboard.press("Escape");
  await page.locator(".player").waitFor({ state: "detached" });
  expect(requests).toEqual([]);
  await expect.poll(() => notes.isClosed()).toBe(true);

  const again = await session.open("");
  await dropOn(again, "pets.html", readFileSync(fileURLToPath(file)));
  expect(
    await again
      .locator("tesguino-slide")
      .first()
      .evaluate(({ home }) => home.deck),
  ).toEqual({
    ...deck,
    givenOut: [expect.objectContaining({ source: { text: expect.stringContaining("cats chase mice") } })],
  });
});

test("the students' link opens alone on a phone, holds no key, and keeps their place and answers", async () => {
  const editor = await inEditor();
  await button(editor, /^A link/).click();
  const link = await editor.getByRole("textbox", { name: "Link" }).inputValue();
  const packed = Buffer.from(new URLSearchParams(new URL(link).hash).get("packed"), "base64url");
  expect(String(inflateSync(packed))).not.toMatch(/Only for|"answer":"4"/);
  const page = await opened(link, PHONE, ".lesson");
  expect(await shown(page, ".lesson-page")).toContain(MARKUP);
  for (const _ of [1, 2, 3]) await button(page, "Go on").click();
  expect(await shown(await ready(page), ".lesson small")).toBe(`${deck.title}: 3 of 6, step 2 of 2`);
  await button(page, /^no$/).click();
  await page.reload();
  expect(await shown(await ready(page), ".lesson .wrong")).toBe("✗ Not “no”. It is “yes”.");
  expect([await cell(page, "cats", "eat").isVisible(), await violations(page)]).toEqual([true, []]);
  for (const _ of [1, 2, 3]) await button(page, "Go on").click();
  await page.locator("tesguino-homework input").waitFor();
});

test("a number and Enter go to a slide, the buttons cover nothing, and notes wait to be asked for", async () => {
  const ask = { question: "Alike?", choices: ["yes", " ", "no"], answer: "yes", because: "Both eat." };
  const page = await opened(linkTo([deck.slides[0], { title: "Two" }, { ask }], "speaker"), {}, ".cover");
  await button(page, /^Present/).click();
  const boxOf = (selector) => page.locator(selector).boundingBox();
  const overlap = async () => {
    const [slide, remote] = [await boxOf(ON_SCREEN), await boxOf(".remote")];
    return slide.y + slide.height - remote.y;
  };
  await expect.poll(overlap).toBeLessThan(1);
  await page.evaluate(() => Object.assign(window, { open: () => null }));
  for (const act of [() => button(page, "Notes").click(), () => page.keyboard.press("s")]) {
    await act();
    expect(await shown(page, ".speaker")).not.toContain("Only for");
  }
  await button(page, /^Here, where/).click();
  expect(await shown(page, ".speaker")).toContain("Only for me");
  await page.keyboard.press("t");
  await page.keyboard.press("3");
  expect(await placeIn(await press(page, "Enter"))).toBe("3.0");
  expect(await page.locator(".choices li").allTextContents()).toEqual(["yes", "no"]);
  expect(await page.getByText("Both eat.").isVisible()).toBe(false);
  await press(page, "Enter");
  expect(await page.getByText("Both eat.").isVisible()).toBe(true);
  expect((await boxOf(".asked")).y).toBeLessThan(300);
});

test("printing gives a page for each click", async () => {
  const page = await opened(linkTo(deck.slides.slice(0, 4), "speaker").replace("#", "?print-pdf#"), {}, ".pdf-page");
  await page.getByText("Ready to print").waitFor();
  const steps = await page.locator("tesguino-widget").evaluateAll((all) => all.map(({ options }) => options.step));
  expect(steps).toEqual(["matrix", "counts", "ppmi", "ppmi", "train"]);
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(6);
});
