import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { output, run, SetupError } from "./shell.js";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export function findBrowser() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => COMMANDS.map((name) => join(folder, name)));
  return process.env.TESGUINO_BROWSER ?? [...onPath, MAC_CHROME, chromium.executablePath()].find(existsSync);
}

export async function ensureBrowser() {
  if (findBrowser()) return;
  // Ubuntu's chromium package is only a stub for a snap, so there Playwright fetches the browser.
  if (process.getuid?.() === 0 && output("apt-get", ["update"]) && output("apt-cache", ["show", "chromium"])) {
    await run("apt-get", ["install", "-y", "chromium", "fonts-noto-core", "fonts-noto-cjk"]);
  } else {
    await run("playwright-core", ["install", "chromium"]).catch(() => {});
  }
  if (!findBrowser()) {
    throw new SetupError("The tests need Chromium or Chrome. Install one, or set TESGUINO_BROWSER to its path.");
  }
}

export function launchBrowser(args = []) {
  const quiet = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath: findBrowser(), args: [...quiet, ...args] });
}
