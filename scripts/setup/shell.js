import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { constants, homedir, setPriority } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Tools and downloads live outside the checkout, so that a new clone reuses them. */
export const cache =
  process.env.TESGUINO_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "tesguino");

/** A failure whose message says all that the user needs, so no stack is printed. */
export class SetupError extends Error {}

export const executable = (name) => (process.platform === "win32" ? `${name}.exe` : name);

export function addToPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/** What a command prints, or undefined if it is missing or fails. */
export function output(command, args) {
  const result = spawnSync(command, args, { cwd: root, encoding: "utf8", maxBuffer: 1e8 });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** Never through a shell, which would split paths at spaces and drop quotation marks. */
export function run(command, args, { inBackground, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new SetupError(`This failed: ${command} ${args.join(" ")}`));
    const child = spawn(command, args, { cwd: root, stdio: "inherit", ...options })
      .on("error", fail)
      .on("exit", (status) => (status === 0 ? resolve() : fail()));
    if (inBackground && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  });
}

/** An npm package's command. On Windows its usual launcher is a batch file, so Node is given the script itself. */
export function toolCommand(name, command = name) {
  const folder = join(root, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, bin[command] ?? bin);
}

export function runTool(name, command, args, options) {
  return run(process.execPath, [toolCommand(name, command), ...args], options);
}

/** npm tells the scripts that it starts where its own is. */
export function npmCommand(args) {
  const script = process.env.npm_execpath;
  return /npm-cli\.js$/.test(script ?? "") ? [process.execPath, [script, ...args]] : ["npm", args];
}

/** The first of these programs that is installed. */
export function onPath(names) {
  return process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, executable(name))))
    .find(existsSync);
}

/** Gives false unless this is root on Debian. Ubuntu's browser packages are only stubs for snaps. */
export async function installFromDebian(packages) {
  const isPossible =
    process.getuid?.() === 0 && output("apt-get", ["update"]) && output("apt-cache", ["show", packages[0]]);
  if (isPossible)
    await step(`Installing ${packages.join(", ")}`, () =>
      run("apt-get", ["install", "-y", "-qq", ...packages], {
        env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
        stdio: ["ignore", "ignore", "inherit"],
      }),
    );
  return Boolean(isPossible);
}

const STILL_WORKING_MS = 20_000;

/** Names a long piece of work as it starts, while it goes on, and when it ends. */
export async function step(name, work) {
  const started = Date.now();
  const seconds = () => Math.round((Date.now() - started) / 1000);
  console.log(`${name}…`);
  const reminder = setInterval(() => console.log(`${name}: ${seconds()} s so far`), STILL_WORKING_MS);
  try {
    const result = await work();
    console.log(`${name}: done in ${seconds()} s`);
    return result;
  } finally {
    clearInterval(reminder);
  }
}

export function digestOf(files) {
  return files.reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256")).digest("hex");
}

/** Does `work` unless `stamp` shows that it was last done from these same input files. */
export async function whenChanged(stamp, inputs, work) {
  const digest = digestOf(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}
