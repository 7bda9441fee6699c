import { runBatch } from "../batch.ts";
import { TesguinoError } from "../errors.ts";
import type { TextFile } from "../protocol.ts";
import { UTF8 } from "./utf8.ts";

/** The same files, with any bytes as UTF-8. */
export async function decodeFiles(files: TextFile[]): Promise<TextFile[]> {
  const raw = files.filter(({ text }) => typeof text !== "string" && text.type !== UTF8.type);
  const results = await runBatch<Blob>(
    "decode",
    raw.map(({ text }) => text),
  );
  const decoded = new Map(raw.map((file, at) => [file, results[at]]));
  return files.map((file) => {
    const { value = file.text, problem } = decoded.get(file) ?? {};
    if (problem) throw new TesguinoError("unreadable-file", `“${file.name}” ${problem}`);
    return { name: file.name, text: value };
  });
}

export async function asString(text: string | Blob): Promise<string> {
  return typeof text === "string" ? text : text.text();
}
