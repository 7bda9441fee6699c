// A picture's text. Each line is one element, so that its words cannot collide when another font is substituted.
import { forHtml } from "../slide/escape.ts";
import { type Place, portableFonts, portableWeight, tag } from "./svg.ts";

/** A word, where the browser has put it. */
export interface Piece {
  word: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  anchor: "start" | "middle" | "end";
  font: Record<string, string | undefined>;
  /** It reads downwards, and its place is given as seen with the head on one side. */
  isTurned?: boolean;
}

/** A line may break after a hyphen or a dash, and at any Chinese or Japanese character. */
const WORD = /[\u2e80-\u9fff]|[^\s\u2e80-\u9fff\-–—]+[-–—]*|[-–—]+/g;
const UPRIGHT = /^[\u2e80-\u9fff]/;
const ANCHORS: Record<string, Piece["anchor"]> = { center: "middle", right: "end", end: "end" };
/** In ems. */
const GAP = { leastSpace: 0.12, mostSpace: 0.45, ellipsis: 0.8 };

function fontOf(style: CSSStyleDeclaration): Piece["font"] {
  const isPlain = style.textDecorationLine === "none" || style.textDecorationStyle === "dotted";
  return {
    fill: style.color,
    "font-family": portableFonts(style.fontFamily),
    "font-size": style.fontSize,
    "font-weight": portableWeight(style.fontWeight),
    "font-style": style.fontStyle === "normal" ? undefined : style.fontStyle,
    style: style.fontVariantNumeric === "normal" ? undefined : `font-variant-numeric: ${style.fontVariantNumeric}`,
    "text-decoration": isPlain ? undefined : style.textDecorationLine,
  };
}

export const RIGHT_TO_LEFT_MARK = "\u200f";

/** Taken out of a line that runs to the left, a word's brackets and stops must still face and fall that way. */
function inDirection(word: string, direction: string): string {
  const needsMarks = direction === "rtl" && /[\p{P}\p{S}]/u.test(word) && !/[\p{sc=Latn}\d]/u.test(word);
  return needsMarks ? RIGHT_TO_LEFT_MARK + word + RIGHT_TO_LEFT_MARK : word;
}

const turned = ({ x, y, width, height }: Place) => new DOMRect(y, -x - width, height, width);
const turnedBack = ({ x, y, width, height }: Place) => new DOMRect(-y - height, x, height, width);

/** The words of `node` that can be seen. One that runs past the right edge ends in an ellipsis. */
export function piecesOf(
  node: Text,
  style: CSSStyleDeclaration,
  room: DOMRect,
  place: (box: DOMRect) => Place,
): Piece[] {
  const isVertical = style.writingMode.startsWith("vertical");
  const visible = isVertical ? turned(room) : room;
  const size = Number.parseFloat(style.fontSize);
  const look = { size, anchor: ANCHORS[style.textAlign] ?? "start", font: fontOf(style) };
  const range = document.createRange();
  const measure = (start: number, text: string) => {
    range.setStart(node, start);
    range.setEnd(node, start + text.length);
    const box = range.getBoundingClientRect();
    return isVertical ? turned(box) : box;
  };
  const pieces: Piece[] = [];
  const add = (word: string, start: number): void => {
    const box = measure(start, word);
    const letters = [...word];
    if (range.getClientRects().length > 1 && letters.length > 1 && box.height > 2 * size) {
      // A word that is wider than its box has been broken across lines.
      for (const [at, letter] of letters.entries()) add(letter, start + letters.slice(0, at).join("").length);
      return;
    }
    const slack = 0.3 * size;
    if (box.width === 0 || box.top < visible.top - slack || box.bottom > visible.bottom + slack) return;
    if (box.left < visible.left - slack || box.left > visible.right) return;
    const isCut = box.right > visible.right + 1;
    while (isCut && letters.length > 0 && measure(start, letters.join("")).right > visible.right - GAP.ellipsis * size)
      letters.pop();
    if (letters.length === 0 && visible.right - Math.max(box.left, visible.left) < GAP.ellipsis * size) return;
    const kept = isCut ? measure(start, letters.join("")) : box;
    if (isCut) kept.width += GAP.ellipsis * size;
    const placed = place(isVertical ? turnedBack(kept) : kept);
    const isTurned = isVertical && !UPRIGHT.test(word);
    const { x, y, width, height } = isTurned ? turned(placed) : placed;
    const spare = isVertical && !isTurned ? (width - size) / 2 : 0;
    const ends = { left: x + spare, right: x + width - spare };
    const shown = inDirection(letters.join("") + (isCut ? "…" : ""), style.direction);
    pieces.push({ ...look, ...ends, word: shown, baseline: y + height / 2 + 0.35 * size, isTurned });
  };
  for (const { 0: word, index } of node.data.matchAll(WORD)) {
    if (measure(index, word).top > visible.bottom) break;
    add(word, index);
  }
  return pieces;
}

function follows(last: Piece, next: Piece): boolean {
  const gap = (next.left - last.right) / next.size;
  return Math.abs(next.baseline - last.baseline) < 0.15 * next.size && gap > -0.1 && gap < GAP.mostSpace;
}

const emphasis = (font: Piece["font"]) => Number(font["font-weight"]) + (font["text-decoration"] ? 1000 : 0);

function line(pieces: Piece[]): string {
  const { left, baseline, font, isTurned, anchor: first } = pieces[0] as Piece;
  // A button centres its own text, which says nothing of the line around it.
  const anchor = pieces.every((piece) => piece.anchor === first) ? first : "start";
  const { right } = pieces.at(-1) as Piece;
  const spans: { font: Piece["font"]; text: string }[] = [];
  for (const [at, piece] of pieces.entries()) {
    const isSpaced = piece.left - (pieces[at - 1]?.right ?? piece.left) > GAP.leastSpace * piece.size;
    const last = spans.at(-1);
    const isSame = JSON.stringify(last?.font) === JSON.stringify(piece.font);
    const span = last && isSame ? last : { font: piece.font, text: "" };
    // A space between two looks belongs to the plainer, so that it is neither underlined nor narrowed.
    if (isSpaced) (last && emphasis(last.font) < emphasis(piece.font) ? last : span).text += " ";
    span.text += forHtml(piece.word);
    if (span !== last) spans.push(span);
  }
  const x = { start: left, middle: (left + right) / 2, end: right }[anchor];
  const placed = {
    x,
    y: baseline,
    "text-anchor": anchor,
    textLength: right - left,
    lengthAdjust: "spacingAndGlyphs",
    transform: isTurned ? "rotate(90)" : undefined,
  };
  if (spans.length === 1) return tag("text", { ...placed, ...font }, spans[0]?.text);
  const content = spans.map((span) => tag("tspan", span.font, span.text)).join("");
  return tag("text", { ...placed, "xml:space": "preserve" }, content);
}

/** Joins neighbouring words into lines. Markup between them passes through, and ends a line. */
export function asLines(marks: (string | Piece)[]): string {
  const groups: (string | Piece[])[] = [];
  for (const mark of marks) {
    const open = groups.at(-1);
    if (typeof mark === "string") groups.push(mark);
    else if (Array.isArray(open) && follows(open.at(-1) as Piece, mark)) open.push(mark);
    else groups.push([mark]);
  }
  return groups.map((group) => (typeof group === "string" ? group : line(group))).join("");
}
