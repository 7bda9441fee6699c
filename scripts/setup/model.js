// The transformers that the tests run. The site does not include them.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cache, root, SetupError } from "./shell.js";

const pinned = JSON.parse(readFileSync(join(root, "web", "views", "contextual", "pinned.json"), "utf8"));

/** It holds each model under its name. */
export const modelsFolder = join(cache, "models");
export const [modelFolder, gptFolder] = [pinned.bert, pinned.gpt].map(({ name }) => join(modelsFolder, name));
export const [modelFile, smallModelFile, tokenizerFile] = Object.keys(pinned.bert.files).map((path) =>
  join(modelFolder, path),
);

async function download(address, checksum, file) {
  const response = await fetch(address).catch(() => undefined);
  const body = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (!body) throw new SetupError(`${address} did not download. Check the connection, and try again.`);
  const bytes = new Uint8Array(body);
  if (createHash("sha256").update(bytes).digest("hex") !== checksum)
    throw new SetupError(`${address} does not have the expected checksum.`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, bytes);
  renameSync(`${file}.${process.pid}`, file);
}

export async function ensureModels() {
  for (const { name, commit, files } of Object.values(pinned))
    for (const [path, { sha256 }] of Object.entries(files)) {
      const file = join(modelsFolder, name, path);
      if (!existsSync(file)) await download(`https://huggingface.co/${name}/resolve/${commit}/${path}`, sha256, file);
    }
}
