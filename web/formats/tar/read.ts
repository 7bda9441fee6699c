import { unpackTar } from "modern-tar";
import { MOST_FILES, serveArchives, tooLarge } from "../reader.ts";

serveArchives(async ({ bytes, room }) => {
  if (bytes.size > room) throw tooLarge();
  let count = 0;
  const filter = ({ type }: { type?: string }) => {
    if (++count > MOST_FILES) throw tooLarge();
    return type === "file";
  };
  // Not every writer adds the two empty blocks that should end it.
  const ended = new Blob([bytes, new Uint8Array(1024)]);
  const files = await unpackTar(await ended.arrayBuffer(), { strict: true, filter });
  return files.map(({ header, data = "" }) => ({
    name: header.name.replace(/^\.\//, ""),
    bytes: new Blob([data as BlobPart]),
  }));
});
