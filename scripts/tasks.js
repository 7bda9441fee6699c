import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "vite";
import { DATA } from "./data/list.js";
import { ensureBrowser } from "./setup/browser.js";
import { ensureModels } from "./setup/model.js";
import { ensureOtherBrowsers } from "./setup/other-browsers.js";
import { requireRust } from "./setup/prerequisites.js";
import { ensurePeers } from "./setup/python.js";
import { root, run, runTool, step } from "./setup/shell.js";
import { ensureModule, generated, MODULES, packed } from "./setup/wasm.js";
import { ensureData } from "./vite/data.js";

async function ensureEngine() {
  await ensureModule("engine");
  await ensureModule("decode");
  await ensureModule("language");
}

async function ensureModules() {
  for (const name of Object.keys(MODULES)) await ensureModule(name);
}

/** A sample that fails is reported by whatever needs it. */
const prepareData = () => Promise.allSettled(Object.keys(DATA).map((name) => ensureData(name)));

/** Serves as soon as the engine is compiled. The rest is made behind it, and a page that wants a part waits for that. */
async function start(options) {
  await ensureEngine();
  const port = Number(options[options.indexOf("--port") + 1]) || undefined;
  const server = await createServer({
    configFile: join(root, "vite.config.ts"),
    server: { port, open: process.stdout.isTTY === true },
  });
  await server.listen();
  console.log(`\nTesgüino is at ${server.resolvedUrls.local[0]}\n`);
}

async function writeTypes() {
  await runTool("typescript", "tsc", ["--project", "tsconfig.types.json"]);
  for (const name of ["engine", "contextual"]) {
    const types = readFileSync(join(generated, name, `${name}.d.ts`), "utf8");
    const folder = join(root, "dist", "types", "generated", name);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name}.d.ts`), `/// <reference lib="esnext.disposable" />\n${types}`);
  }
}

async function build() {
  const compileAndShrink = async () => {
    const shrinking = [];
    for (const name of Object.keys(MODULES)) {
      await ensureModule(name);
      shrinking.push(packed(name));
    }
    await Promise.all(shrinking);
  };
  await Promise.all([compileAndShrink(), prepareData()]);
  await step("Building the site and the package", async () => {
    await runTool("vite", "vite", ["build", "--logLevel", "warn"]);
    await writeTypes();
  });
}

async function buildForTests() {
  await Promise.all([build(), ensureBrowser(), ensurePeers(), ensureModels()]);
}

const testRust = () => run("cargo", ["test", "--quiet", "--locked", "-p", "tesguino-core", "-p", "tesguino-engine"]);

async function test(options) {
  await buildForTests();
  await ensureOtherBrowsers();
  if (options.length === 0) await testRust();
  await runTool("vitest", "vitest", ["run", ...options]);
}

async function testQuickly(options) {
  await ensureEngine();
  if (options.length === 0) await testRust();
  await runTool("vitest", "vitest", ["run", "--project", "quick", ...options]);
}

async function lint() {
  await requireRust(["clippy", "rustfmt"]);
  await ensureModules();
  await run("cargo", ["fmt", "--all", "--check"]);
  await run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--all-features", "--", "-D", "warnings"]);
  await runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
  await runTool("typescript", "tsc", []);
}

const afterBuilding = (script) => async (options) => {
  await buildForTests();
  await run(process.execPath, [script, ...options]);
};

export const tasks = {
  build,
  start,
  test,
  "test:quick": testQuickly,
  lint,
  bench: afterBuilding("tests/bench/main.js"),
  screenshots: afterBuilding("scripts/screenshots.js"),
};
