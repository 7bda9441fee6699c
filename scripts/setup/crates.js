import { join } from "node:path";
import { addToPath, cache, output, run, step } from "./shell.js";

/** Puts a Rust program on the PATH, compiling it if need be. A debug build compiles far sooner. */
export async function ensureCrate(command, version, crate) {
  const folder = join(cache, `${command}-${version}`);
  addToPath(join(folder, "bin"));
  if (output(command, ["--version"])?.includes(version)) return;
  await step(`Compiling ${command}, once`, () =>
    run("cargo", ["install", "--quiet", ...crate, "--version", version, "--debug", "--root", folder]),
  );
}
