// A page's runs of text, gathered into lines by where they stand.

/** As pdf.js gives it. */
export interface Run {
  str: string;
  dir: string;
  transform: number[];
  width: number;
  height: number;
  hasEOL: boolean;
}

/** Measured along the writing, so that a turned page or a vertical column is like any other. */
export interface Line {
  text: string;
  left: number;
  right: number;
  y: number;
  height: number;
}

function placed({ str: text, dir, transform: [a = 1, b = 0, , , x = 0, y = 0], width, height }: Run): Line {
  if (dir === "ttb") return { text, left: -y, right: height - y, y: x, height: width };
  const scale = Math.hypot(a, b) || 1;
  const left = (x * a + y * b) / scale;
  return { text, left, right: left + width, y: (y * a - x * b) / scale, height };
}

/** pdf.js marks a line's end or a space only between runs that were drawn as part of one object. */
export function linesOf(runs: Run[]): Line[] {
  const lines: Line[] = [];
  let line: Line | undefined;
  for (const run of runs) {
    const next = placed(run);
    const size = Math.max(next.height, line?.height ?? 0);
    if (!next.text.trim()) {
      if (line) line.text += next.text;
    } else if (!line || Math.abs(next.y - line.y) > 0.7 * size) {
      line = next;
      lines.push(line);
    } else {
      const isApart = Math.max(next.left - line.right, line.left - next.right) > 0.25 * size;
      const isNoteMark = next.y - line.y > 0.2 * size && /^\d/.test(next.text);
      line.text += ((isApart || isNoteMark) && !line.text.endsWith(" ") ? " " : "") + next.text;
      [line.left, line.right] = [Math.min(line.left, next.left), Math.max(line.right, next.right)];
      // A line may begin with a note's small mark.
      if (next.height > line.height && next.text.length > 3) [line.y, line.height] = [next.y, next.height];
    }
    if (run.hasEOL) line = undefined;
  }
  return lines;
}
