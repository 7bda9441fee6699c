// The engine's matrix in a grid: which part to fetch, in which order, and which cell is selected.

import type { Arrangement, Cells, Explanation, Quantity } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";
import { SELECTION } from "../../project/options.ts";
import { splitList } from "../../project/text-form.ts";
import { counted, range } from "../../ui/format.ts";
import { type GridModel, grid, type Viewport } from "../../ui/grid.ts";
import { heatLegend } from "../../ui/heat.ts";
import { html } from "../../ui/html.ts";
import { picker } from "../../ui/picker.ts";
import type { Content, Context, Control } from "../../ui/view.ts";

/** The selected cell and how it got its value. There always is one: by default the word's most telling context. */
export function useSelectedCell(context: Context, settings: Partial<Settings> = {}): Explanation | undefined {
  const { word, source, options } = context;
  const preferred = [splitList(options.cell)[1], word === source.sample?.word ? source.sample.context : undefined];
  const best = context.use(
    "bestContext",
    { word, preferred: preferred.filter((label) => label !== undefined) },
    { settings },
  );
  const [passages] = context.field(SELECTION.passages);
  return context.use("explain", best === undefined ? undefined : { word, context: best, passages }, { settings });
}

/** The word that the grid is arranged around. Selecting a cell pins it, so that rows do not move under the pointer. */
function focusOf(context: Context): string {
  return context.options.focus ?? context.word;
}

export function useArrangement(context: Context): Arrangement | undefined {
  return context.use("arrange", { focus: focusOf(context) });
}

export function findAWord(context: Context): Control {
  return {
    name: "word",
    content: picker(context, {
      label: "Find a word",
      pick: (word) => context.set({ word, focus: undefined }),
      pickColumn: (column) => context.set({ cell: [context.word, column], scroll: undefined }),
    }),
  };
}

/** The id at a place in the order that puts `leading` first and leaves the rest as they were. */
function idAt(place: number, leading: number[]): number {
  const skipped = leading.toSorted((a, b) => a - b);
  return leading[place] ?? skipped.reduce((id, lead) => (lead <= id ? id + 1 : id), place - leading.length);
}

function placeOf(id: number, leading: number[]): number {
  return leading.includes(id) ? leading.indexOf(id) : id + leading.filter((lead) => lead > id).length;
}

/**
 * Brings a far column to the last place on screen. Scrolling to it instead would leave the word's company behind,
 * and show a row of blanks. Columns that keep their own order are left in it.
 */
function withColumnInView(leading: number[], column: number | undefined, { columns }: Viewport): number[] {
  if (column === undefined || leading.length === 0 || placeOf(column, leading) < columns) return leading;
  return [
    ...range(columns - 1).map((place) => idAt(place, leading)),
    column,
    ...leading.slice(columns - 1).filter((id) => id !== column),
  ];
}

export interface MatrixLook {
  label: string;
  quantity: Quantity;
  format(value: number): string;
  unit?: string;
  logarithmic?: boolean;
  diverging?: boolean;
  /** What the smaller number in a cell is, where there is one. */
  wasMeans?: string;
  upTo?: number;
  /** Rows and columns to show first, instead of the chosen word’s company. */
  leading?: Pick<Arrangement, "leadingRows" | "leadingColumns">;
  /** The cell to outline and keep in view. */
  selected?: { word: string; context?: string; row?: number; column?: number };
  flashes?(word: string, context: string): boolean;
  margins?(cells: Cells): Pick<GridModel, "margins" | "footer">;
  onEdit?: GridModel["onEdit"];
}

