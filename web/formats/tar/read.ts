import { parseTar } from "nanotar";
import { serveArchives, tooLarge } from "../reader.ts";

serveArchives(async ({ bytes, room }) => {
  if (bytes.size > room) throw tooLarge();
  const files = parseTar(await bytes.arrayBuffer()).filter(({ type, data }) => type === "file" && data);
  return files.map(({ name, data }) => ({ name: name.replace(/^\.\//, ""), bytes: new Blob([data as BlobPart]) }));
});
