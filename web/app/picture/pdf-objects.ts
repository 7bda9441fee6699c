// What every PDF is made of: numbered objects, streams, and the tables that say what its text means.
import { zlibSync } from "fflate";

/** A part of a file. Each string is ASCII. */
export type Chunk = string | Uint8Array<ArrayBuffer>;

/** Rows of red, green and blue bytes, in zlib's format. */
export interface Pixels {
  width: number;
  height: number;
  deflated: Uint8Array<ArrayBuffer>;
}

const MOST_PAIRS_IN_A_BLOCK = 100;

export const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, "0");
const utf16 = (text: string) => Array.from({ length: text.length }, (_, at) => hex(text.charCodeAt(at), 4)).join("");
export const asString = (text: string): string => `<feff${utf16(text)}>`;
export const numbers = (...values: number[]): string => values.map((value) => Number(value.toFixed(3))).join(" ");

export function stream(entries: string, content: Chunk): Chunk[] {
  return [`<< ${entries} /Length ${content.length} >>\nstream\n`, content, "\nendstream"];
}

export function packedStream(entries: string, content: Chunk): Chunk[] {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return stream(`${entries} /Filter /FlateDecode`, zlibSync(bytes, { level: 3 }) as Uint8Array<ArrayBuffer>);
}

export async function pixelsOf(canvas: OffscreenCanvas): Promise<Pixels> {
  const { width, height } = canvas;
  const { data } = (canvas.getContext("2d") as OffscreenCanvasRenderingContext2D).getImageData(0, 0, width, height);
  const rgb = new Uint8Array(3 * width * height);
  for (let at = 0; at < rgb.length; at++) rgb[at] = data[at + Math.floor(at / 3)] as number;
  const packed = new Blob([rgb]).stream().pipeThrough(new CompressionStream("deflate"));
  return { width, height, deflated: new Uint8Array(await new Response(packed).arrayBuffer()) };
}

export function imageStream({ width, height, deflated }: Pixels): Chunk[] {
  const format = `/Width ${width} /Height ${height} /ColorSpace /DeviceRGB /BitsPerComponent 8`;
  return stream(`/Type /XObject /Subtype /Image ${format} /Filter /FlateDecode`, deflated);
}

/** Readers expect letters in the order that they stand on the page. */
export function leftToRight(text: string): string[] {
  const rightToLeft = /[\p{sc=Arabic}\p{sc=Hebrew}]([\p{scx=Arabic}\p{scx=Hebrew} ]*[\p{sc=Arabic}\p{sc=Hebrew}])?/gu;
  return [...text.replace(/\s+/g, " ").replace(rightToLeft, (run) => [...run].reverse().join(""))];
}

/** What a font's codes stand for, from `first` on. A code has this many hexadecimal `digits`. */
export function toUnicode(meanings: string[], first: number, digits: number): string {
  const pairs = meanings.map((meaning, at) => `<${hex(first + at, digits)}> <${utf16(meaning)}>`);
  let blocks = "";
  for (let from = 0; from < pairs.length; from += MOST_PAIRS_IN_A_BLOCK) {
    const block = pairs.slice(from, from + MOST_PAIRS_IN_A_BLOCK);
    blocks += `${block.length} beginbfchar\n${block.join("\n")}\nendbfchar\n`;
  }
  return `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def /CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <${"0".repeat(digits)}> <${"f".repeat(digits)}> endcodespacerange
${blocks}endcmap CMapName currentdict /CMap defineresource pop end end`;
}

/** Adds an object to a file, and gives a reference to it. */
export type Add = (...chunks: Chunk[]) => string;

/** An object that others must refer to first is added empty, and filled later. */
export function pdfObjects() {
  const objects: Chunk[][] = [];
  const add: Add = (...chunks) => `${objects.push(chunks)} 0 R`;
  const fill = (reference: string, content: string) => objects[Number.parseInt(reference, 10) - 1]?.push(content);
  const finish = (root: string, title: string) =>
    withIndex(objects, `/Root ${root} /Info ${add(`<< /Title ${asString(title)} >>`)}`);
  return { add, fill, finish };
}

/** Numbers the objects, and ends them with the table of where each begins. */
function withIndex(objects: Chunk[][], trailer: string): Chunk[] {
  // The high bytes tell programs that it is not a text file.
  const chunks: Chunk[] = ["%PDF-1.4\n%", new Uint8Array([226, 227, 207, 211, 10])];
  const lengthOf = (some: Chunk[]) => some.reduce((sum, { length }) => sum + length, 0);
  let offset = lengthOf(chunks);
  const index = objects.map((object, at) => {
    const whole = [`${at + 1} 0 obj\n`, ...object, "\nendobj\n"];
    const entry = `${String(offset).padStart(10, "0")} 00000 n \n`;
    chunks.push(...whole);
    offset += lengthOf(whole);
    return entry;
  });
  const size = objects.length + 1;
  const table = `xref\n0 ${size}\n0000000000 65535 f \n${index.join("")}`;
  return [...chunks, `${table}trailer\n<< /Size ${size} ${trailer} >>\nstartxref\n${offset}\n%%EOF\n`];
}
