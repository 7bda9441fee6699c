import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { cell, click, shown, useBrowser } from "../support/browser.js";
import { range, seeded } from "../support/random.js";
import { ready } from "../support/ready.js";

const session = useBrowser();
const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);

async function type(page, text) {
  await page.getByLabel("Your text").fill(text);
  await page
    .locator("option", { hasText: text.slice(0, 12) })
    .first()
    .waitFor({ state: "attached" });
  return ready(page);
}

test("typed text survives a reload and a change of sample, but enters a URL only when shared", async () => {
  const page = await type(await session.open("#view=text&seed=7"), "secret </script> words 猫\nmore secret words");
  expect(page.url()).not.toMatch(/secret|packed/);
  await page.reload();
  await ready(page);
  await page.getByLabel("Text or table").selectOption("sample:apricot-table");
  await (await ready(page)).goBack();
  await expect.poll(() => shown(page, ".reader p")).toBe("secret </script> words 猫");

  await page.getByRole("button", { name: "5 Predict" }).click();
  await click(page, "Train");
  const neighbours = await shown(await ready(page), ".neighbours");
  const link = await (await click(page, "Share")).getByLabel("Link").inputValue();
  const parameters = Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1)));
  expect(parameters).toMatchObject({ v: "2", packed: expect.any(String), window: "3", seed: "7" });
  expect(await shown(await session.open(link), ".neighbours")).toBe(neighbours);
});

test("two tabs on one text do not overwrite each other", async () => {
  const first = await type(await session.open("#view=text"), "the original text");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await type(await ready(second), "second tab's words");
  await type(first, "first tab's words");
  for (const [page, text] of [
    [first, "first tab's words"],
    [second, "second tab's words"],
  ]) {
    await page.reload();
    expect(await (await ready(page)).getByLabel("Your text").inputValue()).toBe(text);
  }
});

test("links are capped in both directions", async () => {
  const random = seeded(1);
  const page = await type(
    await session.open("#view=text"),
    range(12_000)
      .map(() => random.below(1e9).toString(36))
      .join(" "),
  );
  expect(await shown(await click(page, "Share"), "dialog")).toMatch(/too long for a link.*as a file/);
  const bomb = deflateSync(JSON.stringify({ text: "a ".repeat(5_000_000) })).toString("base64url");
  for (const [fragment, message] of [
    [`packed=${bomb}`, "limit of 1 MB"],
    [`packed=${bomb.slice(0, 40)}`, "cut short"],
    ["v=3", "newer"],
    ["v=2&sample=tesguino&window=1", "cut short"],
    ["draft=gone", "not in this browser"],
  ]) {
    expect(await shown(await session.open(`#${fragment}`), ".notice")).toContain(message);
  }
});

test.each(JSON.parse(readFileSync(fixture("links-v1.json"))))(
  "a version 1 link still opens: $about",
  async ({ fragment, selector, shows }) => {
    for (const page of ["index.html", "embed.html"])
      expect(await shown(await session.open(page + fragment), selector)).toContain(shows);
  },
);

test("a version 1 saved file still opens, with its own numbers and word boundaries", async () => {
  const page = await session.open("#view=text");
  await page.getByLabel("Open a file").setInputFiles({
    name: "saved.tesguino",
    mimeType: "application/zip",
    buffer: readFileSync(fixture("saved-v1.tesguino")),
  });
  // The fixture's vectors and boundaries were written into it, not computed, so training or splitting again would not give them.
  await expect.poll(() => shown(page, 'section[aria-label="Skip-gram"] li')).toBe("喜欢猫 0.80");
  await page.reload();
  expect(await shown(await ready(page), 'section[aria-label="Skip-gram"] li')).toBe("喜欢猫 0.80");
});

test("after one visit the page works offline", async () => {
  const page = await session.open("", { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.goto(`${session.site.url}index.html#view=search`);
  expect(await shown(await ready(page), ".explain h3")).toContain("by tf-idf");
  await page.goto(`${session.site.url}embed.html#view=weight&sample=apricot-table`);
  expect(await cell(await ready(page), "information", "data").textContent()).toBe("0.57");
});

test("a link to a screen of borrowed data does not carry the source's defaults to it", async () => {
  const page = await click(await session.open("#view=change&text=cats chase mice"), "Edit text");
  const before = await shown(page, ".picture");
  const link = await (await click(page, "Share")).getByLabel("Link", { exact: true }).inputValue();
  expect(await shown(await session.open(link), ".picture")).toBe(before);
});
