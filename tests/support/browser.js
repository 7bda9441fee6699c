import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchBrowser } from "../../scripts/setup/browser.js";
import { root } from "../../scripts/setup/shell.js";
import { ready } from "./ready.js";
import { serveSite } from "./site.js";

export const distUrl = (path) => pathToFileURL(join(root, "dist", path)).href;

/** A browser and the built site for one test file. Any uncaught error in a page fails its test. */
export function useBrowser() {
  const contexts = [];
  const errors = [];
  const session = {
    extra: {},
    async newPage(options = {}) {
      const context = await session.browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
      context.setDefaultTimeout(process.env.CI ? 60_000 : 15_000);
      context.on("weberror", (thrown) => errors.push(thrown.error().stack));
      context.on("console", (message) => /^\w*Error/.test(message.text()) && errors.push(message.text()));
      contexts.push(context);
      return context.newPage();
    },
    /** Opens an address, or one relative to the site, and waits for its widgets. */
    async open(address, options) {
      const page = await session.newPage(options);
      await page.goto(new URL(address, session.site.url).href);
      return ready(page);
    },
    /** Writes a file, serves it beside the site, and gives its file:// address. */
    write(name, content) {
      session.extra[name] = join(session.folder, name);
      writeFileSync(session.extra[name], content);
      return pathToFileURL(session.extra[name]).href;
    },
  };
  beforeAll(async () => {
    session.folder = mkdtempSync(join(tmpdir(), "tesguino-test-"));
    [session.browser, session.site] = await Promise.all([launchBrowser(), serveSite(session.extra)]);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await session.browser.close();
    session.site.close();
    rmSync(session.folder, { recursive: true });
  });
  return session;
}

/** What the first match shows, with white space folded. */
export async function shown(scope, selector) {
  return (await scope.locator(selector).first().textContent()).replace(/\s+/g, " ").trim();
}

/** Changes the address without loading the page again. */
export async function go(page, fragment) {
  await page.evaluate(
    (fragment) =>
      new Promise((changed) => {
        addEventListener("hashchange", () => changed(), { once: true });
        location.hash = fragment;
      }),
    String(fragment),
  );
  return ready(page);
}

export const cell = (scope, word, context) => scope.locator(`td[data-word="${word}"][data-context="${context}"]`);

export async function click(page, name) {
  await page.getByRole("button", { name, exact: true }).last().click();
  return ready(page);
}

export async function download(page, name) {
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name, exact: true }).click(),
  ]);
  return readFileSync(await saved.path());
}
