import type { Result } from "../batch.ts";
import { whyFilesAreBlocked } from "./blocked.ts";

/** A cause that a reader can name. Any other error means that the file is damaged. */
export class Problem extends Error {}

function problemOf(error: unknown): string {
  if (error instanceof Problem) return error.message;
  if (error instanceof DOMException && /^Not(Found|Readable)/.test(error.name))
    return "could not be read. It may be a folder, or it may have moved.";
  return "is damaged, or is not what its name says. Save it again.";
}

/** The worker's side of `runBatch`. */
export function serveBatch<Input>(read: (input: Input) => Promise<unknown>): void {
  globalThis.onmessage = async ({ data }: MessageEvent<Input[]>) => {
    for (const input of data) {
      const result: Result<unknown> = await read(input).then(
        (value) => ({ value }),
        async (error) => ({ problem: (await whyFilesAreBlocked()) ?? problemOf(error) }),
      );
      postMessage(result, { transfer: result.value instanceof Uint8Array ? [result.value.buffer] : [] });
    }
  };
}
