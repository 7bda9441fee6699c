import { unzipSync, zipSync } from "fflate";
import { tooLarge } from "../reader.ts";
import { unzipChecked } from "./checked.ts";

const MOST_ENTRIES = 100_000;

/** Refuses a zip by the sizes in its list, before anything is unpacked. */
export function checkSize(zip: Uint8Array, room: number): void {
  let size = 0;
  let count = 0;
  const filter = ({ originalSize }: { originalSize: number }) => {
    size += originalSize;
    if (size > room || ++count > MOST_ENTRIES) throw tooLarge();
    return false;
  };
  unzipSync(zip, { filter });
}

/** An Office file without its pictures or its compression. Its reader then meets no bomb, and starts no worker of its own. */
export async function loosened(file: Blob, room: number): Promise<ArrayBuffer> {
  const zip = new Uint8Array(await file.arrayBuffer());
  checkSize(zip, room);
  const parts = Object.entries(unzipChecked(zip)).map(([name, bytes]) => [
    name,
    /\.(xml|rels)$/.test(name) ? bytes : new Uint8Array(),
  ]);
  return zipSync(Object.fromEntries(parts), { level: 0 }).buffer as ArrayBuffer;
}
