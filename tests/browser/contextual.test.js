// In context with the real transformers. The view's own tests cover all that needs no download.
// pdf.js uses the newest JavaScript, which Node 20 lacks.
import "core-js/stable/index.js";
import { readFileSync } from "node:fs";
import { extractText } from "unpdf";
import { expect, test } from "vitest";
import { gptFolder, modelFolder } from "../../scripts/setup/model.js";
import { click, download, go, shown, underMore, useBrowser } from "../support/browser.js";
import { inspect, violations } from "../support/checks.js";
import { legibilityOf } from "../support/legibility.js";
import { downloadModel, serveModel } from "../support/model.js";
import { ready } from "../support/ready.js";
import { everyClick, ON_SCREEN } from "../support/talk.js";

const session = useBrowser();
const valuesIn = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map(({ dataset }) => Number(dataset.value)));
const matrix = async (page) => {
  const cells = await valuesIn(page, ".pairs td[data-value]");
  return [0, 4, 8, 12].map((start) => cells.slice(start, start + 4));
};
const column = (page, reader) => valuesIn(page, `[data-reader=${reader}]`);

async function type(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
  return ready(page);
}

async function offlineCopy(page, name) {
  const file = await download(await click(page, "Put on a slide"), "Save the file");
  await page.keyboard.press("Escape");
  expect(file.length).toBeLessThan(4e6);
  return session.open(session.write(name, file), { offline: true });
}

test("a sentence is read a word at a time, each way, or at once under reduced motion", async () => {
  const starts = (page, direction) =>
    page
      .locator(`.lane.${direction}`)
      .evaluateAll((lanes) => lanes.map((lane) => Number.parseFloat(getComputedStyle(lane).animationDelay)));
  const rise = (times) => times.slice(1).every((time, at) => time > times[at]);
  const page = await session.open("#view=contextual");
  expect((await starts(page, "forward")).length).toBeGreaterThan(2);
  expect(rise(await starts(page, "forward"))).toBe(true);
  expect(rise((await starts(await click(page, "Backwards"), "backward")).reverse())).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(new Set(await starts(page, "backward"))).toEqual(new Set([0]));
});

test("a small text offers a corpus, and typed sentences come along", async () => {
  const page = await type(await session.open("#view=contextual&step=readers"), "Add a sentence", "Call me a whale");
  await type(await click(page, "Train on Moby-Dick"), "A word", "whale");
  expect(await shown(page, ".picture")).toContain("Call me a whale");
  expect(await shown(page, ".picture")).not.toContain("too few");
}, 120_000);

test("BERT comes only when asked, survives a reload, and stays out of a slide's file", async () => {
  const page = await session.newPage();
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  const asked = await serveModel(page);
  await page.goto(`${session.site.url}#view=contextual&step=similarity`);
  await ready(page);
  expect([asked, scripts.filter((url) => url.includes("encoder"))]).toEqual([[], []]);
  const both = await matrix(await downloadModel(page));
  expect(both[1][3]).toBeGreaterThan(both[1][0] + 0.05);
  await page.reload();
  expect(await matrix(await ready(page))).toEqual(both);
  expect(asked).toHaveLength(2);
  expect(await matrix(await offlineCopy(page, "bank.html"))).toEqual(both);
  expect(await shown(await click(await underMore(page), "Which words"), ".explain tbody tr")).toMatch(/^river/);
});

test("a model that the browser will not store still runs, and says that it will not last", async () => {
  const page = await session.open("#view=contextual&step=similarity");
  await serveModel(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...what) {
      if (this.name === "models") throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, what);
    };
  });
  expect(await matrix(await downloadModel(page))).toHaveLength(4);
  expect(await page.getByText("would not store BERT").count()).toBe(1);
});

test("a failed or cancelled download, a wrong folder and a long sentence each say so", async () => {
  const page = await session.open("#view=contextual&step=vectors");
  await page.route("https://huggingface.co/**", (route) =>
    route.fulfill({ status: 503, headers: { "access-control-allow-origin": "*" } }),
  );
  expect(await shown(await downloadModel(page), ".alarm")).toMatch(/did not download.*503/);
  await page.route("https://huggingface.co/**", () => {});
  await page.getByRole("button", { name: /^Download BERT/ }).click();
  expect(await shown(await click(page, "Cancel"), ".slot [role=alert]")).toMatch(/cancelled/);
  await page.getByLabel("Use a folder").setInputFiles(`${modelFolder}/onnx`);
  await expect.poll(() => shown(page, ".slot")).toMatch(/no tokenizer.json/);
  await page.getByLabel("Use a folder").setInputFiles(modelFolder);
  await expect.poll(() => page.locator(".strip").count()).toBe(5);
  await type(page, "Add a sentence", `bank ${"long ".repeat(150)}`);
  expect(await shown(page, ".slot")).toMatch(/limit is 128/);
  expect(await (await click(page, "Remove the longest sentence")).locator(".strip").count()).toBe(5);
});

