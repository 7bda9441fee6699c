import { join } from "node:path";
import { addToPath, cache, output, run } from "./shell.js";

/** Puts a Rust program on the PATH, compiling it if need be. A debug build compiles far sooner. */
export async function ensureCrate(command, version, crate) {
  const folder = join(cache, `${command}-${version}`);
  addToPath(join(folder, "bin"));
  if (output(command, ["--version"])?.includes(version)) return;
  console.log(`Compiling ${command} ${version}. This takes a few minutes, once.`);
  await run("cargo", ["install", ...crate, "--version", version, "--debug", "--root", folder]);
}
