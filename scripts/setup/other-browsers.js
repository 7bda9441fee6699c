import { ensureCrate } from "./crates.js";
import { installFromDebian, onPath } from "./shell.js";

export const findFirefox = () => onPath(["firefox-esr", "firefox"]);
/** WebKitGTK has no headless mode, so it also needs a virtual screen. */
export const findWebKit = () => onPath(["xvfb-run"]) && onPath(["WebKitWebDriver"]);

/** Where they cannot be installed, their tests are skipped. */
export async function ensureOtherBrowsers() {
  if (!findFirefox() || !findWebKit()) await installFromDebian(["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"]);
  await ensureGeckodriver();
}

export async function ensureGeckodriver() {
  if (findFirefox()) await ensureCrate("geckodriver", "0.37.1", ["geckodriver", "--locked"]);
}
