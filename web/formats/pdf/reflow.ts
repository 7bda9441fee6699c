// A PDF holds lines, not paragraphs. This puts back together what the page broke up.

export interface Line {
  text: string;
  left: number;
  right: number;
  y: number;
  height: number;
}

/** Page numbers and running heads: first or last lines that most pages have, digits aside. */
function withoutFurniture(pages: Line[][]): Line[] {
  const shape = (line?: Line) => line?.text.replace(/\d+/g, "0").trim();
  const counts = new Map<string | undefined, number>();
  for (const edge of pages.flatMap((lines) => [...new Set([shape(lines[0]), shape(lines.at(-1))])]))
    counts.set(edge, (counts.get(edge) ?? 0) + 1);
  const isFurniture = (line: Line) =>
    (counts.get(shape(line)) ?? 0) > Math.max(2, pages.length / 3) || shape(line) === "0";
  return pages.flatMap((lines) => lines.filter((line, at) => (at > 0 && at < lines.length - 1) || !isFurniture(line)));
}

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
    if (!next || line.y - next.y > 1.35 * Math.max(spacing, line.height) || Math.abs(line.height - next.height) > 1)
      return "\n\n";
    return line.right - line.left > 0.75 * fullWidth && line.text.length > 25 ? "\v" : "\n";
  };
  const text = lines.map((line, at) => line.text.replaceAll("\0", "").trim() + gapAfter(line, lines[at + 1])).join("");
  const words = new Set(
    text
      .replace(/\p{L}+-\v\p{L}+/gu, "")
      .toLowerCase()
      .match(/\p{L}+/gu),
  );
  // A hyphen at a line's end is real if both halves are words elsewhere, and the whole is not.
  const mend = (_: string, first: string, second: string) => {
    const isReal = !words.has((first + second).toLowerCase()) && words.has(first.toLowerCase()) && words.has(second);
    return isReal ? `${first}-${second}` : first + second;
  };
  return text
    .replace(/(\p{L}+)[-\u00ad]\v(\p{Ll}+)/gu, mend)
    .replace(/(?<=[\u3000-\u9fff])\v(?=[\u3000-\u9fff])/g, "")
    .replaceAll("\v", " ");
}
