import { svg } from "lit";
import type { Factors, Spectrum } from "../../generated/engine/engine.js";
import { amount, range, real } from "../../ui/format.ts";
import { heatColour } from "../../ui/heat.ts";
import { html } from "../../ui/html.ts";
import { type Box, plot } from "../../ui/plot.ts";
import { pickable, type TableRows } from "../../ui/table-form.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { useSelection } from "../shared/neighbours.ts";
import { weightName } from "../shared/settings.ts";
import { singularValues } from "./spectrum.ts";

/** A larger matrix is drawn by its top left corner. */
const MOST_LINES = 32;

interface Entry {
  block: string;
  row: number;
  column: number;
}

interface Block {
  name: string;
  role: string;
  /** The real shape, and the part that is drawn. */
  shape: [number, number];
  drawn: [number, number];
  value(row: number, column: number): number;
  meaning(row: number, column: number): string;
}

export function factors(context: Context, spectrum: Spectrum | undefined): Screen {
  const found = context.use(
    "factors",
    spectrum && { lines: MOST_LINES, dimensions: Math.min(spectrum.rank, MOST_LINES / 2), extremes: 0 },
  );
  const [[block, row, column], ask] = useSelection(context, "entry");
  const entry = block === undefined ? undefined : { block, row: Number(row), column: Number(column) };
  const select = ({ block, row, column }: Entry) => ask(block, row, column);
  const blocks = spectrum && found && blocksOf(context, found, spectrum);
  const chosen = blocks?.find(({ name }) => name === entry?.block);
  const isCut = spectrum && Math.max(spectrum.rows, spectrum.columns) > MOST_LINES;
  const stored = spectrum && spectrum.rank * (spectrum.rows + spectrum.columns + 1);
  const cutNote = isCut ? html`<span class="end">Only each top left corner is drawn</span>` : "";
  return {
    question: "What does SVD do?",
    sentence:
      "It splits the matrix in three: words by dimensions, each dimension’s strength, and dimensions by contexts.",
    controls: [],
    main:
      blocks &&
      found &&
      html`${plot(
        "The matrix and its three factors",
        (box) => draw(blocks, box, entry, select),
        Object.assign(() => listed(blocks, select), { apart: () => matrices(blocks, found) }),
      )}
      <p class="legend"><span>Blue is positive and red is negative. Select any cell.</span>${cutNote}</p>`,
    explain: [entry && chosen && explain(chosen, entry), spectrum && singularValues(context, spectrum)],
    tryThis:
      spectrum &&
      stored !== undefined &&
      `The factors hold ${amount(stored)} numbers and the matrix ${amount(spectrum.rows * spectrum.columns)}. ` +
        `Up to how many dimensions does SVD save space?`,
  };
}

function entriesOf({ name, drawn: [rows, columns] }: Block): Entry[] {
  return range(rows).flatMap((row) => range(columns).map((column) => ({ block: name, row, column })));
}

function listed(blocks: Block[], select: (entry: Entry) => void): ReturnType<TableRows> {
  const line = (block: Block) => (at: Entry) => [
    pickable(`${block.name}, row ${at.row + 1}, column ${at.column + 1}`, () => select(at)),
    block.value(at.row, at.column),
  ];
  // The factors come first, since other views list the matrix.
  return [
    ["cell", "value"],
    ...[...blocks.slice(1), ...blocks.slice(0, 1)].flatMap((block) => entriesOf(block).map(line(block))),
  ];
}

function matrices(blocks: Block[], { left, right }: Factors): Record<string, (string | number)[][]> {
  const matrix = ({ name, drawn: [rows, columns], value }: Block) => {
    const dimension = (at: number) => `dimension ${at + 1}`;
    const down = (at: number) => (name === "A" || name === "U" ? left.labels[at] : dimension(at));
    const across = (at: number) => (name === "U" || name === "Σ" ? dimension(at) : right.labels[at]);
    const line = (row: number) => [down(row), ...range(columns).map((column) => value(row, column))];
    return [name, [["", ...range(columns).map(across)], ...range(rows).map(line)]];
  };
  return Object.fromEntries(blocks.map(matrix));
}

function explain(block: Block, { row, column }: Entry): Content {
  const value = real(block.value(row, column), 4);
  return html`<h3>${value} in ${block.name}</h3><p class="muted">${block.meaning(row, column)}</p>`;
}

