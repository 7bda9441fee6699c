import { decoder } from "../../formats/text/format.ts";
import { UTF8 } from "../../formats/text/utf8.ts";
import { notLoaded, TesguinoError } from "../errors.ts";
import type { TextFile } from "../protocol.ts";
import { runBatch } from "./batch.ts";

/** The same files, with any bytes as UTF-8. */
export async function decodeFiles(files: TextFile[]): Promise<TextFile[]> {
  const raw = files.filter(({ text }) => typeof text !== "string" && text.type !== UTF8.type);
  if (raw.length === 0) return files;
  const { default: script } = await decoder().catch(notLoaded);
  const inputs = raw.map(({ name, text }) => ({ name, bytes: text as Blob, room: 0 }));
  const results = await runBatch(script, inputs);
  const decoded = new Map(raw.map((file, at) => [file, results[at]]));
  return files.map((file) => {
    const { found, problem } = decoded.get(file) ?? {};
    if (problem) throw new TesguinoError("unreadable-file", `“${file.name}” ${problem}`);
    return { ...file, text: found?.[0]?.bytes ?? file.text };
  });
}

export async function asString(text: string | Blob): Promise<string> {
  return typeof text === "string" ? text : text.text();
}
