// Archives, marked-up text, sheets and Word files.
import { UTF8 } from "../../engine/decode/utf8.ts";
import { Problem, serveBatch } from "../../engine/worker/batch.ts";
import type { Format, Named } from "../formats.ts";
import { fromGzip, fromTar, fromZip, loosened } from "./archives.ts";
import { fromDocx, fromHtml, fromMarkdown } from "./prose.ts";
import { asCsv, fromCsv, fromJsonLines, fromXlsx } from "./sheets.ts";

/** All the archives of a batch share one allowance. */
let unpacked = 0;

serveBatch(async ({ name, bytes, format, room }: Named & { format: Format; room: number }) => {
  const prose = (text: string) => {
    if (!text.trim()) throw new Problem("has no text in it.");
    return [{ bytes: new Blob([text], UTF8) }];
  };
  const unpack = { zip: fromZip, gzip: fromGzip, tar: fromTar }[format as string];
  if (unpack) {
    const entries = await unpack({ name, bytes }, room - unpacked);
    unpacked += entries.reduce((sum, entry) => sum + entry.bytes.size, 0);
    if (entries.length === 0) throw new Problem("is empty.");
    return entries;
  }
  if (format === "html") return prose(fromHtml(await bytes.text()));
  if (format === "markdown") return prose(fromMarkdown(await bytes.text()));
  if (format === "csv") return [{ rows: fromCsv(await bytes.text(), name) }];
  if (format === "jsonl") return [{ rows: fromJsonLines(await bytes.text()) }];
  const buffer = await loosened(bytes, room);
  if (format === "docx") return prose(await fromDocx(buffer));
  const sheets = await fromXlsx(buffer);
  return sheets.map(({ sheet, rows }) => ({
    name: sheets.length > 1 ? `${name}: ${sheet}` : name,
    rows,
    bytes: new Blob([asCsv(rows)], UTF8),
  }));
});
