// What the page and the transformer's worker say to each other.

import type { Fault } from "../errors.ts";

export interface Call {
  id: number;
  method: "open" | "tokens" | "attention" | "nextWords" | "occurrences" | "cosineWithout" | "likeness";
  given: unknown[];
}

export interface Outcome {
  id: number;
  value?: unknown;
  fault?: Fault;
}

/** The worker asks for one part of a file at a time, so that a model's file is never whole in memory. */
export interface Read {
  read: [name: string, start: number, end: number];
}

/** Without bytes, the file could not be read. */
export interface Part {
  part: Uint8Array | undefined;
}

export const stopped = (cause: string): Fault => ({
  code: "crashed",
  message: `The model stopped (${cause}). It may have run out of memory: close other tabs, or try a smaller one.`,
});
