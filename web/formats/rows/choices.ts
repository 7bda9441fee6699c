// What can be chosen about a file of rows, and what is said of how one was read.
import type { TestKind } from "../../generated/engine/engine.js";

export type Kind = "text" | "documents" | "counts" | "vectors" | TestKind;

/** Columns by their headings. Null means none, and undefined means a guess. */
export interface Columns {
  /** Of documents. */
  text?: string;
  label?: string | null;
  date?: string | null;
  /** Of counts or vectors. */
  word?: string;
  /** Of a test set, in order. A synonym question's answer comes second. */
  words?: string[];
  /** Several are averaged. */
  rating?: string | string[];
  section?: string | null;
  /** The same as `header` beside `columns`. */
  header?: boolean | number;
}

/** Whatever is left out is guessed. */
export interface Choices {
  kind?: Kind;
  /** Of a workbook, by name. Documents may come from several. */
  sheet?: string | string[];
  /** One character. A space stands for any blanks, and "" for a single column. */
  separator?: string;
  /** The header's row, counting from 1. False if there is none: the columns are then "column 1" and so on. */
  header?: boolean | number;
  encoding?: string;
  columns?: Columns;
}

/** Gives the same result again when passed as choices. */
export interface Reading extends Choices {
  name: string;
  kind: Kind;
}

/** Why rows cannot be read, in a whole sentence. */
export class Unreadable extends Error {
  readonly code: "bad-setting" | "bad-table" | "bad-test" | "bad-vectors" | "unreadable-file" | "too-large";

  constructor(code: Unreadable["code"], message: string) {
    super(message);
    this.code = code;
  }
}

/** “a”, “b” and “c”. */
export function listed(names: string[], most = 6, and = "and"): string {
  const shown = names.slice(0, most).map((name) => `“${name.length > 40 ? `${name.slice(0, 39)}…` : name}”`);
  const last = names.length > most ? `${names.length - most} more` : shown.pop();
  return shown.length > 0 ? `${shown.join(", ")} ${and} ${last}` : (last ?? "");
}
