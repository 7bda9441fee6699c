// The transformers from Hugging Face, each at one commit and with its checksums.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Kind, ModelFiles } from "../../engine/encoder/encoder.ts";
import { TesguinoError } from "../../engine/errors.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import pinned from "./pinned.json";

export const NAMES: Record<Kind, string> = { bert: pinned.bert.name, gpt: pinned.gpt.name };

interface Pinned {
  address: string;
  bytes: number;
  sha256: string;
}

function offered<K extends Kind>(kind: K, paths: Record<string, keyof (typeof pinned)[K]["files"] & string>) {
  const { name, commit, files: all } = pinned[kind];
  const files = Object.entries(paths).map(([role, path]): [string, Pinned] => [
    role,
    { ...all[path as keyof typeof all], address: `https://huggingface.co/${name}/resolve/${commit}/${path}` },
  ]);
  const bytes = files.reduce((sum, [, file]) => sum + file.bytes, 0);
  return { kind, name, files, bytes, megabytes: Math.round(bytes / 1e6) };
}

/** The small file rounds its numbers as it runs, which moves a vector about as much as a minor word does. */
export const DOWNLOADS = {
  exact: offered("bert", { tokenizer: "tokenizer.json", model: "onnx/model.onnx" }),
  small: offered("bert", { tokenizer: "tokenizer.json", model: "onnx/model_quantized.onnx" }),
  gpt: offered("gpt", { config: "config.json", tokenizer: "tokenizer.json", model: "model.safetensors" }),
};

/** Checked as it arrives. The browser's own digests need all of a file in memory, and a page that is on https. */
async function fetchFile(file: Pinned, signal: AbortSignal | undefined, count: (bytes: number) => void): Promise<Blob> {
  const response = await fetch(file.address, { signal, credentials: "omit", referrerPolicy: "no-referrer" }).catch(
    () => {
      throw new Error("there was no connection");
    },
  );
  if (!response.ok) throw new Error(`it answered ${response.status}`);
  const hash = sha256.create();
  let size = 0;
  const checking = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      hash.update(chunk);
      size += chunk.length;
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body?.pipeThrough(checking)).blob().catch(() => undefined);
  const share = `${Math.floor((100 * size) / file.bytes)}%`;
  if (!blob) throw new Error(`it stopped at ${share}, for lack of a connection or of disk space`);
  if (size < file.bytes) throw new Error(`what came was cut short, at ${share}`);
  if (bytesToHex(hash.digest()) !== file.sha256) throw new Error("what came does not have the right checksum");
  return blob;
}

export async function download(
  { files, bytes: total }: (typeof DOWNLOADS)[keyof typeof DOWNLOADS],
  { signal, onProgress }: JobOptions,
): Promise<ModelFiles<Blob>> {
  let done = 0;
  const count = (bytes: number) => {
    done = Math.min(total, done + bytes);
    onProgress?.({ task: "download", done, total });
  };
  try {
    const fetched = [];
    for (const [role, file] of files) fetched.push([role, await fetchFile(file, signal, count)]);
    return Object.fromEntries(fetched);
  } catch (error) {
    if (signal?.aborted) throw new TesguinoError("aborted", "The download was cancelled.");
    throw new TesguinoError(
      "download-failed",
      `The model did not download from huggingface.co: ${(error as Error).message}. Try again, or use a folder.`,
    );
  }
}
