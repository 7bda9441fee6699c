import type { Format, Named } from "./format.ts";
import { FORMATS } from "./list.ts";
import { text } from "./text/format.ts";
import { UTF8 } from "./text/utf8.ts";

const ZIP_MARKS = ["PK\x03\x04", "PK\x05\x06"];
const UNREADABLE: [RegExp, string][] = [
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp|II\*\0)/s, "is a picture or a recording, not plain text."],
  [/^\xd0\xcf.\xe0/, "is in an old Office format, or has a password. Save it as .docx or .xlsx."],
  [/^\{\\rtf/, "is in Rich Text Format. Save it as .docx or as plain text."],
  [/^(\xfd7zXZ|BZh[1-9]1AY|7z\xbc\xaf|Rar!\W)/, "is packed in a format other than zip or gzip. Unpack it first."],
  [/^PK.{28}mimetype/s, "is an OpenDocument or EPUB file. Save it as .docx, .xlsx or plain text."],
];

const asLatin1 = async (part: Blob) => String.fromCharCode(...new Uint8Array(await part.arrayBuffer()));

export async function formatOf({ name, bytes }: Named): Promise<Format | { problem: string }> {
  if (bytes.type === UTF8.type) return text;
  const head = await asLatin1(bytes.slice(0, 512));
  const problem = UNREADABLE.find(([mark]) => mark.test(head))?.[1];
  if (problem) return { problem };
  const zipListing = ZIP_MARKS.some((mark) => head.startsWith(mark)) ? await asLatin1(bytes.slice(-60_000)) : "";
  if (zipListing.includes("ppt/presentation.xml")) return { problem: "is a slide deck. Save it as a PDF." };
  const ending = name.toLowerCase().match(/\.(\w+)$/)?.[1] ?? "";
  return FORMATS.find((format) => format.recognise({ ending, head, zipListing })) ?? text;
}
