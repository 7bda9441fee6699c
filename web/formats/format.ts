// What a file format says about itself. Its reader is a worker of its own, loaded when such a file turns up.
import type { Decoding } from "./text/encodings.ts";

export interface Named {
  name: string;
  bytes: Blob;
}

/** What a file can be told by. Bytes are given as Latin-1 characters. */
export interface Clues {
  /** In lower case, without its dot. */
  ending: string;
  head: string;
  /** The end of a zip, where it lists its contents. Empty for any other file. */
  zipListing: string;
}

export interface Format {
  id: string;
  /** An archive holds more files. Text is decoded to UTF-8 before its reader sees it. */
  kind: "archive" | "binary" | "text";
  recognise(clues: Clues): boolean;
  /** The script of a worker that calls `serveReader`. Plain text needs none. */
  reader?(): Promise<{ default: string }>;
}

export interface ReaderInput extends Named {
  /** How many bytes it may still unpack to. */
  room: number;
  /** For the decoder: the user's choice, in place of a guess. */
  encoding?: string;
}

/** One file of an archive, or one text or sheet of a document. What is left out stays as the file had it. */
export interface Found extends Partial<Named> {
  rows?: string[][];
  /** From the decoder. */
  decoding?: Decoding;
  /** What a document says of itself: its title, author and date. */
  fields?: Record<string, string>;
}
