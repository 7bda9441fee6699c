// Firefox and WebKit as their makers ship them, which Playwright cannot drive. Both speak W3C WebDriver.
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { afterAll, test, vi } from "vitest";
import { ensureGeckodriver, findFirefox, findWebKit } from "../../scripts/setup/other-browsers.js";
import { ready } from "./ready.js";

const BROWSERS = {
  Firefox: {
    isInstalled: Boolean(findFirefox()),
    prepare: ensureGeckodriver,
    command: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { binary: findFirefox(), args: ["-headless"] } },
  },
  WebKit: {
    isInstalled: Boolean(findWebKit()),
    command: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24", "WebKitWebDriver"],
    capabilities: {},
  },
};

const KEYS = { ArrowDown: "\ue015", ArrowRight: "\ue014", End: "\ue010", Enter: "\ue007" };

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** A page with the few of Playwright's methods that the tests need. */
async function drive({ prepare, command: [program, ...options], capabilities }) {
  await prepare?.();
  const port = await freePort();
  const driver = spawn(program, [...options, `--port=${port}`], { stdio: "ignore", detached: true });
  const send = async (method, path, body) => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, {
        method,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await vi.waitFor(() => send("GET", "/status"), { timeout: 30_000 });
  const { sessionId } = await send("POST", "/session", {
    capabilities: { alwaysMatch: { ...capabilities, timeouts: { script: 120_000 } } },
  });
  const post = (path, body = {}) => send("POST", `/session/${sessionId}${path}`, body);
  await post("/window/rect", { width: 1280, height: 806 });
  const evaluate = (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const inWidget = (selector) =>
    evaluate((selector) => document.querySelector("tesguino-widget").shadowRoot.querySelector(selector), selector);
  return {
    evaluate,
    goto: (url) => post("/url", { url }),
    waitForSelector: (selector) =>
      vi.waitUntil(() => evaluate((selector) => document.querySelector(selector) !== null, selector), {
        timeout: 30_000,
      }),
    screenshot: async () => Buffer.from(await send("GET", `/session/${sessionId}/screenshot`), "base64"),
    /** Clicks something inside the widget with the mouse. */
    async click(selector) {
      const moves = [
        { type: "pointerMove", origin: await inWidget(selector), x: 0, y: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await post("/actions", { actions: [{ type: "pointer", id: "mouse", actions: moves }] });
    },
    /** Presses named keys, and types anything else. */
    async press(...keys) {
      const strokes = keys
        .flatMap((key) => KEYS[key] ?? [...key])
        .flatMap((value) => [
          { type: "keyDown", value },
          { type: "keyUp", value },
        ]);
      await post("/actions", { actions: [{ type: "key", id: "keyboard", actions: strokes }] });
    },
    async close() {
      await send("DELETE", `/session/${sessionId}`).finally(() => process.kill(-driver.pid));
    },
  };
}

/**
 * For each browser, `check` declares a test, and `page` gives its one page, which starts at `firstAddress()` when it is
 * first wanted. A missing browser's tests are skipped, but in CI they fail.
 */
export function useOtherBrowsers(firstAddress) {
  return Object.entries(BROWSERS).map(([name, browser]) => {
    let driven;
    let opening;
    afterAll(() => driven?.close());
    async function open() {
      if (!browser.isInstalled) throw new Error(`${name} is not installed, and CI must test in it.`);
      driven = await drive(browser);
      await driven.goto(firstAddress());
      return ready(driven);
    }
    return { name, check: test.skipIf(!browser.isInstalled && !process.env.CI), page: () => (opening ??= open()) };
  });
}
