import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cache, root, SetupError } from "./shell.js";

const pinned = readFileSync(join(root, "web", "views", "contextual", "pinned.json"), "utf8");
const { name: NAME, commit: COMMIT, sha256: CHECKSUMS } = JSON.parse(pinned);

/** The transformer that the tests run. The site does not include it. */
export const modelFolder = join(cache, "models", NAME);
export const [modelFile, smallModelFile, tokenizerFile] = Object.keys(CHECKSUMS).map((path) => join(modelFolder, path));

export async function ensureModel() {
  for (const [path, checksum] of Object.entries(CHECKSUMS).filter(([path]) => !existsSync(join(modelFolder, path)))) {
    const address = `https://huggingface.co/${NAME}/resolve/${COMMIT}/${path}`;
    const response = await fetch(address).catch(() => undefined);
    if (!response?.ok) throw new SetupError(`${address} did not download. Check the connection, and try again.`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (createHash("sha256").update(bytes).digest("hex") !== checksum)
      throw new SetupError(`${address} does not have the expected checksum.`);
    mkdirSync(dirname(join(modelFolder, path)), { recursive: true });
    writeFileSync(join(modelFolder, path), bytes);
  }
}
