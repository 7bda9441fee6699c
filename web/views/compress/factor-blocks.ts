// The matrix and its three factors, as four labelled tables.

import type { Factor, Factors, Spectrum } from "../../generated/engine/engine.js";

/** A cell, by the ids of its row and column in the whole block. */
export interface Entry {
  block: string;
  row: number;
  column: number;
}

/** A row or a column: its id in the whole block, and its place in the engine's answer. */
export interface Line {
  id: number;
  at: number;
  label: string;
}

export interface Block {
  name: string;
  /** Words and contexts come with the most telling first. */
  rows: Line[];
  columns: Line[];
  value(row: Line, column: Line): number;
  meaning(row: Line, column: Line): string;
}

export type Blocks = [a: Block, u: Block, sigma: Block, vt: Block];

export function blocksOf({ matrix, left, right }: Factors, { values }: Spectrum): Blocks {
  const linesOf = ({ ids, labels }: Factor) => ids.map((id, at) => ({ id, at, label: labels[at] ?? "" }));
  const [words, contexts] = [linesOf(left), linesOf(right)];
  const patterns = left.vectors.map((_, at) => ({ id: at, at, label: `pattern ${at + 1}` }));
  const part = (member: Line, pattern: Line) => `How much “${member.label}” takes part in ${pattern.label}.`;
  return [
    {
      name: "A",
      rows: words,
      columns: contexts,
      value: (row, column) => matrix[row.at]?.[column.at] ?? 0,
      meaning: (row, column) =>
        `The weight of “${row.label}” with “${column.label}”. Each pattern adds U × Σ × Vᵀ towards it.`,
    },
    {
      name: "U",
      rows: words,
      columns: patterns,
      value: (row, column) => left.vectors[column.at]?.[row.at] ?? 0,
      meaning: (row, column) => `${part(row, column)} The squares in a column of U add up to 1.`,
    },
    {
      name: "Σ",
      rows: patterns,
      columns: patterns,
      value: (row, column) => (row.id === column.id ? (values[row.id] ?? 0) : 0),
      meaning: (row, column) =>
        row.id === column.id ? `The strength of ${row.label}.` : "Off its diagonal Σ is 0: the patterns do not mix.",
    },
    {
      name: "Vᵀ",
      rows: patterns,
      columns: contexts,
      value: (row, column) => right.vectors[row.at]?.[column.at] ?? 0,
      meaning: (row, column) => `${part(column, row)} The squares in a row of Vᵀ add up to 1.`,
    },
  ];
}
