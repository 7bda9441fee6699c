// Writes pictures as the pages of a PDF. Unseen text lies over each, as on a scan, to be searched, selected and read out.
import { asAddress } from "../slide/escape.ts";
import type { Place } from "../slide/svg.ts";
import type { Still } from "./still.ts";

export interface Line extends Place {
  text: string;
  href?: string;
}

export interface Page extends Pick<Still, "slide" | "title" | "link"> {
  /** Rows of red, green and blue bytes, in zlib's format. */
  image: { width: number; height: number; deflated: Uint8Array<ArrayBuffer> };
  lines: Line[];
}

type Chunk = string | Uint8Array<ArrayBuffer>;

/** In pixels, of which a point is four thirds. */
const PAGE = { width: 1280, height: 720, scale: 0.75 };
const LINK = { x: 1110, y: 702, width: 150, height: 16, size: 13 };
/** The unseen text borrows the codes of Helvetica's printable letters, with as many copies of the font as it needs. */
const CODES = { first: 33, count: 94 };

const hex = (code: number, digits: number) => code.toString(16).padStart(digits, "0");
const utf16 = (text: string) => Array.from({ length: text.length }, (_, at) => hex(text.charCodeAt(at), 4)).join("");
const asString = (text: string) => `<feff${utf16(text)}>`;
const numbers = (...values: number[]) => values.map((value) => value.toFixed(2)).join(" ");

function stream(entries: string, content: Chunk): Chunk[] {
  return [`<< ${entries} /Length ${content.length} >>\nstream\n`, content, "\nendstream"];
}

/** Readers expect letters in the order that they stand on the page. */
function leftToRight(text: string): string[] {
  const rightToLeft = /[\p{sc=Arabic}\p{sc=Hebrew}]([\p{scx=Arabic}\p{scx=Hebrew} ]*[\p{sc=Arabic}\p{sc=Hebrew}])?/gu;
  return [...text.replace(/\s+/g, " ").replace(rightToLeft, (run) => [...run].reverse().join(""))];
}

function unseen({ text, x, y, width, height }: Line, alphabet: Map<string, number>): string {
  const letters = leftToRight(text);
  if (!text.trim() || width <= 0 || height <= 0) return "";
  const size = height / 1.15;
  let font = -1;
  const shown = letters.map((letter) => {
    const index = alphabet.get(letter) ?? alphabet.size;
    alphabet.set(letter, index);
    const wanted = Math.floor(index / CODES.count);
    const change = wanted === font ? "" : `/U${wanted} 1 Tf `;
    font = wanted;
    return `${change}<${hex(CODES.first + (index % CODES.count), 2)}> Tj`;
  });
  // Every letter is half an em wide, and the line is stretched to its place.
  const matrix = numbers((2 * width) / letters.length, 0, 0, size, x, PAGE.height - y - 0.8 * height);
  return `${matrix} Tm ${shown.join(" ").replaceAll("> Tj <", "")}\n`;
}

function toUnicode(letters: string[]): string {
  const pairs = letters.map((letter, at) => `<${hex(CODES.first + at, 2)}> <${utf16(letter)}>`);
  return `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def /CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <00> <ff> endcodespacerange
${letters.length} beginbfchar\n${pairs.join("\n")}\nendbfchar
endcmap CMapName currentdict /CMap defineresource pop end end`;
}

function annotation({ x, y, width, height }: Place, href: string): string {
  const corners = [x, PAGE.height - y - height, x + width, PAGE.height - y].map((length) => PAGE.scale * length);
  const address = asAddress(href).replace(/[()]/g, "\\$&");
  return `<< /Type /Annot /Subtype /Link /Rect [${numbers(...corners)}] /Border [0 0 0] /A << /S /URI /URI (${address}) >> >>`;
}

/** The parts of the file. Each string is ASCII. */
export function pdfOf(title: string, pages: Page[]): Chunk[] {
  const objects: Chunk[][] = [];
  const add = (...chunks: Chunk[]) => `${objects.push(chunks)} 0 R`;
  const fill = (reference: string, content: string) => objects[Number.parseInt(reference, 10) - 1]?.push(content);
  const [tree, fonts, outline] = [add(), add(), add()];
  const alphabet = new Map<string, number>();

  const kids = pages.map(({ image, lines, link }) => {
    const format = `/Width ${image.width} /Height ${image.height} /ColorSpace /DeviceRGB /BitsPerComponent 8`;
    const picture = add(...stream(`/Type /XObject /Subtype /Image ${format} /Filter /FlateDecode`, image.deflated));
    const label = `/Label ${LINK.size} Tf ${LINK.x} ${PAGE.height - LINK.y - LINK.size} Td (${link?.label.replace("’", "\\222")}) Tj`;
    const content = [
      `${numbers(PAGE.scale, 0, 0, PAGE.scale, 0, 0)} cm q ${PAGE.width} 0 0 ${PAGE.height} 0 0 cm /Picture Do Q`,
      link ? `BT 0.26 0.4 0.77 rg ${label} ET` : "",
      `BT 3 Tr\n${lines.map((line) => unseen(line, alphabet)).join("")}ET`,
    ];
    const links = [...lines, { ...LINK, ...link }].flatMap((one) => (one.href ? [add(annotation(one, one.href))] : []));
    return add(`<< /Type /Page /Parent ${tree} /Resources << /Font ${fonts} /XObject << /Picture ${picture} >> >>
/MediaBox [0 0 ${PAGE.scale * PAGE.width} ${PAGE.scale * PAGE.height}] /Annots [${links.join(" ")}]
/Contents ${add(...stream("", content.join("\n")))} >>`);
  });
  fill(tree, `<< /Type /Pages /Kids [${kids.join(" ")}] /Count ${kids.length} >>`);

  const helvetica = "/Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding";
  const widths = `/FirstChar ${CODES.first} /LastChar ${CODES.first + CODES.count - 1} /Widths [${"500 ".repeat(CODES.count)}]`;
  const named = [`/Label ${add(`<< ${helvetica} >>`)}`];
  for (let from = 0; from < alphabet.size; from += CODES.count) {
    const meanings = add(...stream("", toUnicode([...alphabet.keys()].slice(from, from + CODES.count))));
    named.push(`/U${from / CODES.count} ${add(`<< ${helvetica} ${widths} /ToUnicode ${meanings} >>`)}`);
  }
  fill(fonts, `<< ${named.join(" ")} >>`);

  const marks = pages.flatMap(({ slide, title }, at) =>
    slide === pages[at - 1]?.slide ? [] : [{ title: title || `Slide ${slide + 1}`, page: kids[at], reference: add() }],
  );
  for (const [at, { title, page, reference }] of marks.entries()) {
    const [before, after] = [marks[at - 1], marks[at + 1]];
    const neighbours = `${before ? `/Prev ${before.reference}` : ""} ${after ? `/Next ${after.reference}` : ""}`;
    fill(reference, `<< /Title ${asString(title)} /Parent ${outline} /Dest [${page} /Fit] ${neighbours} >>`);
  }
  fill(outline, `<< /First ${marks[0]?.reference} /Last ${marks.at(-1)?.reference} /Count ${marks.length} >>`);
  const root = add(`<< /Type /Catalog /Pages ${tree} /Outlines ${outline} /PageLayout /SinglePage >>`);
  return withIndex(objects, `/Root ${root} /Info ${add(`<< /Title ${asString(title)} >>`)}`);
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
