import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { peerPython } from "../../scripts/setup/python.js";
import { root } from "../../scripts/setup/shell.js";

const python = peerPython();

/** Calls a function in a Python file under tests/, with JSON in and out. */
export async function callPython(file, name, parameters, env = {}) {
  const running = promisify(execFile)(
    python.command,
    [join(root, "tests", "peers", "call.py"), join(root, "tests", file), name],
    {
      env: { ...python.env, ...env },
      maxBuffer: 2 ** 30,
    },
  );
  running.child.stdin.end(JSON.stringify(parameters));
  return JSON.parse((await running).stdout);
}
