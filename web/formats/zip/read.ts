import { Problem, serveArchives } from "../reader.ts";
import { unzipChecked } from "./checked.ts";
import { checkSize } from "./unzip.ts";

serveArchives(async ({ bytes, room }) => {
  const zip = new Uint8Array(await bytes.arrayBuffer());
  checkSize(zip, room);
  // The first entry's lowest flag.
  if ((zip[6] ?? 0) & 1) throw new Problem("has a password. Unpack it first.");
  const entries = Object.entries(unzipChecked(zip, ({ name }) => !name.endsWith("/")));
  return entries.map(([name, content]) => ({ name, bytes: new Blob([content as BlobPart]) }));
});
