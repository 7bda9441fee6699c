import { preview } from "vite";
import { buildSamples } from "./build/samples.js";
import { buildPackage, buildSite } from "./build/site.js";
import { buildWasm } from "./build/wasm.js";
import { ensureBrowser } from "./setup/browser.js";
import { ensureModel } from "./setup/model.js";
import { ensureOtherBrowsers } from "./setup/other-browsers.js";
import { requirePip, requireRust } from "./setup/prerequisites.js";
import { ensurePeers } from "./setup/python.js";
import { root, run } from "./setup/shell.js";

async function buildEngine() {
  requirePip();
  await requireRust();
  await buildWasm();
}

async function build() {
  await buildEngine();
  await Promise.all([buildSite(), buildPackage(), buildSamples()]);
}

/** Serves the site as soon as the engine is built, and rebuilds it when a file under web/ changes. */
async function start(options) {
  await buildEngine();
  await buildSite({ watch: true });
  const samples = buildSamples().catch((error) => console.error(`The large samples are missing. ${error.message}`));
  const holdSamples = (server) => {
    server.middlewares.use((request, _, next) => (request.url.includes("/sample-") ? samples.then(next) : next()));
  };
  const port = Number(options[options.indexOf("--port") + 1]) || Number(process.env.PORT) || 5173;
  const server = await preview({
    root,
    configFile: false,
    appType: "mpa",
    plugins: [{ name: "hold-samples", configurePreviewServer: holdSamples }],
    preview: { host: "127.0.0.1", port, open: process.stdout.isTTY === true },
  });
  console.log(`\nTesgüino is at ${server.resolvedUrls.local[0]}`);
  await buildPackage();
}

async function buildForTests() {
  await build();
  await ensureBrowser();
  await Promise.all([ensurePeers(), ensureModel()]);
}

async function test(options) {
  await buildForTests();
  await ensureOtherBrowsers();
  if (options.length === 0) await run("cargo", ["test", "--locked", "-p", "tesguino-core", "-p", "tesguino-engine"]);
  await run("vitest", ["run", ...options]);
}

async function lint() {
  await buildEngine();
  await run("cargo", ["fmt", "--all", "--check"]);
  await run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--all-features", "--", "-D", "warnings"]);
  await run("biome", ["ci", "--error-on-warnings"]);
  await run("tsc", []);
}

const afterBuilding = (script) => async (options) => {
  await buildForTests();
  await run(process.execPath, [script, ...options]);
};

export const tasks = {
  build,
  start,
  test,
  lint,
  bench: afterBuilding("tests/bench/main.js"),
  screenshots: afterBuilding("scripts/screenshots.js"),
};
