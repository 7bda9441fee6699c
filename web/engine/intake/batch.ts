// Files are read by workers of their own, which then end and give their memory back.
import type { Format, ReaderInput } from "../../formats/format.ts";
import type { Result } from "../../formats/reader.ts";
import { aborted } from "../errors.ts";
import { spawn } from "../host.ts";
import type { JobOptions } from "../protocol.ts";

const READER_MISSING = "needs a reader that did not load. Check the connection, and open it again.";

/** Loads a format's reader, and its tables if a file turns out to need them, and gives a result for each input. */
export async function runReader(
  { reader, tables }: Pick<Format, "reader" | "tables">,
  inputs: ReaderInput[],
  job: JobOptions,
): Promise<Result[]> {
  const script = (await reader?.().catch(() => undefined))?.default;
  if (!script) return inputs.map(() => ({ problem: READER_MISSING }));
  const results = await runBatch(script, inputs, job);
  const [first, ...others] = inputs.filter((_, at) => results[at]?.wantsTables);
  const loaded = first && (await tables?.().catch(() => undefined));
  if (!first || !loaded) return results;
  const again = (await runBatch(script, [{ ...first, tables: loaded.default }, ...others], job)).values();
  return results.map((result) => (result.wantsTables && again.next().value) || result);
}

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
