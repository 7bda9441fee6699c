import { createHash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cache, SetupError } from "./shell.js";

const NAME = "Xenova/all-MiniLM-L6-v2";
const CHECKSUMS = {
  "onnx/model.onnx": "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
  "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
  "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
};

/** The transformer that the tests run. The site does not include it. */
export const modelFolder = join(cache, "models", NAME);
export const [modelFile, smallModelFile, tokenizerFile] = Object.keys(CHECKSUMS).map((path) => join(modelFolder, path));

export async function ensureModel() {
  for (const [path, checksum] of Object.entries(CHECKSUMS).filter(([path]) => !existsSync(join(modelFolder, path)))) {
    const address = `https://huggingface.co/${NAME}/resolve/main/${path}`;
    const response = await fetch(address).catch(() => undefined);
    if (!response?.ok) throw new SetupError(`${address} did not download. Check the connection, and try again.`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (createHash("sha256").update(bytes).digest("hex") !== checksum)
      throw new SetupError(`${address} does not have the expected checksum.`);
    mkdirSync(dirname(join(modelFolder, path)), { recursive: true });
    writeFileSync(join(modelFolder, path), bytes);
  }
}
