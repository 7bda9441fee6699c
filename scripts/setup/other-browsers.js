import { join } from "node:path";
import { ensureCrate } from "./crates.js";
import { addToPath, cache, installFromDebian, onPath, output, run, step } from "./shell.js";

const GECKODRIVER_VERSION = "0.37.1";

export const findFirefox = () => onPath(["firefox-esr", "firefox"]);
/** WebKitGTK has no headless mode, so it also needs a virtual screen. */
export const findWebKit = () => onPath(["xvfb-run"]) && onPath(["WebKitWebDriver"]);

/** Where they cannot be installed, their tests are skipped, or fail if the variable CI is set. */
export async function ensureOtherBrowsers() {
  if (!findFirefox() || !findWebKit()) await installFromDebian(["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"]);
  if (findFirefox()) await ensureGeckodriver();
}

const hasGeckodriver = () => output("geckodriver", ["--version"])?.includes(GECKODRIVER_VERSION);

/** Puts it on the PATH: conda-forge's build if that can be had, since compiling it takes minutes. */
export async function ensureGeckodriver() {
  const folder = join(cache, `geckodriver-${GECKODRIVER_VERSION}`);
  const prebuilt = `${folder}-conda`;
  for (const each of [folder, prebuilt]) addToPath(join(each, "bin"));
  if (hasGeckodriver()) return;
  const conda = onPath(["micromamba", "mamba", "conda"]);
  if (conda) {
    const from = ["--override-channels", "--channel", "conda-forge", `geckodriver=${GECKODRIVER_VERSION}`];
    await step("Downloading geckodriver", () =>
      run(conda, ["create", "--yes", "--quiet", "--prefix", prebuilt, ...from]),
    ).catch(({ message }) => console.warn(message));
  }
  if (!hasGeckodriver()) await ensureCrate("geckodriver", GECKODRIVER_VERSION, ["geckodriver", "--locked"]);
}
