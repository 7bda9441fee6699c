import { serveArchives, tooLarge } from "../reader.ts";

serveArchives(async ({ name, bytes, room }) => {
  const reader = bytes.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks: BlobPart[] = [];
  for (let next = await reader.read(), size = 0; !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > room) throw tooLarge();
    chunks.push(next.value);
  }
  return [{ name: name.replace(/\.gz$/i, ""), bytes: new Blob(chunks) }];
});
