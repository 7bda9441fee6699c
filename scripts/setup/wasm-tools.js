import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addToPath, cache, output, root, run } from "./shell.js";

const WASM_PACK = "0.15.0";

/** Puts wasm-pack and the matching wasm-bindgen on the PATH. Debug builds of them compile far sooner. */
export async function ensureWasmTools() {
  const bindgen = readFileSync(join(root, "Cargo.lock"), "utf8").match(/name = "wasm-bindgen"\s+version = "(.+)"/)[1];
  await ensure("wasm-pack", WASM_PACK, ["wasm-pack", "--locked"]);
  await ensure("wasm-bindgen", bindgen, ["wasm-bindgen-cli", "--bin", "wasm-bindgen"]);
}

async function ensure(command, version, crate) {
  const folder = join(cache, `${command}-${version}`);
  addToPath(join(folder, "bin"));
  if (output(command, ["--version"])?.includes(version)) return;
  console.log(`Compiling ${command} ${version}. This takes a few minutes, once.`);
  await run("cargo", ["install", ...crate, "--version", version, "--debug", "--root", folder]);
}
