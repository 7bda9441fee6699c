// The entry point of every npm script. It uses only Node's own modules, since nothing else is installed yet.
import { resolve } from "node:path";
import { installPackages, requireNode } from "./setup/prerequisites.js";
import { root, SetupError } from "./setup/shell.js";

const [task, ...options] = process.argv.slice(2);
try {
  requireNode();
  // npm prepares a package when it is packed or installed from git, and also on an install in its own checkout.
  const isOwnInstall =
    /^(ci|install|uninstall)$/.test(process.env.npm_command) && resolve(process.env.INIT_CWD ?? root) === resolve(root);
  if (task === "prepare" && isOwnInstall) process.exit(0);
  await installPackages();
  const { tasks } = await import("./tasks.js");
  await tasks[task === "prepare" ? "build" : task](options);
} catch (error) {
  console.error(error instanceof SetupError ? `\n${error.message}` : error);
  process.exit(1);
}
