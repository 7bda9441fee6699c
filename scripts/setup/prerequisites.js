import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { addToPath, output, root, run, SetupError, whenChanged } from "./shell.js";

export function requireNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new SetupError(
      `Tesgüino needs Node 20.19 or later, and this is ${process.version}. Get it from https://nodejs.org.`,
    );
  }
}

export async function installPackages() {
  await whenChanged(join(root, "node_modules", ".installed"), [join(root, "package-lock.json")], () =>
    run("npm", ["ci", "--include=dev"], { env: { ...process.env, INIT_CWD: root } }),
  );
}

/** The Python command that has pip. */
export function requirePip() {
  const python = ["python3", "python", "py"].find((command) => output(command, ["-m", "pip", "--version"]));
  if (python) return python;
  throw new SetupError(
    "Tesgüino needs Python's pip, to fetch sample texts. Get it from https://pip.pypa.io/en/stable/installation/, " +
      "or with: apt install python3-pip",
  );
}

/** Installs whatever rust-toolchain.toml asks for and rustup does not have yet. */
export async function requireRust() {
  if (!output("rustup", ["--version"])) addToPath(join(homedir(), ".cargo", "bin"));
  const toolchains = output("rustup", ["toolchain", "list"]);
  if (toolchains === undefined) {
    throw new SetupError("Tesgüino needs rustup, to compile its engine. Get it from https://rustup.rs.");
  }
  const channel = readFileSync(join(root, "rust-toolchain.toml"), "utf8").match(/channel = "(.+)"/)[1];
  if (!toolchains.includes(channel)) await run("rustup", ["toolchain", "install", channel, "--profile", "minimal"]);
  const installed = output("rustup", ["component", "list", "--installed", "--toolchain", channel]) ?? "";
  for (const [kind, name] of [
    ["target", "wasm32-unknown-unknown"],
    ["component", "clippy"],
    ["component", "rustfmt"],
  ]) {
    if (!installed.includes(name)) await run("rustup", [kind, "add", name, "--toolchain", channel]);
  }
}
