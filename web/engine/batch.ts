// Files are read by workers of their own, which then end and give their memory back.
import type { Options } from "./client.ts";
import { aborted } from "./errors.ts";
import { loadPiece, spawn } from "./host.ts";

/** A problem is the end of a sentence that begins with the file's name. */
export type Result<T> = { value: T; problem?: undefined } | { value?: undefined; problem: string };

/** Gives each input to the worker in a piece. */
export async function runBatch<T>(
  piece: string,
  inputs: unknown[],
  { signal, onProgress }: Options = {},
): Promise<Result<T>[]> {
  if (inputs.length === 0) return [];
  const { script } = await loadPiece<{ script: string }>(piece);
  if (signal?.aborted) throw aborted();
  const results: Result<T>[] = [];
  let end = () => {};
  return new Promise<Result<T>[]>((resolve, reject) => {
    const message = (result: unknown) => {
      // pdf.js, finding itself in a worker, announces itself.
      if (!["value", "problem"].some((key) => key in (result as object))) return;
      results.push(result as Result<T>);
      onProgress?.({ task: "open", done: results.length, total: inputs.length });
      if (results.length === inputs.length) resolve(results);
    };
    const [worker, cancel] = [spawn(script, { message, error: reject }), () => reject(aborted())];
    signal?.addEventListener("abort", cancel);
    end = () => {
      signal?.removeEventListener("abort", cancel);
      worker.terminate();
    };
    worker.post(inputs);
  }).finally(() => end());
}
