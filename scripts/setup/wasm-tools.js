import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ensureCrate } from "./crates.js";
import { root } from "./shell.js";

const WASM_PACK = "0.15.0";

/** Puts wasm-pack and the matching wasm-bindgen on the PATH. */
export async function ensureWasmTools() {
  const bindgen = readFileSync(join(root, "Cargo.lock"), "utf8").match(/name = "wasm-bindgen"\s+version = "(.+)"/)[1];
  await ensureCrate("wasm-pack", WASM_PACK, ["wasm-pack", "--locked"]);
  await ensureCrate("wasm-bindgen", bindgen, ["wasm-bindgen-cli", "--bin", "wasm-bindgen"]);
}
