import type { Source, SourceSpec } from "../engine/source.ts";
import { tableText } from "../formats/rows/table-text.ts";
import type { Table } from "../generated/engine/engine.js";
import type { Context } from "./view.ts";

/** The tables that edits have made. The engine's reading of one comes a moment later, too late for fast typing. */
const edited = new WeakMap<SourceSpec, Table>();

export type TableEdit = (table: Table) => Table;

/** A source with the edit made to `latest`, of which `known` is the engine's last reading. */
export function editedTable(latest: Source, known: Table, edit: TableEdit): SourceSpec {
  const table = edit(edited.get(latest.spec) ?? known);
  const spec = { table: tableText(table) };
  edited.set(spec, table);
  return spec;
}

export const newestTable = (source: Source, known: Table | undefined) => edited.get(source.spec) ?? known;

export type SetCounts = (cells: [word: string, context: string, count: number][]) => void;

/** A way to change counts, if the source is a table small enough to edit. */
export function countEditor(context: Context): SetCounts | undefined {
  const known = context.source.kind === "table" ? context.attempt("table", {}).value : undefined;
  if (!known) return undefined;
  return (cells) => {
    const edit: TableEdit = (table) => {
      const counts = table.counts.map((row) => [...row]);
      for (const [word, column, count] of cells)
        counts[table.words.indexOf(word)]?.splice(table.contexts.indexOf(column), 1, count);
      return { ...table, counts };
    };
    context.setSource(editedTable(context.latestSource(), known, edit));
  };
}
