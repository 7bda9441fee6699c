// Two successive builds on one origin, and a server that fails in several ways.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { sendFile } from "../../bin/serve.js";
import { root } from "../../scripts/setup/shell.js";
import { cell, go, shown, useBrowser } from "../support/browser.js";
import { ready } from "../support/ready.js";

const session = useBrowser({ serviceWorkers: "allow" });
const FIRST = join(root, "dist");
let second;

/** The same source, but for a word in a core view and one in a view that loads on demand. */
beforeAll(async () => {
  second = join(session.folder, "second");
  const reword = {
    name: "reword",
    transform: {
      filter: { id: /views\/(count|search)\// },
      handler: (code) => code.replace(/Which (words occur together|documents match a query)/, "Second: $1"),
    },
  };
  vi.stubEnv("NODE_ENV", "production");
  const configFile = join(root, "vite.config.ts");
  await build({ configFile, logLevel: "warn", plugins: [reword], build: { outDir: second } });
});

/** Its `folder` can be changed, and so can `spoil`, which may answer a request in the file's place. */
async function publish(folder) {
  const site = { folder, spoil: () => false };
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.slice(1) || "index.html";
    response.setHeader("cache-control", "no-store");
    if (!site.spoil(path, response)) sendFile(join(site.folder, path), response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}/`;
  site.close = () => server.close().closeAllConnections();
  onTestFinished(site.close);
  return site;
}

async function firstVisit(site, fragment = "#view=count") {
  const page = await session.open(site.url + fragment);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  return ready(page);
}

/** The headings of the two reworded views, which say what release each came from. */
async function headings(page, site) {
  const core = await shown(await visit(page, `${site.url}#view=count`), "h2");
  return [core, await shown(await go(page, "view=search"), "h2")].map((heading) => heading.split(/:? /)[0]);
}

test("a new release shows whole at the next visit, and then offline; an open tab keeps to its own", async () => {
  const site = await publish(FIRST);
  const earlier = await firstVisit(site);
  site.folder = second;
  const later = await earlier.context().newPage();
  await expect.poll(() => headings(later, site)).toEqual(["Second", "Second"]);
  expect(await shown(await go(earlier, "view=search"), "h2")).toBe("Which documents match a query?");
  site.close();
  expect(await headings(later, site)).toEqual(["Second", "Second"]);
});

const cutShort = (site, path, response) =>
  response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(join(site.folder, path)).subarray(0, 300));

test("the stored release wins over a broken one, until that is mended", async () => {
  const site = await publish(FIRST);
  const page = await firstVisit(site);
  site.folder = second;
  const faults = {
    "everything answers 503": (_, response) => response.writeHead(503).end(),
    "one piece answers 503": (path, response) => path.includes("/search-") && response.writeHead(503).end(),
    "one piece is cut short": (path, response) => path.includes("/search-") && cutShort(site, path, response),
    "the page is cut short": (path, response) => path === "index.html" && cutShort(site, path, response),
    "the connection drops": (_, response) => response.destroy(),
  };
  for (const [name, spoil] of Object.entries(faults)) {
    site.spoil = spoil;
    expect(await headings(page, site), name).toEqual(["Which", "Which"]);
  }
  site.spoil = () => false;
  await expect.poll(() => headings(page, site)).toEqual(["Second", "Second"]);
});

test("a stored tesguino.js wins over one that is cut short", async () => {
  const site = await publish(FIRST);
  const page = await firstVisit(site);
  const slide =
    '<script src="tesguino.js"></script><tesguino-widget view="weight" sample="apricot-table"></tesguino-widget>';
  const serveSlide = (path, response) =>
    path === "slide.html" && response.writeHead(200, { "content-type": "text/html" }).end(slide);
  site.spoil = serveSlide;
  await visit(page, `${site.url}slide.html`);
  site.spoil = (path, response) =>
    path === "tesguino.js" ? cutShort(site, path, response) : serveSlide(path, response);
  expect(await cell(await visit(page, `${site.url}slide.html`), "information", "data").textContent()).toBe("0.57");
});

test("tesguino.js runs the core views alone, and names the folder when its pieces are of another release", async () => {
  const site = await publish(second);
  const views = ["text", "count", "weight", "compress", "predict", "compare", "search"];
  site.spoil = (path, response) => {
    if (path === "tesguino.js") sendFile(join(FIRST, path), response);
    const widgets = views.map((view) => `<tesguino-widget view="${view}"></tesguino-widget>`).join("");
    if (path === "slide.html")
      response.writeHead(200, { "content-type": "text/html" }).end(`<script src="tesguino.js"></script>${widgets}`);
    return !path.startsWith("pieces/");
  };
  const page = await session.open(`${site.url}slide.html`);
  const states = await page
    .locator("tesguino-widget")
    .evaluateAll((all) => all.map((each) => each.getAttribute("state")));
  expect(states).toEqual(views.map((view) => (view === "search" ? "error" : "ready")));
  expect(await shown(page, ".failure")).toContain("needs its own pieces folder");
});

test("what the first visit used is kept, and a missing reader stops only its own files", async () => {
  const site = await publish(FIRST);
  const page = await firstVisit(site, "#view=evaluate&sample=moby-dick&using=weighted");
  const score = await shown(page, ".headline");
  const stored = () =>
    page.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url).join(),
    );
  await expect.poll(stored).toContain("moby-dick");
  site.close();
  expect(await shown(await ready(await page.reload().then(() => page)), ".headline")).toBe(score);

  await (await go(page, "view=text")).getByLabel("Open a file").setInputFiles([
    { name: "paper.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.4") },
    { name: "notes.md", mimeType: "text/markdown", buffer: Buffer.from("# Otters\n\nOtters eat fish.") },
  ]);
  expect(await shown(page, "dialog .alarm")).toContain("“paper.pdf” needs a reader that did not load");
  expect(await shown(page, "dialog .results")).toContain("Otters eat fish.");
});

test("a browser that is too old, or a script that does not load, leaves a message", async () => {
  const old = await session.newPage();
  await old.addInitScript(() => delete HTMLElement.prototype.showPopover);
  await old.goto(session.site.url);
  expect(await shown(await ready(old), ".failure")).toContain("Safari 17");

  const stalled = await session.newPage();
  await stalled.route("**/pieces/*", (route) => route.abort());
  await stalled.goto(session.site.url);
  await stalled.evaluate(() => document.getAnimations()[0]?.finish());
  expect(await stalled.getByText("Tesgüino has not started").isVisible()).toBe(true);
});

test("no style needs light-dark(), and the notices name what is bundled", () => {
  const scripts = readdirSync(join(FIRST, "pieces")).map((name) => readFileSync(join(FIRST, "pieces", name), "utf8"));
  expect(scripts.filter((script) => script.includes("light-dark("))).toHaveLength(0);
  const notices = readFileSync(join(FIRST, "NOTICES.txt"), "utf8");
  for (const name of ["lit-html", "mammoth", "unpdf", "fflate", "reveal.js", "nalgebra", "encoding_rs", "rten"])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, "m"));
  expect(notices).toContain("Apache License");
  expect(notices).not.toContain(root);
});
