import { type Unzipped, unzipSync, zipSync } from "fflate";
import { MOST_FILES, Problem, tooLarge } from "../reader.ts";
import { markedEncoding } from "../text/utf8.ts";
import { unzipChecked } from "./checked.ts";
import { entriesOf } from "./listing.ts";

const [STORED, DEFLATED] = [0, 8];
const MEDIA = /\.(png|jpe?g|gif|tiff?|emf|wmf|webp|mp[34]|m4a|[ot]tf|woff2?)$/i;

/** A zip's files. What is wrong with it by its list of contents is refused before anything is unpacked. */
export async function unzip(file: Blob, room: number, isWanted = (_name: string) => true): Promise<Unzipped> {
  const zip = new Uint8Array(await file.arrayBuffer());
  const entries = entriesOf(zip);
  if (entries.some(({ hasPassword }) => hasPassword)) throw new Problem("has a password. Unpack it first.");
  let size = 0;
  unzipSync(zip, {
    filter({ originalSize, compression }) {
      size += originalSize;
      if (size > room || entries.length > MOST_FILES) throw tooLarge();
      if (compression === STORED || compression === DEFLATED) return false;
      throw new Problem("is packed by a method other than the usual Deflate. Unpack it first.");
    },
  });
  return unzipChecked(zip, ({ name }) => !name.endsWith("/") && isWanted(name));
}

/** Gives a way to read the parts of a zipped document. One that is missing is damage, unless it has a default. */
export async function textParts(file: Blob, room: number): Promise<(name: string, otherwise?: string) => string> {
  const parts = new Map(Object.entries(await unzip(file, room, (name) => !MEDIA.test(name))));
  return (name, otherwise) => {
    const bytes = parts.get(name);
    if (bytes) return new TextDecoder(markedEncoding(bytes)).decode(bytes);
    if (otherwise === undefined) throw new Error(`${name} is missing`);
    return otherwise;
  };
}

/** An Office file without its pictures or its compression. Its reader then meets no bomb, and starts no worker of its own. */
export async function loosened(file: Blob, room: number): Promise<ArrayBuffer> {
  const parts = Object.entries(await unzip(file, room)).map(([name, bytes]) => [
    name,
    /\.(xml|rels)$/.test(name) ? bytes : new Uint8Array(),
  ]);
  return zipSync(Object.fromEntries(parts), { level: 0 }).buffer as ArrayBuffer;
}
