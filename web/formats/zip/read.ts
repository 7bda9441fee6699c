import { unzipSync } from "fflate";
import { Problem, serveArchives } from "../reader.ts";
import { checkSize } from "./unzip.ts";

serveArchives(async ({ bytes, room }) => {
  const zip = new Uint8Array(await bytes.arrayBuffer());
  checkSize(zip, room);
  // The first entry's lowest flag.
  if ((zip[6] ?? 0) & 1) throw new Problem("has a password. Unpack it first.");
  const entries = Object.entries(unzipSync(zip, { filter: ({ name }) => !name.endsWith("/") }));
  return entries.map(([name, content]) => ({ name, bytes: new Blob([content as BlobPart]) }));
});
