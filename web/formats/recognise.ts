import type { Clues, Format, Named } from "./format.ts";
import { FORMATS } from "./list.ts";
import { refusalOf } from "./refusals.ts";
import { text } from "./text/format.ts";
import { markedEncoding, UTF8 } from "./text/utf8.ts";
import { entriesIn, listingStart, TAIL_BYTES } from "./zip/listing.ts";

const HEAD_BYTES = 512;
const START_BYTES = 4096;
/** Enough for any document's parts. */
const LISTING_BYTES = 1 << 20;

const bytesOf = async (part: Blob) => new Uint8Array(await part.arrayBuffer());

async function namesIn(zip: Blob): Promise<string> {
  const start = listingStart(await bytesOf(zip.slice(-TAIL_BYTES)));
  const entries = entriesIn(await bytesOf(zip.slice(start, start + LISTING_BYTES)));
  return entries.map(({ name }) => name).join("\n");
}

export async function formatOf({ name, bytes }: Named): Promise<Format | { problem: string }> {
  if (bytes.type === UTF8.type) return text;
  const first = await bytesOf(bytes.slice(0, START_BYTES));
  const head = String.fromCharCode(...first.subarray(0, HEAD_BYTES));
  const clues: Clues = {
    ending: name.toLowerCase().match(/\.(\w+)$/)?.[1] ?? "",
    head,
    start: new TextDecoder(markedEncoding(first)).decode(first),
    // The reader of zips says what is wrong with a damaged one.
    zipListing: head.startsWith("PK") ? await namesIn(bytes).catch(() => "") : "",
  };
  const problem = refusalOf(clues);
  return problem ? { problem } : (FORMATS.find((format) => format.recognise(clues)) ?? text);
}
