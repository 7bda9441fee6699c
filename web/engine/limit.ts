/** About 105 million words of English. With its tokens and counts, that fills most of WebAssembly's 4 GB. */
export const MOST_TEXT_BYTES = 650_000_000;

/** Follows the name of what is too large. */
export const overTheLimit = (bytes: number): string =>
  `is ${Math.round(bytes / 1e6)} MB, and the limit is ${MOST_TEXT_BYTES / 1e6} MB.`;
