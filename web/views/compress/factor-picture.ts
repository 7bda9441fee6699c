// U stands beside the matrix and shares its rows. Vᵀ lies above it and shares its columns. Σ is where they meet.

import { svg } from "lit";
import { clamp } from "../../project/fields.ts";
import { amount } from "../../ui/format.ts";
import { heatColour } from "../../ui/heat.ts";
import { textWidth } from "../../ui/labels.ts";
import { type Box, smallPrint } from "../../ui/plot.ts";
import type { Block, Blocks, Entry, Line } from "./factor-blocks.ts";

interface Look {
  /** The patterns to draw, and the chosen one. */
  patterns: number[];
  pattern: number;
  entry: Entry | undefined;
  /** Words and contexts that must be drawn. */
  also: [number[], number[]];
  word: string;
  select(entry: Entry): void;
}

const LABEL_SIZE = 0.87;
const SLANT_DEGREES = 40;

/** As many as fit, grouped by the pattern that each weighs most in. A table that fits whole keeps its order. */
function fitting(lines: Line[], count: number, also: number[], weights: (line: Line) => number[]): Line[] {
  if (lines.length <= count) return lines.toSorted((a, b) => a.id - b.id);
  const wanted = lines.slice(count).filter(({ id }) => also.includes(id));
  const homeOf = (line: Line) => {
    const sizes = weights(line).map(Math.abs);
    return sizes.indexOf(Math.max(...sizes));
  };
  return [...lines.slice(0, count - wanted.length), ...wanted].sort((a, b) => homeOf(a) - homeOf(b));
}

function shortened(label: string, room: number, size: number): string {
  const letters = [...label];
  const count = Math.floor((letters.length * room) / textWidth(label, size));
  return count >= letters.length ? label : `${letters.slice(0, Math.max(1, count - 1)).join("")}…`;
}

/** A name of several words, as two lines. */
function halves(label: string): string[] {
  const words = label.split(" ");
  const middle = Math.ceil(words.length / 2);
  return [words.slice(0, middle).join(" "), words.slice(middle).join(" ")].filter(Boolean);
}

