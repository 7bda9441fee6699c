// The entry point of every npm script. It uses only Node's own modules, since nothing else is installed yet.
import { installPackages, requireNode } from "./setup/prerequisites.js";
import { SetupError } from "./setup/shell.js";

const [task, ...options] = process.argv.slice(2);
try {
  requireNode();
  await installPackages();
  const { tasks } = await import("./tasks.js");
  await tasks[task](options);
} catch (error) {
  console.error(error instanceof SetupError ? `\n${error.message}` : error);
  process.exit(1);
}