export function matrixGrid(context: Context, look: MatrixLook): Content {
  const { quantity, upTo, selected, format } = look;
  const [viewport, onViewport] = context.transient<Viewport>("viewport", { top: 0, left: 0, rows: 12, columns: 16 });
  const [scroll, onScroll] = context.field(SELECTION.scroll);
  const arranged = useArrangement(context);
  const usual = arranged && { ...arranged, ...look.leading };
  const fetched = scroll?.[1] || look.leading ? undefined : selected?.column;
  const shape = usual && { ...usual, leadingColumns: withColumnInView(usual.leadingColumns, fetched, viewport) };
  const ids = (first: number, count: number, leading: number[]) => range(count).map((at) => idAt(first + at, leading));
  const window = shape && {
    rows: ids(viewport.top, viewport.rows, shape.leadingRows),
    columns: ids(viewport.left, viewport.columns, shape.leadingColumns),
  };
  const cells = context.use("grid", window && { ...window, quantity, upTo }, { slot: quantity });
  if (!shape || !cells) return undefined;

  const heat = {
    largest: cells.largest,
    logarithmic: look.logarithmic && cells.largest > 30,
    diverging: look.diverging,
  };
  const plain = look.wasMeans === undefined ? undefined : cells.plain;
  const cell = (row: number, column: number) => {
    const at = row * cells.contexts.length + column;
    const value = cells.values[at] ?? 0;
    const blank = !cells.seen[at] && value === 0 && !look.onEdit;
    const text = format(value);
    const was = format(plain?.[at] ?? value);
    const flash = look.flashes?.(cells.words[row] ?? "", cells.contexts[column] ?? "");
    return {
      value,
      text: blank ? "·" : text,
      was: was === text ? undefined : was,
      faint: value === 0 || !Number.isFinite(value),
      flash,
    };
  };
  const isEmptyHere = (word: string) => {
    const row = cells.words.indexOf(word);
    return row < 0 || cells.contexts.every((_, column) => !cells.seen[row * cells.contexts.length + column]);
  };
  const arrangeAround = (word: string) => context.set({ word, focus: undefined });
  const isFetched = shape.leadingColumns !== usual?.leadingColumns;
  const model: GridModel = {
    label: look.label,
    rows: shape.rows,
    columns: shape.columns,
    words: cells.words,
    contexts: cells.contexts,
    cell,
    heat,
    margins: [],
    ...look.margins?.(cells),
    twoLines: plain !== undefined,
    scroll,
    // A column that was fetched goes back to its place, and must not pull the grid after it.
    onScroll: ([top = 0, left = 0, inView = 0]) => onScroll([top, left, isFetched && left > 0 ? 0 : inView]),
    onViewport,
    onEdit: look.onEdit,
    selected: selected ?? {},
    reveal:
      selected?.row === undefined
        ? undefined
        : {
            row: placeOf(selected.row, shape.leadingRows),
            column: selected.column === undefined ? undefined : placeOf(selected.column, shape.leadingColumns),
          },
    onSelect(word = context.word, named) {
      if (named === undefined && isEmptyHere(word)) return arrangeAround(word);
      const column = named ?? selected?.context;
      const cell = column === undefined ? undefined : [word, column];
      const here = viewport.top + viewport.left > 0 ? `${viewport.top},${viewport.left},1` : undefined;
      context.set({ word, cell, focus: focusOf(context), scroll: here });
    },
  };
  const [column, apart] =
    context.settings.context === "document" ? ["document", "not in the document"] : ["context", "never together"];
  const part = (shown: number, all: number, noun: string) => (shown < all ? `${shown} of ` : "") + counted(all, noun);
  const hasBlanks = !look.onEdit && cells.values.some((value, at) => value === 0 && !cells.seen[at]);
  const wordsShown = part(viewport.rows, shape.rows, "word");
  const isLost = scroll !== undefined && !look.leading && isEmptyHere(context.word);
  const back = html`<button class="link"
    @click=${() => arrangeAround(context.word)}>Back to <bdi>${context.word}</bdi></button>`;
  return html`${grid(model)}
    <p class="legend">
      ${heatLegend(heat, format, look.unit)}
      ${plain ? html`<span>lower number: ${look.wasMeans}</span>` : hasBlanks ? html`<span>· ${apart}</span>` : ""}
      <span class="end">${isLost && [back, " · "]}${wordsShown}, ${part(viewport.columns, shape.columns, column)}</span>
    </p>`;
}
