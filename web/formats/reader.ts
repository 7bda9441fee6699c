// The worker's side of reading files.
import { whyFilesAreBlocked } from "./blocked.ts";
import type { Found, Named, ReaderInput } from "./format.ts";
import { UTF8 } from "./text/utf8.ts";

/** A problem is the end of a sentence that begins with the file's name. */
export type Result =
  | { found: Found[]; problem?: undefined; wantsTables?: undefined }
  | { found?: undefined; problem: string; wantsTables?: boolean };

export type Fields = { [name in "title" | "author" | "date"]?: string };

export const MOST_FILES = 100_000;
const LONGEST_FIELD = 300;

/** A cause that a reader can name. Any other error means that the file is damaged. */
export class Problem extends Error {}

/** Asks to be run again with the format's `tables`. Its message stands if they do not load. */
export class TablesWanted extends Problem {}

export const tooLarge = (): Problem =>
  new Problem("unpacks to more than the limit of 1 GB or 100,000 files, or nests archives too deeply. Use part of it.");

/** The documents of one file, without the empty ones. */
export function asDocuments(documents: { name?: string; text: string; fields?: Fields }[]): Found[] {
  const written = documents.filter(({ text }) => /\S/.test(text));
  if (written.length === 0) throw new Problem("has no text in it.");
  return written.map(({ text, fields = {}, ...named }) => {
    const tidied = Object.entries(fields).map(([name, value = ""]) => [
      name,
      value.replace(/\s+/g, " ").trim().slice(0, LONGEST_FIELD),
    ]);
    return { ...named, bytes: new Blob([text], UTF8), fields: Object.fromEntries(tidied.filter(([, value]) => value)) };
  });
}

export const asProse = (text: string, fields?: Fields): Found[] => asDocuments([{ text, fields }]);

function problemOf(error: unknown): string {
  if (error instanceof Problem) return error.message;
  if (error instanceof DOMException && /^Not(Found|Readable)/.test(error.name))
    return "could not be read. It may be a folder, or it may have moved.";
  if (/call stack|too much recursion/i.test(String(error))) return "nests its parts too deeply. Save it as plain text.";
  return "is damaged, or is not what its name says. Save it again.";
}

/** Answers a batch of files with a result for each. */
export function serveReader(read: (input: ReaderInput) => Promise<Found[]>): void {
  globalThis.onmessage = async ({ data }: MessageEvent<ReaderInput[]>) => {
    for (const input of data) {
      const result: Result = await read(input).then(
        (found) => ({ found }),
        async (error) => ({
          problem: (await whyFilesAreBlocked()) ?? problemOf(error),
          wantsTables: error instanceof TablesWanted,
        }),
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
