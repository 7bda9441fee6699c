// The worker's side of reading files.
import { whyFilesAreBlocked } from "./blocked.ts";
import type { Found, Named, ReaderInput } from "./format.ts";
import { UTF8 } from "./text/utf8.ts";

/** A problem is the end of a sentence that begins with the file's name. */
export type Result = { found: Found[]; problem?: undefined } | { found?: undefined; problem: string };

/** A cause that a reader can name. Any other error means that the file is damaged. */
export class Problem extends Error {}

export const tooLarge = (): Problem =>
  new Problem("unpacks to more than the limit of 1 GB or 100,000 files, or nests archives too deeply. Use part of it.");

export function asProse(text: string): Found[] {
  if (!text.trim()) throw new Problem("has no text in it.");
  return [{ bytes: new Blob([text], UTF8) }];
}

function problemOf(error: unknown): string {
  if (error instanceof Problem) return error.message;
  if (error instanceof DOMException && /^Not(Found|Readable)/.test(error.name))
    return "could not be read. It may be a folder, or it may have moved.";
  return "is damaged, or is not what its name says. Save it again.";
}

/** Answers a batch of files with a result for each. */
export function serveReader(read: (input: ReaderInput) => Promise<Found[]>): void {
  globalThis.onmessage = async ({ data }: MessageEvent<ReaderInput[]>) => {
    for (const input of data) {
      const result: Result = await read(input).then(
        (found) => ({ found }),
        async (error) => ({ problem: (await whyFilesAreBlocked()) ?? problemOf(error) }),
      );
      postMessage(result, { transfer: [] });
    }
  };
}

/** The same, for archives. All those of a batch share one allowance. */
export function serveArchives(unpack: (input: ReaderInput) => Promise<Named[]>): void {
  let unpacked = 0;
  serveReader(async (input) => {
    const files = await unpack({ ...input, room: input.room - unpacked });
    if (files.length === 0) throw new Problem("is empty.");
    unpacked += files.reduce((sum, { bytes }) => sum + bytes.size, 0);
    return files;
  });
}
