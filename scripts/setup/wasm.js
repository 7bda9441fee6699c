// Compiles the Rust crates to the WebAssembly modules under web/generated.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { pack, packTightly } from "../data/pack.js";
import { requireRust } from "./prerequisites.js";
import { cache, digestOf, executable, root, run, runTool, step, whenChanged } from "./shell.js";
import { writeTables } from "./tables.js";

export const generated = join(root, "web", "generated");
const target = join(root, "target");
const tools = join(cache, "tools");

/** `level` is how hard wasm-opt tries. */
export const MODULES = {
  engine: { label: "the engine", crate: "wasm", uses: ["core", "engine", "decode"], level: "-O2", after: writeTables },
  decode: { label: "the text decoder", crate: "decode", uses: [], level: "-O2" },
  language: { label: "the language tables", crate: "language", uses: [], level: "-O2" },
  contextual: { label: "the transformer", crate: "contextual", uses: ["core"], level: "-O1" },
};

const underway = new Map();

/** Callers that overlap share one piece of work. */
function shared(key, work) {
  const forget = () => underway.delete(key);
  if (!underway.has(key)) underway.set(key, work().finally(forget));
  return underway.get(key);
}

/** Compiles a module unless it is up to date. */
export const ensureModule = (name, options) => shared(name, () => compile(name, options));

/**
 * A module ready for a script, after wasm-opt, which makes it smaller and leaves its numbers as they are.
 * Every page loads the engine, so that one is worth ten seconds of packing.
 */
export const packed = (name) =>
  shared(`packed ${name}`, async () => {
    const bytes = await optimise(name);
    if (name !== "engine") return pack(bytes);
    const file = `${optimisedFile(name)}.packed`;
    if (!existsSync(file)) {
      writeFileSync(`${file}.${process.pid}`, await packTightly(bytes));
      renameSync(`${file}.${process.pid}`, file);
    }
    return readFileSync(file, "utf8");
  });

const plainFile = (name) => join(generated, name, `${name}_bg.wasm`);
const optimisedFile = (name) => join(cache, "optimised", `${digestOf([plainFile(name)])}${MODULES[name].level}.wasm`);

async function compile(name, options) {
  const { label, crate, uses, after } = MODULES[name];
  const recipe = ["wasm.js", "tables.js"].map((file) => fileURLToPath(new URL(file, import.meta.url)));
  const settings = ["Cargo.toml", "Cargo.lock", ".cargo/config.toml"].map((file) => join(root, file));
  const inputs = [...recipe, ...settings, ...[crate, ...uses].flatMap(sourcesOf)];
  const cargo = (args) => run("cargo", ["build", "--quiet", "--locked", ...args], options);
  const wasm = join(target, "wasm32-unknown-unknown", "release", `tesguino_${crate}.wasm`);
  await whenChanged(join(generated, name, ".built"), inputs, () =>
    step(`Compiling ${label}`, async () => {
      await requireRust();
      await Promise.all([
        cargo(["-p", `tesguino-${crate}`, "--release", "--target", "wasm32-unknown-unknown", "--target-dir", target]),
        // A folder of its own lets it compile while the module's last, one-threaded stages run.
        cargo(["-p", "tesguino-bindgen", "--profile", "tool", "--target-dir", tools]),
      ]);
      await run(join(tools, "tool", executable("tesguino-bindgen")), [wasm, join(generated, name), name], options);
      await after?.(join(generated, name));
    }),
  );
}

function sourcesOf(crate) {
  const folder = join(root, "crates", crate);
  const sources = readdirSync(join(folder, "src"), { recursive: true }).filter((file) => file.endsWith(".rs"));
  return [join(folder, "Cargo.toml"), ...sources.sort().map((file) => join(folder, "src", file))];
}

async function optimise(name) {
  const { label, level } = MODULES[name];
  const [plain, file] = [plainFile(name), optimisedFile(name)];
  if (!existsSync(file)) {
    mkdirSync(join(cache, "optimised"), { recursive: true });
    const features = ["--enable-simd", "--enable-bulk-memory", "--enable-nontrapping-float-to-int"];
    const unfinished = `${file}.${process.pid}`;
    // Like functions side by side compress better. Their names are then dropped.
    const passes = [level, "--reorder-functions-by-name"];
    await step(`Shrinking ${label}`, () =>
      runTool("binaryen", "wasm-opt", [plain, ...passes, ...features, "--output", unfinished]),
    );
    renameSync(unfinished, file);
  }
  return readFileSync(file);
}
