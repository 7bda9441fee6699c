import { Unreadable } from "../formats/rows/choices.ts";
import type { ErrorCode as EngineErrorCode } from "../generated/engine/engine.js";

/** The engine's codes, and those that only TypeScript raises. */
export type ErrorCode =
  | EngineErrorCode
  | "aborted"
  | "ambiguous"
  | "bad-attribute"
  | "bad-file"
  | "bad-lesson"
  | "bad-link"
  | "bad-source"
  | "bad-table"
  | "bad-view"
  | "blocked"
  | "closed"
  | "crashed"
  | "download-failed"
  | "internal"
  | "unreadable-file";

/** An error as plain data, which can cross from a worker. */
export interface Fault {
  code: ErrorCode;
  message: string;
}

/** Every failure has a stable `code`, and a message that names the cause and the remedy. */
export class TesguinoError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.name = code === "aborted" ? "AbortError" : "TesguinoError";
    this.code = code;
  }
}

export function aborted(): TesguinoError {
  return new TesguinoError("aborted", "The work was cancelled.");
}

export function crashed(cause: string): TesguinoError {
  const remedy = "It may have run out of memory: raise the minimum count, or narrow the window.";
  return new TesguinoError("crashed", `The engine stopped (${cause}), but your text is safe. ${remedy}`);
}

export function asTesguinoError(error: unknown): TesguinoError {
  if (error instanceof TesguinoError) return error;
  if (error instanceof Unreadable) return new TesguinoError(error.code, error.message);
  return new TesguinoError("internal", `Something went wrong: ${error instanceof Error ? error.message : error}`);
}

/** For the `catch` of an `import()`. */
export function notLoaded(error: unknown): never {
  throw new TesguinoError("missing-piece", error instanceof Error ? error.message : String(error));
}
