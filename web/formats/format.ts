// What a file format says about itself. Its reader is a worker of its own, loaded when such a file turns up.
import type { Grid } from "./rows/grid.ts";
import type { Decoding } from "./text/encodings.ts";

export interface Named {
  name: string;
  bytes: Blob;
}

/** What a file can be told by. */
export interface Clues {
  /** In lower case, without its dot. */
  ending: string;
  /** Its first bytes, as Latin-1 characters. */
  head: string;
  /** Its first lines, as text. */
  start: string;
  /** The names in a zip, one on each line. Empty for any other file. */
  zipListing: string;
}

export interface Format {
  id: string;
  /** An archive holds more files. Text is decoded to UTF-8 before its reader sees it. */
  kind: "archive" | "binary" | "text";
  recognise(clues: Clues): boolean;
  /** The script of a worker that calls `serveReader`. Plain text needs none. */
  reader?(): Promise<{ default: string }>;
  /** What is too large to come with the reader. It is loaded if the reader throws `TablesWanted`. */
  tables?(): Promise<{ default: string }>;
}

/** What a user can choose about how files are read. */
export interface ReaderChoices {
  /** In place of the decoder's guess. */
  encoding?: string;
  /** The column of a CoNLL-U file that is the text. Forms, unless chosen. */
  conllu?: "forms" | "lemmas";
}

export interface ReaderInput extends Named, ReaderChoices {
  /** How many bytes it may still unpack to. */
  room: number;
  /** The format's `tables`, with the first file of a batch that asked for them. */
  tables?: string;
}

/** One file of an archive, or one text or sheet of a document. What is left out stays as the file had it. */
export interface Found extends Partial<Named> {
  grid?: Grid;
  /** Its name in a workbook. */
  sheet?: string;
  /** From the decoder. */
  decoding?: Decoding;
  /** What a document says of itself: its title, author and date. */
  fields?: Record<string, string>;
}