test("GPT beside BERT: it cannot see ahead, its raw cosines are explained, and a file keeps both", async () => {
  const page = await session.open("#view=contextual&step=attention&query=bank&sentence=2", { reducedMotion: "reduce" });
  for (const [left, folder] of [modelFolder, gptFolder].entries()) {
    await page.getByLabel("Use a folder").first().setInputFiles(folder);
    await expect.poll(() => page.locator(".looks").count(), { timeout: 60_000 }).toBe(left + 1);
  }
  const ahead = async (lane) => {
    const shares = await valuesIn(page, `.attending section:nth-child(${lane}) .look:has(.target) ~ .look`);
    return [shares.length > 5, shares.reduce((sum, share) => sum + share)];
  };
  expect([await ahead(1), await ahead(2)]).toEqual([
    [true, expect.toSatisfy((share) => share > 0.1)],
    [true, 0],
  ]);

  // Sentences 2 and 3 are the same as far as the word.
  await (await click(page, "Side by side")).getByRole("button", { name: /^2 He stood/ }).click();
  const [bert, gpt] = [await column(await ready(page), "bert"), await column(page, "gpt")];
  expect([gpt[2], gpt[0] < 0.6, bert[2] < 0.9]).toEqual([expect.closeTo(1, 6), true, true]);
  const offline = await offlineCopy(page, "readers.html");
  for (const reader of ["static", "elmo", "bert", "gpt"])
    expect(await column(offline, reader), reader).toEqual(await column(page, reader));
  expect(await legibilityOf(offline.locator("tesguino-widget"))).toMatchObject({ isCutOff: false });
  expect(Math.min(...(await column(await click(page, "Raw cosines"), "gpt")))).toBeGreaterThan(0.9);
  expect(await shown(page, "[part=takeaway]")).toMatch(/even other words get 0\.9/);

  await type(await click(page, "Next word"), "The start of a sentence", "The President of the United");
  await page.getByRole("button", { name: "States", exact: true }).click();
  expect(await shown(await ready(page), ".headline")).toBe("The President of the United States …");

  for (const step of ["readers", "attention", "next", "cut"]) {
    await go(page, `view=contextual&step=${step}&query=bank`);
    expect(await inspect(page), step).toMatchObject({ state: "ready", leaks: [], tooTall: false, tooWide: false });
    expect(await violations(page), step).toEqual([]);
  }
}, 240_000);

test("the talk's slides print, and play from one file, with no download", async () => {
  const talk = JSON.parse(readFileSync("examples/decks/predicting.json", "utf8"));
  const slides = talk.slides.filter(({ show }) => show?.view === "contextual");
  const editor = await session.open("", { reducedMotion: "reduce" });
  await editor.evaluate(
    (json) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([json], "talk.json"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    JSON.stringify({ ...talk, slides }),
  );
  await editor.getByRole("button", { name: /^Give out/ }).click();
  const made = async (name) => {
    const saving = editor.waitForEvent("download", { timeout: 120_000 });
    await editor.getByRole("button", { name }).last().click();
    return readFileSync(await (await saving).path());
  };
  const page = await session.newPage({ offline: true, reducedMotion: "reduce" });
  await page.goto(session.write("talk.html", await made(/^One file for you/)));
  await page.getByRole("button", { name: /^Present/ }).click();
  const pictures = [];
  for await (const _ of everyClick(await ready(page, ON_SCREEN)))
    pictures.push(await shown(page, `${ON_SCREEN} .picture`));
  expect(pictures.filter((text) => !/\w/.test(text) || /Download|no answer/.test(text))).toEqual([]);
  expect(await column(page, "elmo")).toHaveLength(5);
  expect(await page.locator("tesguino-widget").evaluate(({ source }) => source.saved.runs.length)).toBe(1);
  const { totalPages, text } = await extractText(new Uint8Array(await made(/^PDF/)));
  expect([totalPages, text.at(-1)]).toEqual([pictures.length, expect.stringContaining("ELMo-style")]);
}, 300_000);
