import { join } from "node:path";
import { requirePip } from "./prerequisites.js";
import { cache, output, root, run, step, whenChanged } from "./shell.js";

const requirements = join(root, "tests", "peers", "requirements.txt");

/** The Python command and environment in which NumPy, SciPy, scikit-learn and gensim can be imported. */
export function peerPython() {
  const command = requirePip();
  const folder = join(cache, `peers-${output(command, ["--version"]).replace(/\W+/g, "-")}`);
  return { command, folder, env: { ...process.env, PYTHONPATH: folder, PYTHONUTF8: "1" } };
}

export async function ensurePeers() {
  const { command, folder } = peerPython();
  await whenChanged(join(folder, ".installed"), [requirements], () =>
    step("Installing NumPy, gensim and the other peers", () =>
      run(command, ["-m", "pip", "install", "--quiet", "--upgrade", "--target", folder, "-r", requirements]),
    ),
  );
}
