import { Problem, serveArchives } from "../reader.ts";
import { unzip } from "./unzip.ts";

serveArchives(async ({ bytes, room }) => {
  const seen = new Set<string>();
  const isFirst = (name: string) => {
    if (seen.has(name)) throw new Problem(`has two files named “${name}”. Unpack it, and rename one.`);
    return Boolean(seen.add(name));
  };
  const files = Object.entries(await unzip(bytes, room, isFirst));
  return files.map(([name, content]) => ({ name, bytes: new Blob([content as BlobPart]) }));
});