export function drawFactors([a, u, sigma, vt]: Blocks, box: Box, look: Look): unknown {
  const { width, height, em } = box;
  const patterns = sigma.rows.filter(({ id }) => look.patterns.includes(id));
  const size = smallPrint(box, LABEL_SIZE);
  const digits = smallPrint(box, 0.8);
  const isNarrow = width < 30 * em;
  const widest = (lines: Line[]) => Math.max(...lines.map(({ label }) => textWidth(label, size)));
  const left = clamp(widest(a.rows) + 0.6 * em, 4.6 * em, (isNarrow ? 5 : 7) * em);
  const gap = (isNarrow ? 0.5 : 1.2) * em;
  const across = width - left - gap - 2 * em;
  const columns = Math.max(1, Math.floor(across / ((isNarrow ? 1.6 : 3.4) * digits)) - patterns.length);
  const contexts = fitting(a.columns, columns, look.also[1], (line) => patterns.map((each) => vt.value(each, line)));
  const cellWidth = Math.min(6 * em, across / (patterns.length + contexts.length));
  const isSlanted = contexts.some(({ label }) =>
    halves(label).some((half) => textWidth(half, size) > cellWidth - 0.2 * em),
  );
  const top = (isSlanted ? 4 : 2.4) * em;
  const between = 1.7 * em;
  const down = height - top - between - 2;
  const rows = Math.max(1, Math.floor(down / Math.max(1.12 * em, 1.25 * size)) - patterns.length);
  const words = fitting(a.rows, rows, look.also[0], (line) => patterns.map((each) => u.value(line, each)));
  const cellHeight = Math.min(2.6 * em, down / (patterns.length + words.length));
  const right = left + patterns.length * cellWidth + gap;
  const bottom = top + patterns.length * cellHeight + between;

  const block = ({ name, value }: Block, x: number, y: number, rows: Line[], columns: Line[]) => {
    const heat = { largest: Math.max(...rows.flatMap((row) => columns.map((column) => Math.abs(value(row, column))))) };
    const cell = (row: Line, down: number, column: Line, across: number) => {
      const number = value(row, column);
      const [cellX, cellY] = [x + across * cellWidth, y + down * cellHeight];
      const isChosen = look.entry?.block === name && look.entry.row === row.id && look.entry.column === column.id;
      const ink = Math.abs(number) > 0.75 * heat.largest ? "var(--card)" : "currentcolor";
      const text = amount(number, Math.abs(number) < 10 ? 2 : Math.abs(number) < 100 ? 1 : 0);
      const label = svg`<text font-size=${digits} fill=${ink} text-anchor="middle" x=${cellX + cellWidth / 2}
        y=${cellY + cellHeight / 2} dy="0.35em">${text}</text>`;
      return svg`<rect x=${cellX + 0.5} y=${cellY + 0.5} width=${cellWidth - 1} height=${cellHeight - 1}
          fill=${heatColour(number, heat)} stroke=${isChosen ? "var(--ink)" : "none"} stroke-width="2" cursor="pointer"
          @click=${() => look.select({ block: name, row: row.id, column: column.id })} />
        ${number !== 0 && cellWidth > 2 * em && textWidth(text, digits) < cellWidth ? label : ""}`;
    };
    return svg`${rows.flatMap((row, down) => columns.map((column, across) => cell(row, down, column, across)))}
      <rect class="axis" fill="none" x=${x} y=${y} width=${columns.length * cellWidth}
        height=${rows.length * cellHeight} />`;
  };
  const rowLabel = (label: string, y: number, at: number, kind: string) =>
    svg`<text class=${kind} font-size=${size} text-anchor="end" x=${left - 0.4 * em} y=${y + (at + 0.5) * cellHeight}
      dy="0.35em">${shortened(label, left - 0.4 * em, size)}</text>`;
  const columnLabel = ({ label }: Line, at: number) => {
    const x = right + (at + 0.5) * cellWidth;
    if (!isSlanted)
      return halves(label)
        .toReversed()
        .map(
          (half, line) => svg`<text font-size=${size} text-anchor="middle" x=${x}
        y=${top - 0.35 * em - line * size}>${half}</text>`,
        );
    const slant = isNarrow ? 65 : SLANT_DEGREES;
    const radians = (slant * Math.PI) / 180;
    const room = Math.min((top - 0.7 * em) / Math.sin(radians), (width - x) / Math.cos(radians));
    return svg`<text font-size=${size}
      transform="translate(${x} ${top - 0.35 * em}) rotate(${-slant})">${shortened(label, room, size)}</text>`;
  };
  const title = (name: string, role: string, x: number, y: number, anchor = "start") =>
    svg`<text x=${x} y=${y - 0.35 * em} text-anchor=${anchor}><tspan class="factor">${name}</tspan>
      <tspan class="tick">${role}</tspan></text>`;
  const chosen = patterns.findIndex(({ id }) => id === look.pattern);
  const outline = (colour: string, x: number, y: number, columns: number, rows: number) =>
    svg`<rect fill="none" stroke="var(${colour})" stroke-width="2.5" rx="2" x=${x} y=${y}
      width=${columns * cellWidth} height=${rows * cellHeight} />`;
  const [chosenX, chosenY] = [left + chosen * cellWidth, top + chosen * cellHeight];
  return [
    block(sigma, left, top, patterns, patterns),
    block(vt, right, top, patterns, contexts),
    block(u, left, bottom, words, patterns),
    block(a, right, bottom, words, contexts),
    chosen < 0
      ? []
      : [
          outline("--word", chosenX, bottom, 1, words.length),
          outline("--context", right, chosenY, contexts.length, 1),
          outline("--ink", chosenX, chosenY, 1, 1),
        ],
    patterns.map(({ label }, at) => rowLabel(label, top, at, at === chosen ? "result" : "")),
    words.map(({ label }, at) => rowLabel(label, bottom, at, label === look.word ? "target" : "")),
    contexts.map(columnLabel),
    title("Σ", isNarrow ? "" : "strengths", left, top),
    title(
      "Vᵀ",
      "",
      right + contexts.length * cellWidth + 0.3 * em,
      top + (patterns.length * cellHeight) / 2 + 0.8 * em,
    ),
    title("U", "words", left, bottom),
    title("A", "≈ U × Σ × Vᵀ", right, bottom),
  ];
}