function blocksOf(
  context: Context,
  { matrix, left, right }: Factors,
  { values, rank, rows, columns }: Spectrum,
): Block[] {
  const words = left.labels.length;
  const dimensions = left.vectors.length;
  const contexts = right.labels.length;
  return [
    {
      name: "A",
      role: weightName(context.settings),
      shape: [rows, columns],
      drawn: [words, contexts],
      value: (row, column) => matrix[row]?.[column] ?? 0,
      meaning: (row, column) => `The weight of “${left.labels[row]}” with “${right.labels[column]}”.`,
    },
    {
      name: "U",
      role: "words",
      shape: [rows, rank],
      drawn: [words, dimensions],
      value: (row, column) => left.vectors[column]?.[row] ?? 0,
      meaning: (row, column) =>
        `How much “${left.labels[row]}” takes part in dimension ${column + 1}. ` +
        `The squares in a column of U add up to 1.`,
    },
    {
      name: "Σ",
      role: "strengths",
      shape: [rank, rank],
      drawn: [dimensions, dimensions],
      value: (row, column) => (row === column ? (values[row] ?? 0) : 0),
      meaning: (row, column) =>
        row === column
          ? `The strength of dimension ${row + 1}.`
          : "Off its diagonal Σ is 0: the dimensions do not mix.",
    },
    {
      name: "Vᵀ",
      role: `${context.settings.context === "document" ? "document" : "context"}s`,
      shape: [rank, columns],
      drawn: [dimensions, contexts],
      value: (row, column) => right.vectors[row]?.[column] ?? 0,
      meaning: (row, column) =>
        `How much “${right.labels[column]}” takes part in dimension ${row + 1}. ` +
        `The squares in a row of Vᵀ add up to 1.`,
    },
  ] as Block[];
}

function draw(
  blocks: Block[],
  { width, height, em }: Box,
  entry: Entry | undefined,
  select: (entry: Entry) => void,
): unknown {
  const gap = Math.min(2.6 * em, width / 12);
  const across = blocks.reduce((sum, { drawn }) => sum + drawn[1], 0);
  const tallest = Math.max(...blocks.map(({ drawn }) => drawn[0]));
  const size = Math.min((width - 3 * gap - em) / across, (height - 5 * em) / tallest, 3.2 * em);
  const top = (height - size * tallest) / 2 - 0.4 * em;
  let next = (width - size * across - 3 * gap) / 2;
  return blocks.map((block, index) => {
    const [rows, columns] = block.drawn;
    const left = next;
    const middle = next + (columns * size) / 2;
    next += columns * size + gap;
    const entries = entriesOf(block);
    const heat = { largest: Math.max(...entries.map(({ row, column }) => Math.abs(block.value(row, column)))) };
    const cell = (at: Entry) => {
      const value = block.value(at.row, at.column);
      const x = left + at.column * size;
      const y = top + at.row * size;
      const isChosen = entry?.block === at.block && entry.row === at.row && entry.column === at.column;
      const isDark = Math.abs(value) > 0.75 * heat.largest;
      const label = svg`<text font-size="0.8em" pointer-events="none" fill=${isDark ? "var(--card)" : "currentcolor"}
        text-anchor="middle" x=${x + size / 2} y=${y + size / 2}
        dy="0.35em">${amount(value, Math.abs(value) < 10 ? 2 : 0)}</text>`;
      return svg`<rect x=${x} y=${y} width=${size} height=${size} fill=${heatColour(value, heat)}
          stroke=${isChosen ? "var(--ink)" : "none"} cursor="pointer" @click=${() => select(at)} />
        ${size > 2.3 * em ? label : ""}`;
    };
    // Captions hang from their own block's lower edge, so those of narrow neighbours do not collide.
    const under = top + rows * size + 1.15 * em;
    const shape = block.shape.map((side) => amount(side)).join(" × ");
    const caption = svg`<text class="tick" text-anchor="middle" x=${middle} y=${under}>${shape}</text>
      <text class="tick" text-anchor="middle" x=${middle} y=${under + em}>${block.role}</text>`;
    const operator = svg`<text class="factor" text-anchor="middle" x=${next - gap / 2}
      y=${top + 1.1 * em}>${index === 0 ? "≈" : "×"}</text>`;
    return svg`${entries.map(cell)}
      <rect class="axis" fill="none" x=${left} y=${top} width=${columns * size} height=${rows * size} />
      <text class="factor" text-anchor="middle" x=${middle} y=${top - 0.5 * em}>${block.name}</text>
      ${width > 30 * em ? caption : ""}
      ${index < 3 ? operator : ""}`;
  });
}
