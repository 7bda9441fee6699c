import { unzipSync, zipSync } from "fflate";
import { parseTar } from "nanotar";
import { Problem } from "../../engine/worker/batch.ts";
import type { Named } from "../formats.ts";

const MOST_ENTRIES = 100_000;
const tooLarge = () =>
  new Problem("unpacks to more than the limit of 1 GB or 100,000 files, or nests archives too deeply. Use part of it.");

/** Refuses a zip by the sizes in its list, before anything is unpacked. */
function checkSize(zip: Uint8Array, room: number): void {
  let [size, count] = [0, 0];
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
  const parts = Object.entries(unzipSync(zip)).map(([name, bytes]) => [
    name,
    /\.(xml|rels)$/.test(name) ? bytes : new Uint8Array(),
  ]);
  return zipSync(Object.fromEntries(parts), { level: 0 }).buffer as ArrayBuffer;
}

export async function fromZip({ bytes }: Named, room: number): Promise<Named[]> {
  const zip = new Uint8Array(await bytes.arrayBuffer());
  checkSize(zip, room);
  // The first entry's lowest flag.
  if ((zip[6] ?? 0) & 1) throw new Problem("has a password. Unpack it first.");
  const entries = Object.entries(unzipSync(zip, { filter: ({ name }) => !name.endsWith("/") }));
  return entries.map(([name, content]) => ({ name, bytes: new Blob([content as BlobPart]) }));
}

export async function fromGzip({ name, bytes }: Named, room: number): Promise<Named[]> {
  const reader = bytes.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks: BlobPart[] = [];
  for (let next = await reader.read(), size = 0; !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > room) throw tooLarge();
    chunks.push(next.value);
  }
  return [{ name: name.replace(/\.gz$/i, ""), bytes: new Blob(chunks) }];
}

export async function fromTar({ bytes }: Named, room: number): Promise<Named[]> {
  if (bytes.size > room) throw tooLarge();
  const files = parseTar(await bytes.arrayBuffer()).filter(({ type, data }) => type === "file" && data);
  return files.map(({ name, data }) => ({ name: name.replace(/^\.\//, ""), bytes: new Blob([data as BlobPart]) }));
}
