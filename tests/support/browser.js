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

/**
 * Without the first three, each new window loads its address bar as two more web pages, which doubles a test's cost.
 * Chromium keeps only the last such list, so the rest repeats what matters of Playwright's own.
 */
const UNWANTED_FEATURES = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"],
  ...["AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"],
  ...["DestroyProfileOnBrowserClose", "HttpsUpgrades", "PaintHolding", "PreconnectToSearch"],
];

/**
 * A browser and the built site for one test file. Any uncaught error in a page fails its test.
 * The service worker copies the whole site for each new visitor, so it runs only with `serviceWorkers: "allow"`.
 */
export function useBrowser(defaults = {}) {
  const contexts = [];
  const errors = [];
  async function newContext(options) {
    const usual = { viewport: { width: 1280, height: 720 }, serviceWorkers: "block" };
    const context = await session.browser.newContext({ ...usual, ...defaults, ...options });
    context.setDefaultTimeout(process.env.CI ? 60_000 : 30_000);
    context.on("weberror", (thrown) => errors.push(thrown.error().stack));
    context.on("console", (message) => /^\w*Error/.test(message.text()) && errors.push(message.text()));
    return context;
  }
  async function visit(page, address) {
    await page.goto(new URL(address, session.site.url).href);
    return ready(page);
  }
  const session = {
    extra: {},
    async newPage(options) {
      const context = await newContext(options);
      contexts.push(context);
      return context.newPage();
    },
    /** Opens an address, or one relative to the site, and waits for its widgets. */
    open: async (address, options) => visit(await session.newPage(options), address),
    /** The same, but the page lasts for all of the file's tests. */
    openForAll: async (address, options) => visit(await (await newContext(options)).newPage(), address),
    /** Writes a file, serves it beside the site, and gives its file:// address. */
    write(name, content) {
      session.extra[name] = join(session.folder, name);
      writeFileSync(session.extra[name], content);
      return pathToFileURL(session.extra[name]).href;
    },
  };
  beforeAll(async () => {
    session.folder = mkdtempSync(join(tmpdir(), "tesguino-test-"));
    session.site = await serveSite(session.extra);
    session.browser = await launchBrowser([`--disable-features=${UNWANTED_FEATURES}`]);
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

/** Opens the More menu, where a specialist's tabs and all but three controls are. Gives the page. */
export async function underMore(page) {
  const closed = page.locator(".more > [aria-expanded=false]");
  if (await closed.isVisible()) await closed.click();
  return ready(page);
}

export async function download(page, name) {
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name, exact: true }).click(),
  ]);
  return readFileSync(await saved.path());
}
