// What kind of file something is: by its first bytes, and then by its name.
import { UTF8 } from "../engine/decode/utf8.ts";
import { firstLines } from "../engine/vector-files.ts";

export type Format = "text" | "markdown" | "html" | "csv" | "jsonl" | "xlsx" | "docx" | "pdf" | "zip" | "gzip" | "tar";

export interface Named {
  name: string;
  bytes: Blob;
}

const BY_ENDING: Record<string, Format> = {
  md: "markdown",
  markdown: "markdown",
  html: "html",
  htm: "html",
  xhtml: "html",
  csv: "csv",
  tsv: "csv",
  jsonl: "jsonl",
  ndjson: "jsonl",
  json: "jsonl",
};
const UNREADABLE: [RegExp, string][] = [
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp|II\*\0)/s, "is a picture or a recording, not plain text."],
  [/^\xd0\xcf.\xe0/, "is in an old Office format, or has a password. Save it as .docx or .xlsx."],
  [/^\{\\rtf/, "is in Rich Text Format. Save it as .docx or as plain text."],
  [/^(\xfd7zXZ|BZh[1-9]1AY|7z\xbc\xaf|Rar!\W)/, "is packed in a format other than zip or gzip. Unpack it first."],
  [/^PK.{28}mimetype/s, "is an OpenDocument or EPUB file. Save it as .docx, .xlsx or plain text."],
];

export async function formatOf({ name, bytes }: Named): Promise<Format | { problem: string }> {
  if (bytes.type === UTF8.type) return "text";
  const latin = async (part: Blob) => String.fromCharCode(...new Uint8Array(await part.arrayBuffer()));
  const head = await latin(bytes.slice(0, 512));
  const problem = UNREADABLE.find(([mark]) => mark.test(head))?.[1];
  if (problem) return { problem };
  if (head.startsWith("%PDF-")) return "pdf";
  if (head.startsWith("\x1f\x8b")) return "gzip";
  if (head.startsWith("ustar", 257) && head.includes("\0")) return "tar";
  if (["PK\x03\x04", "PK\x05\x06"].some((mark) => head.startsWith(mark))) {
    // A zip lists its contents at its end.
    const contents = await latin(bytes.slice(-60_000));
    if (contents.includes("ppt/presentation.xml")) return { problem: "is a slide deck. Save it as a PDF." };
    return /word\/document\d*\.xml/.test(contents) ? "docx" : contents.includes("xl/workbook.xml") ? "xlsx" : "zip";
  }
  const ending = name.toLowerCase().match(/\.(\w+)$/)?.[1] ?? "";
  return Object.hasOwn(BY_ENDING, ending)
    ? (BY_ENDING[ending] as Format)
    : !ending && /^\W*<(!doctype )?html/i.test(head)
      ? "html"
      : "text";
}

/** Whether these are word vectors, whatever they are called. Counts have neither signs nor so many decimals. */
export async function areVectors(files: Named[]): Promise<boolean> {
  const [first = [], second] = await Promise.all(
    files.slice(0, 3).map(({ bytes }) => firstLines(bytes).catch(() => [])),
  );
  const number = String.raw`-?\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?`;
  const isLearned = (line: string) => /-\d|\d[.,]\d{4}/.test(line);
  const endsInNumbers = (line: string) => new RegExp(`(?:[\\s;,]+${number}){2}[\\s;,]*$`).test(line.slice(-200));
  if (files.length === 2)
    return [first, second ?? []].some(
      (lines) => lines.length > 0 && lines.every((line) => isLearned(line) && !/[a-df-z]/i.test(line)),
    );
  if (files.length !== 1) return false;
  const [top = "", ...rest] = first;
  const isBinary = rest.join("").includes("\ufffd");
  if (/^\s*\d+ \d+\s*$/.test(top)) return isBinary || (rest.length > 0 && rest.every((line) => /\d\s*$/.test(line)));
  const isMostlyNumbers = (line: string) => endsInNumbers(line) && (line.match(/\p{L}{2,}/gu)?.length ?? 0) < 3;
  return (
    /\.(vec|w2v)(\.gz)?$/i.test(files[0]?.name ?? "") ||
    (rest.length > 0 &&
      rest.every(isMostlyNumbers) &&
      first.some(isLearned) &&
      (isMostlyNumbers(top) || rest.some((line) => /[\s,;]-\d*[.,]\d/.test(line))))
  );
}
