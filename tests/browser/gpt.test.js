import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sendFile } from "../../bin/serve.js";
import { click, shown, useBrowser } from "../support/browser.js";
import { serveModel } from "../support/model.js";
import { ready } from "../support/ready.js";
import { expectAgreement, REFERENCES, tinyModels } from "../support/transformers.js";

const session = useBrowser();
const [{ next }] = REFERENCES.distilgpt2;
const NEXT_WORD = `#view=contextual&step=next&opening=${encodeURIComponent(next.prefix)}`;
const offer = (page) => page.getByRole("button", { name: "Download GPT (354 MB)" });
const guesses = (page) => page.locator(".guessing section").last().locator(".ranking li").allTextContents();

/** What the page has kept, opened by the package in that page. */
async function storedEncoder(page) {
  const encoder = await page.evaluateHandle(async (address) => {
    const result = (request) => new Promise((done) => request.addEventListener("success", () => done(request.result)));
    const store = (await result(indexedDB.open("tesguino-models"))).transaction("models").objectStore("models");
    const files = await result(store.get("distilbert/distilgpt2"));
    return (await new Function("address", "return import(address)")(address)).openEncoder(files);
  }, `${session.site.url}browser.js`);
  const remote = (method) => [
    method,
    (...given) => encoder.evaluate((it, [name, all]) => it[name](...all), [method, given]),
  ];
  return Object.fromEntries(["study", "attention", "nextWords", "close"].map(remote));
}

test("GPT comes only when asked, agrees with torch, survives a reload, and can be removed", async () => {
  const page = await session.newPage();
  const asked = await serveModel(page);
  await page.goto(session.site.url + NEXT_WORD);
  await ready(page);
  expect(asked).toEqual([]);
  await offer(page).click();
  await expect.poll(() => guesses(page), { timeout: 150_000 }).not.toEqual([]);
  const first = await guesses(page);
  expect(first.slice(0, 5)).toEqual(next.words.map((word) => expect.stringContaining(word.trim())));

  const encoder = await storedEncoder(page);
  for (const reference of REFERENCES.distilgpt2) await expectAgreement(encoder, reference);
  await encoder.close();

  await page.reload();
  expect(await guesses(await ready(page))).toEqual(first);
  expect(asked).toEqual(["config.json", "tokenizer.json", "model.safetensors"]);
  await click(page, "More");
  await click(page, "Remove GPT from this browser");
  await offer(page).waitFor();
  await page.reload();
  await offer(page).waitFor();
});

test("a download that is short, broken off, changed or cancelled says so", async () => {
  const page = await session.open(NEXT_WORD);
  const start = Buffer.alloc(4e6);
  let send;
  await serveModel(page, (file, response) => (file.endsWith("config.json") ? sendFile : send)(file, response));
  const ofWeights = (answer) => (file, response) =>
    file.endsWith(".json") ? sendFile(file, response) : answer(response);
  for (const [answer, message] of [
    [ofWeights((response) => response.end(start)), /cut short, at 1%/],
    [ofWeights((response) => response.write(start, () => response.destroy())), /stopped at \d%/],
    [(file, response) => response.end(readFileSync(file).reverse()), /right checksum/],
  ]) {
    send = answer;
    await offer(page).click();
    await expect.poll(() => shown(page, ".guessing [role=alert]")).toMatch(message);
  }
  const hungUp = new Promise((closed) => {
    send = ofWeights((response) => response.on("close", closed).write(start));
  });
  await offer(page).click();
  const bar = page.getByRole("progressbar", { name: "Downloading the model" });
  await expect.poll(() => bar.evaluate(({ position }) => position)).toBeGreaterThan(0.01);
  expect(await shown(await click(page, "Cancel"), ".guessing [role=alert]")).toMatch(/cancelled/);
  await hungUp;
});

test("a folder's kind is worked out, and its weights are found beside the model", async () => {
  const page = await session.open("#view=contextual&step=vectors&reader=gpt");
  const credit = () =>
    page
      .getByText(/Computed in this browser by/)
      .first()
      .textContent();
  await page.getByLabel("Use a folder").setInputFiles(join(tinyModels, "bert-dynamo"));
  await expect.poll(() => shown(page, ".alarm")).toMatch(/That is a BERT/);
  await page.getByLabel("Use a folder").setInputFiles(join(tinyModels, "gpt"));
  await expect.poll(credit).toMatch(/by gpt\./);
});
