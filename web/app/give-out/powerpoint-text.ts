// Blocks of prose on a PowerPoint slide, in the largest type that fits their box. Lengths are in points.
import type PptxGenJS from "pptxgenjs";
import { forXml } from "../slide/escape.ts";
import { withLinearFormulas } from "./linear-formula.ts";
import type { Block, Paragraph, Run } from "./prose.ts";
import { COLOURS, FORMULA_SIZE, type Picture } from "./still.ts";

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

export type Formulas = Map<string, Picture | undefined>;

/** Paragraphs that follow each other share a text box. */
type Part = { paragraphs: Paragraph[] } | { rows: Run[][][] } | { picture: Picture };

const SMALLEST_TYPE = 8;
/** In ems. */
const SPACE = { line: 1.2, after: 0.45, indent: 1.2, cell: 0.3 };
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;

export const inInches = ({ x, y, w, h }: Box): Box => ({ x: x / 72, y: y / 72, w: w / 72, h: h / 72 });

const textOf = (runs: Run[]) => runs.map(({ text }) => text).join("");

/** An estimate, on the wide side, since the font is the reader's. */
function emsIn(text: string): number {
  return [...text].reduce((sum, letter) => sum + (letter >= "\u2e80" ? 1 : /[A-Z\dmw]/.test(letter) ? 0.7 : 0.49), 0);
}

function linesIn(runs: Run[], ems: number): number {
  const lines = textOf(withLinearFormulas(runs)).split("\n");
  return lines.reduce((sum, line) => sum + Math.max(1, Math.ceil(emsIn(line) / Math.max(1, ems))), 0);
}

export function largestType(most: number, fits: (size: number) => boolean): number {
  let size = most;
  while (size > SMALLEST_TYPE && !fits(size)) size--;
  return size;
}

export const heightOf = (runs: Run[], width: number, size: number): number =>
  linesIn(runs, width / size) * SPACE.line * size;

export function addPicture(slide: PptxGenJS.Slide, { png, alt }: Picture, box: Box): void {
  const base64 = btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(""));
  slide.addImage({ data: `image/png;base64,${base64}`, altText: forXml(alt), ...inInches(box) });
}

function textProps(runs: Run[], shared: PptxGenJS.TextPropsOptions): PptxGenJS.TextProps[] {
  let isAfterBreak = false;
  const props = withLinearFormulas(runs).flatMap((run) =>
    run.text.split("\n").flatMap((line, at) => {
      isAfterBreak ||= at > 0;
      const text = forXml(line).replaceAll("\r", "");
      if (!text) return [];
      const options: PptxGenJS.TextPropsOptions = {
        ...shared,
        bold: run.isBold,
        italic: run.isItalic,
        strike: run.isStruck && "sngStrike",
        subscript: run.shift === "sub",
        superscript: run.shift === "sup",
        softBreakBefore: isAfterBreak,
        ...(run.isCode && { fontFace: "Courier New" }),
        ...(run.href && { hyperlink: { url: forXml(run.href) } }),
      };
      isAfterBreak = false;
      return [{ text, options }];
    }),
  );
  return props.length > 0 ? props : [{ text: " ", options: { ...shared } }];
}

function paragraphProps({ runs, depth, marker }: Paragraph, size: number, before?: Paragraph[]): PptxGenJS.TextProps[] {
  const props = textProps(runs, { fontSize: size });
  const indent = SPACE.indent * size;
  // Every item of a numbered list names the number that the list starts at.
  const siblings = before?.slice(before.findLastIndex((other) => other.depth < depth) + 1) ?? [];
  const start = siblings
    .filter((other) => other.depth === depth && other.marker !== undefined)
    .reduceRight((first, other) => (other.marker === first - 1 ? first - 1 : first), Number(marker));
  const numbered = { type: "number", indent, numberStartAt: Math.min(Math.max(start, 1), 32767) } as const;
  Object.assign(props[0]?.options ?? {}, {
    bullet: marker !== undefined && (marker === "bullet" ? { indent } : numbered),
    indentLevel: Math.min(Math.max(0, depth - 1), 8),
    paraSpaceAfter: SPACE.after * size,
    rtlMode: RIGHT_TO_LEFT.test(textOf(runs)),
  });
  Object.assign(props.at(-1)?.options ?? {}, { breakLine: true });
  return props;
}

function partsOf(blocks: Block[], formulas: Formulas): Part[] {
  const parts: Part[] = [];
  for (const block of blocks) {
    const picture = block.kind === "formula" && formulas.get(block.latex);
    const last = parts.at(-1);
    if (picture) parts.push({ picture });
    else if (block.kind === "table") parts.push(block);
    else {
      const text: Paragraph =
        block.kind === "formula"
          ? { kind: "paragraph", runs: [{ text: block.latex, isFormula: true }], depth: 0 }
          : block;
      if (last && "paragraphs" in last) last.paragraphs.push(text);
      else parts.push({ paragraphs: [text] });
    }
  }
  return parts;
}

const scaleOf = (picture: Picture, width: number, size: number) => Math.min(size / FORMULA_SIZE, width / picture.width);

const rowHeight = (row: Run[][], width: number, size: number) =>
  Math.max(...row.map((cell) => heightOf(cell, width / row.length - size, size))) + 2 * SPACE.cell * size;

function partHeight(part: Part, width: number, size: number): number {
  const gap = SPACE.after * size;
  if ("picture" in part) return part.picture.height * scaleOf(part.picture, width, size) + gap;
  if ("rows" in part) return part.rows.reduce((sum, row) => sum + rowHeight(row, width, size), gap);
  return part.paragraphs.reduce(
    (sum, { runs, depth }) => sum + heightOf(runs, width - depth * SPACE.indent * size, size) + gap,
    0,
  );
}

/** Whether one text box can hold it all. */
export const isAllText = (blocks: Block[], formulas: Formulas): boolean =>
  partsOf(blocks, formulas).every((part) => "paragraphs" in part);

export function addProse(
  slide: PptxGenJS.Slide,
  blocks: Block[],
  { box, most, formulas, placeholder }: { box: Box; most: number; formulas: Formulas; placeholder?: string },
): void {
  const parts = partsOf(blocks, formulas);
  const size = largestType(
    most,
    (size) => parts.reduce((sum, part) => sum + partHeight(part, box.w, size), 0) <= box.h,
  );
  let { y } = box;
  for (const part of parts) {
    const h = partHeight(part, box.w, size);
    if ("picture" in part) {
      const scale = scaleOf(part.picture, box.w, size);
      const w = scale * part.picture.width;
      addPicture(slide, part.picture, { x: box.x + (box.w - w) / 2, y, w, h: scale * part.picture.height });
    } else if ("rows" in part) {
      const rows = part.rows.map((row) => row.map((cell) => ({ text: textProps(cell, { fontSize: size }) })));
      slide.addTable(rows, {
        ...inInches({ ...box, y, h: h - SPACE.after * size }),
        rowH: part.rows.map((row) => rowHeight(row, box.w, size) / 72),
        border: { type: "solid", pt: 1, color: COLOURS.line },
        valign: "middle",
      });
    } else {
      const text = part.paragraphs.flatMap((one, at, all) => paragraphProps(one, size, all.slice(0, at)));
      slide.addText(text, placeholder ? { placeholder } : { ...inInches({ ...box, y, h }), margin: 0, valign: "top" });
    }
    y += h;
  }
}
