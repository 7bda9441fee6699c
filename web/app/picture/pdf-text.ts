// An SVG's text as a PDF's. The browser has shaped and placed it, and the embedded fonts are made of what it drew.
import crc32 from "crc-32";
import { RIGHT_TO_LEFT_MARK } from "./lettering.ts";
import { type Face, type Glyph, glyphOf, UNITS_PER_EM } from "./outlines.ts";
import { type Add, hex, leftToRight, numbers, packedStream, toUnicode } from "./pdf-objects.ts";
import { boundsOf, trueTypeOf } from "./truetype.ts";

/** Letters that look the same whatever stands beside them. In other scripts a whole word is one glyph. */
const UNJOINED = /^[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Common}]/u;
/** A glyph can be 32 ems wide. */
const MOST_JOINED = 32;
const NO_GLYPH: Glyph = { contours: [], advance: 0 };

interface Font {
  name: string;
  /** By their text, in the order of their codes, which start at 1. */
  glyphs: Map<string, Glyph & { code: number }>;
}

function unitsOf(text: string): { text: string; index: number }[] {
  if (text.startsWith(RIGHT_TO_LEFT_MARK) && text.length <= MOST_JOINED) return [{ text, index: 0 }];
  const units: { text: string; index: number }[] = [];
  for (const { segment, index } of new Intl.Segmenter().segment(text)) {
    const last = units.at(-1);
    const joins = last && last.text.length < MOST_JOINED && !UNJOINED.test(last.text) && !UNJOINED.test(segment);
    if (joins) last.text += segment;
    else units.push({ text: segment, index });
  }
  return units;
}

/** Its text nodes, with only the spaces that are drawn, so that a letter's index is the one that SVG counts. */
export function runsOf(line: SVGTextElement): { node: Text; start: number }[] {
  const nodesIn = (node: Node): Text[] => (node instanceof Text ? [node] : [...node.childNodes].flatMap(nodesIn));
  const nodes = nodesIn(line);
  let before = "";
  return nodes.map((node, at) => {
    const isLast = nodes.slice(at + 1).every(({ data }) => /^ *$/.test(data));
    if (/(^| )$/.test(before)) node.data = node.data.replace(/^ /, "");
    if (isLast) node.data = node.data.replace(/ $/, "");
    before += node.data;
    return { node, start: before.length - node.length };
  });
}

export class Lettering {
  readonly #fonts = new Map<string, Font>();

  #fontOf(face: Face): Font {
    const key = JSON.stringify(face);
    const font = this.#fonts.get(key) ?? { name: `F${this.#fonts.size}`, glyphs: new Map() };
    this.#fonts.set(key, font);
    return font;
  }

  /** The operators that show one run of a line, in the line's own coordinates. */
  show(line: SVGTextElement, node: Text, start: number): string {
    if (!node.data || start + node.length > line.getNumberOfChars()) return "";
    const style = getComputedStyle(node.parentElement as Element);
    const face = { family: style.fontFamily, weight: style.fontWeight, style: style.fontStyle };
    const size = Number.parseFloat(style.fontSize);
    const { name, glyphs } = this.#fontOf(face);
    const placed = unitsOf(node.data).map(({ text, index }) => {
      const glyph = glyphs.get(text) ?? { ...glyphOf(text, face), code: glyphs.size + 1 };
      glyphs.set(text, glyph);
      const boxes = Array.from({ length: text.length }, (_, at) => line.getExtentOfChar(start + index + at));
      const left = Math.min(...boxes.map(({ x }) => x));
      return { glyph, left, right: Math.max(...boxes.map(({ x, width }) => x + width)) };
    });
    placed.sort((a, b) => a.left - b.left);
    const origin = placed[0]?.left ?? 0;
    let pen = 0;
    const shown = placed.map(({ glyph, left }) => {
      const back = pen - Math.round(((left - origin) / size) * UNITS_PER_EM);
      pen += glyph.advance - back;
      return `${back || ""}<${hex(glyph.code, 4)}>`;
    });
    const baseline = line.getStartPositionOfChar(start).y;
    const text = `BT /${name} ${numbers(size)} Tf 1 0 0 -1 ${numbers(origin, baseline)} Tm [${shown.join("")}] TJ ET`;
    const length = Math.max(...placed.map(({ right }) => right)) - origin;
    const rule = (above: number) => ` ${numbers(origin, baseline - above * size, length, size / 14)} re f`;
    const decoration = style.textDecorationLine;
    return text + (/underline/.test(decoration) ? rule(-0.12) : "") + (/through/.test(decoration) ? rule(0.3) : "");
  }

  /** Adds the fonts to a file, and gives the entries of the page's dictionary of them. */
  embed(add: Add): string {
    return [...this.#fonts.values()].map((font) => `/${font.name} ${embedded(font, add)}`).join(" ");
  }
}

function embedded({ glyphs }: Font, add: Add): string {
  const all = [NO_GLYPH, ...glyphs.values()];
  const file = trueTypeOf(all);
  // Programs that gather figures into a paper take fonts with one name for one font.
  const digits = (crc32.buf(file) >>> 0).toString(26).padStart(7, "0").slice(1);
  const name = `/${[...digits].map((digit) => String.fromCharCode(65 + Number.parseInt(digit, 26))).join("")}+Figure`;
  const descriptor = add(`<< /Type /FontDescriptor /FontName ${name} /Flags 4 /FontBBox [${numbers(...boundsOf(all))}]
/ItalicAngle 0 /Ascent 900 /Descent -210 /CapHeight 720 /StemV 80
/FontFile2 ${add(...packedStream(`/Length1 ${file.length}`, file))} >>`);
  const outlines = add(`<< /Type /Font /Subtype /CIDFontType2 /BaseFont ${name} /FontDescriptor ${descriptor}
/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> /CIDToGIDMap /Identity
/W [0 [${all.map(({ advance }) => advance).join(" ")}]] >>`);
  const meanings = [...glyphs.keys()].map((text) => leftToRight(text.replaceAll(RIGHT_TO_LEFT_MARK, "")).join(""));
  return add(`<< /Type /Font /Subtype /Type0 /BaseFont ${name} /Encoding /Identity-H /DescendantFonts [${outlines}]
/ToUnicode ${add(...packedStream("", toUnicode(meanings, 1, 4)))} >>`);
}
