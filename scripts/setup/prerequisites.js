import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { addToPath, npmCommand, output, root, run, SetupError, step, whenChanged } from "./shell.js";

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
    step("Installing npm packages", () =>
      run(...npmCommand(["ci", "--include=dev", "--no-audit", "--no-fund"]), {
        env: { ...process.env, INIT_CWD: root },
      }),
    ),
  );
}

export const NEEDS_PIP =
  "needs Python’s pip. Get it from https://pip.pypa.io/en/stable/installation/, or with: apt install python3-pip";

/** The Python command that has pip, if there is one. */
export function findPip() {
  return ["python3", "python", "py"].find((command) => output(command, ["-m", "pip", "--version"]));
}

export function requirePip() {
  const python = findPip();
  if (python) return python;
  throw new SetupError(`This ${NEEDS_PIP}`);
}

/** Installs the toolchain of rust-toolchain.toml, its WebAssembly target and `components`, if rustup lacks them. */
export async function requireRust(components = []) {
  if (!output("rustup", ["--version"])) addToPath(join(homedir(), ".cargo", "bin"));
  const toolchains = output("rustup", ["toolchain", "list"]);
  if (toolchains === undefined) {
    throw new SetupError("Tesgüino needs rustup, to compile its engine. Get it from https://rustup.rs.");
  }
  const channel = readFileSync(join(root, "rust-toolchain.toml"), "utf8").match(/channel = "(.+)"/)[1];
  if (!toolchains.includes(channel)) await run("rustup", ["toolchain", "install", channel, "--profile", "minimal"]);
  const installed = output("rustup", ["component", "list", "--installed", "--toolchain", channel]) ?? "";
  const wanted = [["target", "wasm32-unknown-unknown"], ...components.map((name) => ["component", name])];
  for (const [kind, name] of wanted) {
    if (!installed.includes(name)) await run("rustup", [kind, "add", name, "--toolchain", channel]);
  }
}
