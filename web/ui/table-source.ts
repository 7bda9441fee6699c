import type { Table } from "../generated/engine/engine.js";
import type { Context } from "./view.ts";

/** CSV with an empty corner and quoted labels, which reads back exactly. */
export function tableText({ words, contexts, counts }: Table): string {
  const quoted = (label: string) => (/[",;|\t]/.test(label) ? `"${label.replaceAll('"', '""')}"` : label);
  const lines = words.map((word, row) => [quoted(word), ...(counts[row] ?? [])].join(","));
  return `${["", ...contexts.map(quoted)].join(",")}\n${lines.join("\n")}\n`;
}

export type SetCounts = (cells: [word: string, context: string, count: number][]) => void;

/** A way to change counts, if the source is a table small enough to edit. */
export function countEditor(context: Context): SetCounts | undefined {
  const table = context.source.kind === "table" ? context.attempt("table", {}).value : undefined;
  if (!table) return undefined;
  return (cells) => {
    const counts = table.counts.map((row) => [...row]);
    for (const [word, column, count] of cells) {
      counts[table.words.indexOf(word)]?.splice(table.contexts.indexOf(column), 1, count);
    }
    context.setSource({ table: tableText({ ...table, counts }) });
  };
}
