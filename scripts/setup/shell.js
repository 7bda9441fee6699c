import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Tools and downloads live outside the checkout, so that a new clone reuses them. */
export const cache =
  process.env.TESGUINO_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "tesguino");

/** A failure whose message says all that the user needs, so no stack is printed. */
export class SetupError extends Error {}

export function addToPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}
addToPath(join(root, "node_modules", ".bin"));

// On Windows, npm and its tools are batch files.
const needsShell = (command) => process.platform === "win32" && !/[\\/]/.test(command);

/** What a command prints, or undefined if it is missing or fails. */
export function output(command, args) {
  const result = spawnSync(command, args, { cwd: root, encoding: "utf8", shell: needsShell(command) });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

export function run(command, args, options = {}) {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new SetupError(`This failed: ${command} ${args.join(" ")}`));
    spawn(command, args, { cwd: root, stdio: "inherit", shell: needsShell(command), ...options })
      .on("error", fail)
      .on("exit", (status) => (status === 0 ? resolve() : fail()));
  });
}

/** The first of these programs that is installed. */
export function onPath(names) {
  return process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
}

/** Gives false unless this is root on Debian. Ubuntu's browser packages are only stubs for snaps. */
export async function installFromDebian(packages) {
  const isPossible =
    process.getuid?.() === 0 && output("apt-get", ["update"]) && output("apt-cache", ["show", packages[0]]);
  if (isPossible)
    await run("apt-get", ["install", "-y", "-qq", ...packages], {
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  return Boolean(isPossible);
}

/** Does `work` unless `stamp` shows that it was last done from these same input files. */
export async function whenChanged(stamp, inputs, work) {
  const digest = inputs.reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256")).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}
