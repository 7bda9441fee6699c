import { expect, test } from "vitest";
import { click, download, shown, underMore, useBrowser } from "../support/browser.js";
import { PROSE } from "../support/prose.js";
import { ready } from "../support/ready.js";

const session = useBrowser();
const TABLES = /pieces\/language_bg/;
const addressOf = (text, more = "") => `#view=text&step=tokens&text=${encodeURIComponent(text)}${more}`;

async function visit(page, address) {
  await page.goto(new URL(address, session.site.url).href);
  return ready(page);
}

test("samples and English load no tables, and French loads them once", async () => {
  const page = await session.newPage();
  const requests = [];
  page.on("request", (request) => TABLES.test(request.url()) && requests.push(request.url()));
  for (const address of ["", "#view=text&sample=chinese", addressOf(PROSE.en)]) await visit(page, address);
  expect(requests).toEqual([]);
  for (const [code, name] of Object.entries({ fr: "French", de: "German" })) {
    await page.locator("textarea").fill(PROSE[code]);
    await expect.poll(() => shown(page, ".language")).toBe(`Language: ${name}`);
  }
  expect(requests).toHaveLength(1);
});

test("without the tables a text still opens, and what needs them says so until they come", async () => {
  const page = await session.newPage();
  await page.route(TABLES, (route) => route.abort());
  await visit(page, addressOf(PROSE.fr));
  expect(await shown(page, ".language")).toContain("is not known");
  await (await underMore(page)).getByLabel("Merge word forms").check();
  await expect.poll(() => shown(page, ".failure")).toContain("could not be loaded");
  await page.unroute(TABLES);
  await click(page, "Try again");
  await expect.poll(() => shown(page, ".language")).toBe("Language: French");
});

test("an offline file has the same merged words, with no network", async () => {
  const page = await session.open(addressOf(PROSE.fr, "&stem=true&stop-words=language"));
  const tokens = (scope) => scope.locator(".reader .token").evaluateAll((all) => all.map(({ title }) => title));
  const expected = await tokens(page);
  expect(expected.filter((title) => title.includes("“rivière”"))).toHaveLength(2);
  const file = await download(await click(page, "Put on a slide"), "Save the file");
  expect(await tokens(await session.open(session.write("french.html", file), { offline: true }))).toEqual(expected);
});
