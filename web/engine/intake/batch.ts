// Files are read by workers of their own, which then end and give their memory back.
import type { ReaderInput } from "../../formats/format.ts";
import type { Result } from "../../formats/reader.ts";
import { aborted } from "../errors.ts";
import { spawn } from "../host.ts";
import type { JobOptions } from "../protocol.ts";

/** Gives each input to one worker that runs `script`. */
export async function runBatch(
  script: string,
  inputs: ReaderInput[],
  { signal, onProgress }: JobOptions = {},
): Promise<Result[]> {
  if (signal?.aborted) throw aborted();
  const results: Result[] = [];
  let end = () => {};
  return new Promise<Result[]>((resolve, reject) => {
    const message = (result: unknown) => {
      // pdf.js, finding itself in a worker, announces itself.
      if (!["found", "problem"].some((key) => key in (result as object))) return;
      results.push(result as Result);
      onProgress?.({ task: "open", done: results.length, total: inputs.length });
      if (results.length === inputs.length) resolve(results);
    };
    const worker = spawn(script, { message, error: reject });
    const cancel = () => reject(aborted());
    signal?.addEventListener("abort", cancel);
    end = () => {
      signal?.removeEventListener("abort", cancel);
      worker.terminate();
    };
    worker.post(inputs);
  }).finally(() => end());
}
