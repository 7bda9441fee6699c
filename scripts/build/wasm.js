import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { root, run, whenChanged } from "../setup/shell.js";
import { ensureWasmTools } from "../setup/wasm-tools.js";

const generated = join(root, "web", "generated");

/** The basic engine only meets small texts, so there a small download matters more than speed. */
const FOR_SIZE = ["--config", 'profile.release.package.tesguino-wasm.opt-level="z"'];

const MODULES = [
  {
    name: "engine",
    crate: "wasm",
    uses: ["core", "engine", "wasm", "decode"],
    cargo: ["--features", "full"],
    after: writeSettings,
  },
  { name: "basic", crate: "wasm", uses: ["core", "engine", "wasm"], cargo: FOR_SIZE, after: squeeze },
  { name: "decode", crate: "decode", uses: ["decode"] },
  { name: "contextual", crate: "contextual", uses: ["core", "contextual"] },
];

export async function buildWasm(only) {
  const shared = ["Cargo.toml", "Cargo.lock", ".cargo/config.toml"].map((file) => join(root, file));
  for (const { name, crate, uses, cargo = [], after } of MODULES.filter(({ name }) => only?.includes(name) ?? true)) {
    const inputs = [fileURLToPath(import.meta.url), ...shared, ...uses.flatMap(sourcesOf)];
    await whenChanged(join(generated, name, ".built"), inputs, async () => {
      await ensureWasmTools();
      const target = ["--target", "web", "--mode", "no-install", "--no-pack"];
      await run("wasm-pack", [
        "--quiet",
        "build",
        `crates/${crate}`,
        ...target,
        "--out-dir",
        join(generated, name),
        "--out-name",
        name,
        "--",
        ...cargo,
      ]);
      await after?.();
    });
  }
}

/** Zopfli takes seconds, and makes tesguino.js 3% smaller than gzip does. */
function squeeze() {
  return run(process.execPath, [
    join(root, "scripts", "build", "squeeze.js"),
    join(generated, "basic", "basic_bg.wasm"),
  ]);
}

function sourcesOf(crate) {
  const folder = join(root, "crates", crate);
  const sources = readdirSync(join(folder, "src"), { recursive: true }).filter((file) => file.endsWith(".rs"));
  return [join(folder, "Cargo.toml"), ...sources.sort().map((file) => join(folder, "src", file))];
}

/** Copies Rust's tables of settings and queries to TypeScript, which needs them before the engine has started. */
async function writeSettings() {
  const engine = await import(pathToFileURL(join(generated, "engine", "engine.js")));
  engine.initSync({ module: readFileSync(join(generated, "engine", "engine_bg.wasm")) });
  const table = engine.settingsTable();
  const typeOf = ({ kind, options = [] }) => {
    const named = options.map((option) => JSON.stringify(option));
    return { flag: ["boolean"], number: ["number"], choice: named, list: [...named, "string[]"] }[kind].join(" | ");
  };
  const fields = table.map(({ name, help, values }) => `  /** ${help} */\n  ${name}: ${typeOf(values)};\n`);
  writeFileSync(
    join(generated, "settings.ts"),
    `import type { Spec } from "./engine/engine.js";\n\nexport interface Settings {\n${fields.join("")}}\n\n` +
      `export const SETTINGS: (Spec & { name: keyof Settings })[] = ${JSON.stringify(table, null, 2)};\n\n` +
      `export const BASIC_QUERIES: string[] = ${JSON.stringify(engine.basicQueries())};\n` +
      `export const MODEL_QUERIES: string[] = ${JSON.stringify(engine.modelQueries())};\n`,
  );
}
