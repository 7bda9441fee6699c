// The transformer from Hugging Face, at one commit and with its checksums.
import { TesguinoError } from "../../engine/errors.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import pinned from "./pinned.json";

export const NAME = pinned.name;
/** The small file rounds its numbers as it runs, which moves a vector about as much as a minor word does. */
export const DOWNLOADS = {
  exact: { path: "onnx/model.onnx", megabytes: 91 },
  small: { path: "onnx/model_quantized.onnx", megabytes: 24 },
} as const;

export type Files = Record<"model" | "tokenizer", Blob>;

/** By way of `fetch`, since a page on plain http has no `crypto.subtle`. */
async function hasChecksum(file: Blob, sha256: string): Promise<boolean> {
  const bytes = sha256.replace(/../g, (pair) => String.fromCharCode(Number.parseInt(pair, 16)));
  const address = URL.createObjectURL(file);
  const response = await fetch(address, { integrity: `sha256-${btoa(bytes)}` }).catch(() => undefined);
  URL.revokeObjectURL(address);
  return response !== undefined;
}

export async function download(
  { path, megabytes }: (typeof DOWNLOADS)[keyof typeof DOWNLOADS],
  { signal, onProgress }: JobOptions,
): Promise<Files> {
  let done = 0;
  const counting = () =>
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        done += chunk.length;
        onProgress?.({ task: "download", done, total: Math.max(done, megabytes * 1e6) });
        stream.enqueue(chunk);
      },
    });
  const fetchFile = async (path: keyof typeof pinned.sha256) => {
    const response = await fetch(`https://huggingface.co/${NAME}/resolve/${pinned.commit}/${path}`, {
      signal,
      credentials: "omit",
      referrerPolicy: "no-referrer",
    });
    if (!response.ok) throw new Error(`it answered ${response.status}`);
    const file = await new Response(response.body?.pipeThrough(counting())).blob();
    if (!(await hasChecksum(file, pinned.sha256[path]))) throw new Error("what came was cut short or changed");
    return file;
  };
  try {
    const [model, tokenizer] = await Promise.all([fetchFile(path), fetchFile("tokenizer.json")]);
    return { model, tokenizer };
  } catch (error) {
    if (signal?.aborted) throw new TesguinoError("aborted", "The download was cancelled.");
    const cause = error instanceof TypeError ? "there was no connection" : (error as Error).message;
    throw new TesguinoError(
      "download-failed",
      `The model did not download from huggingface.co: ${cause}. Try again, or use a folder.`,
    );
  }
}
