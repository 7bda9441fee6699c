// Writes pictures as the pages of a PDF. Unseen text lies over each, as on a scan, to be searched, selected and read out.

import {
  asString,
  type Chunk,
  hex,
  imageStream,
  leftToRight,
  numbers,
  type Pixels,
  pdfObjects,
  stream,
  toUnicode,
} from "../picture/pdf-objects.ts";
import type { Place } from "../picture/svg.ts";
import { asAddress } from "../slide/escape.ts";
import type { Still } from "./still.ts";

export interface Line extends Place {
  text: string;
  href?: string;
}

export interface Page extends Pick<Still, "slide" | "title" | "link"> {
  image: Pixels;
  lines: Line[];
}

/** In pixels, of which a point is four thirds. */
const PAGE = { width: 1280, height: 720, scale: 0.75 };
const LINK = { x: 1110, y: 702, width: 150, height: 16, size: 13 };
/** The unseen text borrows the codes of Helvetica's printable letters, with as many copies of the font as it needs. */
const CODES = { first: 33, count: 94 };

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

function annotation({ x, y, width, height }: Place, href: string): string {
  const corners = [x, PAGE.height - y - height, x + width, PAGE.height - y].map((length) => PAGE.scale * length);
  const address = asAddress(href).replace(/[()]/g, "\\$&");
  return `<< /Type /Annot /Subtype /Link /Rect [${numbers(...corners)}] /Border [0 0 0] /A << /S /URI /URI (${address}) >> >>`;
}

/** The parts of the file. Each string is ASCII. */
export function pdfOf(title: string, pages: Page[]): Chunk[] {
  const { add, fill, finish } = pdfObjects();
  const [tree, fonts, outline] = [add(), add(), add()];
  const alphabet = new Map<string, number>();

  const kids = pages.map(({ image, lines, link }) => {
    const picture = add(...imageStream(image));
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
    const meanings = add(
      ...stream("", toUnicode([...alphabet.keys()].slice(from, from + CODES.count), CODES.first, 2)),
    );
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
  return finish(root, title);
}
