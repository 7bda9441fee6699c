/** Every failure has a stable `code`, and a message that names the cause and the remedy. */
export class TesguinoError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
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
  return new TesguinoError("internal", `Something went wrong: ${error instanceof Error ? error.message : error}`);
}

/** For the `catch` of an `import()`. */
export function notLoaded(error: unknown, preface = ""): never {
  throw new TesguinoError("missing-piece", preface + (error instanceof Error ? error.message : error));
}
