// A block of cells, pasted into a table from the selected cell on, as in a spreadsheet.
import type { Table } from "../generated/engine/engine.js";

/** Row −1 is the contexts, and column −1 the words. */
export interface Place {
  row: number;
  column: number;
}

export function unusedLabel(labels: string[], stem: string): string {
  let number = labels.length + 1;
  while (labels.includes(`${stem}${number}`)) number++;
  return `${stem}${number}`;
}

export function blockOf(pasted: string): string[][] {
  const lines = pasted.replace(/[\r\n]+$/, "").split(/\r\n?|\n/);
  return lines.map((line) => line.split("\t").map((cell) => cell.trim()));
}

const isLabel = (cell: string) => /\p{L}/u.test(cell) && !Number.isFinite(Number(cell));

/** With contexts across its top and words down its side, it is a table of its own. */
export function isWholeTable(pasted: string): boolean {
  const [head = [], ...rows] = blockOf(pasted);
  if (rows.length === 0) return false;
  if (!pasted.includes("\t")) return /\n.*[,;|]/.test(pasted) && isLabel(pasted);
  return head.slice(1).some(isLabel) && rows.some(([first = ""]) => isLabel(first));
}

/** Gives the table, grown as far as it must be, or a sentence that says why the block does not fit. */
export function pasteInto(table: Table, from: Place, block: string[][]): Table | string {
  const words = [...table.words];
  const contexts = [...table.contexts];
  const counts = table.counts.map((row) => [...row]);
  // Rows that bring their words start at the words, and likewise columns that bring their contexts.
  const hasContexts = block[0]?.every(isLabel) && block.length > 1 && !block[1]?.every(isLabel);
  const hasWords = !hasContexts && block.every(([first = "", ...rest]) => isLabel(first) && !rest.every(isLabel));
  const top = hasContexts ? -1 : from.row;
  const left = hasWords ? -1 : from.column;
  for (const [down, cells] of block.entries()) {
    for (const [across, cell] of cells.entries()) {
      const row = top + down;
      const column = left + across;
      while (words.length <= row) words.push(unusedLabel(words, "word"));
      while (contexts.length <= column) contexts.push(unusedLabel(contexts, "context"));
      if (row < 0 && column < 0) continue;
      if (row < 0) contexts[column] = cell;
      else if (column < 0) words[row] = cell;
      else if (/^(\d+\.?\d*|\.\d+)?(e[-+]?\d+)?$/i.test(cell) && Number(cell) <= 1e15) {
        counts[row] ??= [];
        counts[row][column] = Number(cell);
      } else return `“${cell}” is not a count. Use a number from 0 up, with a point and no commas. Nothing was pasted.`;
    }
  }
  for (const labels of [words, contexts]) {
    if (labels.includes("")) return "Every row and column needs a name. Nothing was pasted.";
    const repeated = labels.find((label, at) => labels.indexOf(label) < at);
    if (repeated) return `“${repeated}” is already in the table. Nothing was pasted.`;
  }
  return { words, contexts, counts: words.map((_, row) => contexts.map((_, column) => counts[row]?.[column] ?? 0)) };
}
