/** Marks a Blob that our own readers made, so that it is known to be sound UTF-8 and is not read twice. */
export const UTF8 = { type: "text/x-tesguino" };

/** UTF-8, unless a byte-order mark says UTF-16. */
export function markedEncoding([first, second]: Uint8Array): string {
  return first === 0xff && second === 0xfe ? "utf-16le" : first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}
