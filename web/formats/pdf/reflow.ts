// A PDF holds lines, not paragraphs. This puts back together what the page broke up.
import { withoutFurniture } from "./furniture.ts";
import type { Line } from "./lines.ts";

const CUT_WORD = /\p{L}[-‐\u00ad]$/u;

export function reflow(pages: Line[][]): string {
  const lines = withoutFurniture(pages);
  const quantile = (values: number[], share: number) =>
    values.sort((a, b) => a - b)[Math.floor(share * values.length)] ?? 0;
  const fullWidth = quantile(
    lines.map(({ left, right }) => right - left),
    0.8,
  );
  const spacing = quantile(
    lines.map((line, at) => line.y - (lines[at + 1]?.y ?? line.y)).filter((drop) => drop > 0),
    0.25,
  );
  const gapAfter = (line: Line, next: Line | undefined) => {
    // However short the line is, and across columns and pages too.
    if (next && CUT_WORD.test(line.text.trim()) && /^\s*\p{Ll}/u.test(next.text)) return "\v";
    if (!next || line.y - next.y > 1.35 * Math.max(spacing, line.height) || Math.abs(line.height - next.height) > 1)
      return "\n\n";
    const isLong = line.text.length > 25 || (line.text.length > 10 && /[\u3000-\ud7af]/.test(line.text));
    return line.right - line.left > 0.75 * fullWidth && isLong ? "\v" : "\n";
  };
  const text = lines.map((line, at) => line.text.replaceAll("\0", "").trim() + gapAfter(line, lines[at + 1])).join("");
  const uncut = text.replace(/(?<!\p{L})\p{L}+[-‐\u00ad]\v\p{L}+/gu, "").toLowerCase();
  const words = new Set(uncut.match(/\p{L}+/gu));
  // A hyphen at a line's end is real if both halves are words elsewhere, and the whole is not.
  const mend = (_: string, first: string, second: string) => {
    const has = (word: string) => words.has(word.toLowerCase());
    const isReal = !has(first + second) && has(first) && has(second);
    return isReal ? `${first}-${second}` : first + second;
  };
  return text
    .replace(/(?<!\p{L})(\p{L}+)[-‐\u00ad]\v(\p{Ll}+)/gu, mend)
    .replace(/(?<=[\u3000-\u9fff])\v(?=[\u3000-\u9fff])/g, "")
    .replaceAll("\v", " ");
}
