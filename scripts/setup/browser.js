import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { installFromDebian, onPath, runTool, SetupError } from "./shell.js";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  `${process.env.ProgramFiles}/Google/Chrome/Application/chrome.exe`,
  `${process.env["ProgramFiles(x86)"]}/Microsoft/Edge/Application/msedge.exe`,
];

function findBrowser() {
  return (
    process.env.TESGUINO_BROWSER ?? onPath(COMMANDS) ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync)
  );
}

export async function ensureBrowser() {
  if (findBrowser()) return;
  if (!(await installFromDebian(["chromium", "fonts-noto-core", "fonts-noto-cjk"])))
    await runTool("playwright-core", "playwright-core", ["install", "chromium"]).catch(() => {});
  if (!findBrowser()) {
    throw new SetupError("The tests need Chromium or Chrome. Install one, or set TESGUINO_BROWSER to its path.");
  }
}

export function launchBrowser(args = []) {
  const quiet = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath: findBrowser(), args: [...quiet, ...args] });
}
