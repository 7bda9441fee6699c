import { expect, test } from "vitest";
import { modelFolder } from "../../scripts/setup/model.js";
import { click, download, shown, useBrowser } from "../support/browser.js";
import { downloadModel, serveModel } from "../support/model.js";
import { ready } from "../support/ready.js";

const session = useBrowser();
const matrix = (page) =>
  page
    .locator(".pairs tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll("td")].map((cell) => Number(cell.dataset.value))),
    );

async function type(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
  return ready(page);
}

test("a new sentence gets the sense of the sentences like it", async () => {
  const page = await session.open("#view=senses");
  const senseOf = async (sentence) =>
    (await shown(await type(page, "Type a new sentence", sentence), ".explain h3")).match(/Sense \d/)[0];
  const money = await senseOf("I deposited my wages at the bank");
  expect(await senseOf("The bank raised its fees")).toBe(money);
  expect(await senseOf("Ducks swam near the bank of the pond")).not.toBe(money);
  expect(await shown(await type(page, "Type a new sentence", "No such word"), ".explain .alarm")).toMatch(
    /not in this sentence/,
  );
});

test("the model comes only when asked, survives a reload, and stays out of a slide's file", async () => {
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

  const cut = await matrix(await click(page, "One way"));
  expect([cut[1][2], both[1][2] < 0.9]).toEqual([expect.closeTo(1, 6), true]);
  expect(await shown(await click(page, "Which words"), ".explain tbody tr")).toMatch(/^river/);
  await click(page, "Similarity");
  const file = await download(await click(page, "Put on a slide"), "Save the file");
  expect(file.length).toBeLessThan(4e6);
  expect(await matrix(await session.open(session.write("bank.html", file)))).toEqual(both);
});

test("a failed or cancelled download, a wrong folder and a long sentence each say so", async () => {
  const page = await session.open("#view=contextual");
  await page.route("https://huggingface.co/**", (route) =>
    route.fulfill({ status: 503, headers: { "access-control-allow-origin": "*" } }),
  );
  expect(await shown(await downloadModel(page), ".alarm")).toMatch(/did not download.*503/);
  await page.route("https://huggingface.co/**", () => {});
  await page.getByRole("button", { name: /^Download the model/ }).click();
  expect(await shown(await click(page, "Cancel"), ".alarm")).toMatch(/cancelled/);
  await page.getByLabel("Use a folder").setInputFiles(`${modelFolder}/onnx`);
  await expect.poll(() => shown(page, ".alarm")).toMatch(/no tokenizer.json/);
  await page.getByLabel("Use a folder").setInputFiles(modelFolder);
  await expect.poll(() => page.locator(".strip").count()).toBe(5);
  expect(await shown(await type(page, "Add a sentence", `bank ${"long ".repeat(150)}`), ".failure")).toMatch(
    /limit is 128/,
  );
  expect(await (await click(page, "Remove the last sentence")).locator(".strip").count()).toBe(5);
});

test("any two corpora can be compared", async () => {
  const page = await session.open("#view=change&step=neighbours&sample=moby-dick&against=shakespeare&word=sea");
  expect(await page.locator(".columns h3").allTextContents()).toEqual(["Moby-Dick", "Shakespeare’s plays"]);
  expect(await page.locator(".ranking li").count()).toBe(14);
  expect(await shown(page, ".passages mark")).toMatch(/^sea$/i);
});
