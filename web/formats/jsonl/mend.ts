// Facebook and Instagram escape each byte of UTF-8 as if it were a character.
import type { Grid } from "../rows/grid.ts";

const strict = new TextDecoder("utf-8", { fatal: true });

function decoded(cell: string): string | undefined {
  if (/[\u0100-\uffff]/.test(cell)) return undefined;
  try {
    return strict.decode(Uint8Array.from(cell, (character) => character.charCodeAt(0)));
  } catch {
    return undefined;
  }
}

/** Only if most cells beyond ASCII are such bytes, since a sound one can look so by chance. */
export function mended(grid: Grid): Grid {
  let lead = 0;
  const mend = (cell: string) => {
    if (!/\P{ASCII}/u.test(cell)) return cell;
    const text = decoded(cell);
    lead += text === undefined ? -1 : 1;
    return text ?? cell;
  };
  const rows = grid.rows.map((row) => row.map(mend));
  const note = "Characters that were written as separate bytes, such as “Ã©” for “é”, were mended.";
  return lead > 0 ? { ...grid, rows, note } : grid;
}
