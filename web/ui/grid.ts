import { nothing, type PropertyValues, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { styleMap } from "lit/directives/style-map.js";
import { clamp } from "../project/fields.ts";
import { define, inputValue, SizedPart } from "./element.ts";
import { type Heat, heatStyle } from "./heat.ts";
import { html } from "./html.ts";
import type { Content } from "./view.ts";

/** The rows and columns on screen, by their place in the order shown. */
export interface Viewport {
  top: number;
  left: number;
  rows: number;
  columns: number;
}

export interface GridCell {
  value: number;
  text: string;
  /** A second, smaller number: the value before a change. */
  was?: string;
  faint?: boolean;
  flash?: boolean;
}

export interface GridModel {
  label: string;
  rows: number;
  columns: number;
  /** The labels on screen, which `cell`, `margins` and `footer` are indexed by. */
  words: string[];
  contexts: string[];
  cell(row: number, column: number): GridCell;
  margins: { name: string; cell(row: number): Content }[];
  footer?: { name: string; cell(column: number): Content; corner?: Content };
  heat: Heat;
  /** Both axes are the same kind of thing, so neither is coloured as contexts. */
  symmetric?: boolean;
  twoLines?: boolean;
  selected: { word?: string; context?: string };
  /** The place to keep in view, unless the user has scrolled away from it. */
  reveal?: { row: number; column?: number };
  /** Where the user has scrolled to: the first row and column, and 1 if `reveal` was in view. */
  scroll?: number[];
  onScroll?(scroll: number[]): void;
  onViewport?(viewport: Viewport): void;
  onSelect(word?: string, context?: string): void;
  /** Makes the selected cell an input. */
  onEdit?(word: string, context: string, value: number): void;
}

export function grid(model: GridModel): TemplateResult {
  return html`<tesguino-grid .model=${model}></tesguino-grid>`;
}

/** Browsers cannot scroll further than about 17 million pixels. */
export const LONGEST_SCROLL = 8_000_000;
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The first of `count` places, moved no further than it must be for `wanted` to be among them. */
const within = (first: number, wanted: number, count: number) => Math.min(wanted, Math.max(first, wanted - count + 1));

/** A heat map of any size. Only the cells on screen exist: the table stays put and scrolling changes its content. */
class Grid extends SizedPart {
  static override properties = { model: {} };
  declare model: GridModel;
  #viewport: Viewport = { top: 0, left: 0, rows: 0, columns: 0 };
  /** What the scroller was last set from, and where that put it. */
  #placed = { from: "", top: 0, left: 0 };
  /** A cell to select once the keyboard has scrolled it into view. */
  #arriving?: { row: number; column: number; from: string };

  /** A cell to type in, until the model has it selected too. Keys must not be lost in between. */
  #clicked?: GridModel["selected"];

  get #scroller(): HTMLElement {
    return this.firstElementChild as HTMLElement;
  }

  #layout() {
    const { rows, columns, margins, footer, twoLines, words, contexts } = this.model;
    const { em, height, floor, isPrinted } = this.box;
    const longest = (labels: string[]) => Math.max(0, ...labels.map((label) => label.length));
    const isNarrow = this.box.width < 26 * em;
    const wanted = rows > 100 ? 7.4 : clamp(0.58 * longest(words) + 1.4, isNarrow ? 3.6 : 5.2, 9);
    const label = em * Math.min(wanted, isNarrow ? 5.4 : 9);
    const usual = em * (isNarrow ? (columns > 4 ? 3.3 : 2.8) : rows > 100 ? 5.2 : 4.05);
    // Where headings may not shrink, there are fewer columns.
    const narrowest = Math.max(usual, (isPrinted ? 0 : 5.6) * floor);
    const width = this.box.width - label - 12;
    // The margins always show. Where room is short, they take no more than their numbers need.
    const margin = isNarrow ? (rows > 100 ? 3.8 : 3.1) * em : narrowest;
    const fitting = Math.max(1, Math.min(columns, Math.floor((width - margins.length * margin) / narrowest)));
    const share = isNarrow ? (width - margins.length * margin) / fitting : width / (fitting + margins.length);
    const cellWidth = clamp(share, em, 8 * em);
    const marginWidth = isNarrow ? margin : cellWidth;
    const wraps = contexts.some((context) => context.includes(" ") && context.length * 0.58 * em > cellWidth);
    const header = em * (wraps ? 2.6 : 1.8);
    const space = height - header - (fitting < columns ? 12 : 0);
    const lines = Math.max(1, Math.min(rows, Math.floor(space / (em * (twoLines ? 2.45 : 1.95))) - (footer ? 1 : 0)));
    const cellHeight = Math.min((isPrinted ? 2.6 : 4.4) * em, space / (lines + (footer ? 1 : 0)));
    return { label, cellWidth, header, cellHeight, lines, fitting, marginWidth };
  }

  /** Pixels of scrolling per row and per column. */
  #pitch(): [number, number] {
    const { cellHeight, cellWidth } = this.#layout();
    return [
      Math.min(cellHeight, LONGEST_SCROLL / this.model.rows),
      Math.min(cellWidth, LONGEST_SCROLL / this.model.columns),
    ];
  }

  protected override render(): TemplateResult {
    const { rows, columns, label: name } = this.model;
    const { lines, fitting } = this.#layout();
    const [down, across] = this.#pitch();
    const extent = {
      height: `calc(100% + ${(rows - lines) * down}px)`,
      width: `calc(100% + ${(columns - fitting) * across}px)`,
    };
    return html`<div class="scroller" tabindex="0" role="group" aria-label="${name}. Arrow keys select a cell."
      @scroll=${this.#onScroll} @keydown=${this.#onKey}>
      <div style=${styleMap(extent)}>${this.box.width > 0 ? this.#table() : nothing}</div>
    </div><p class="unseen" aria-live="polite">${this.#selection()}</p>`;
  }

  /** The selected cell in words, for a screen reader. */
  #selection(): Content {
    const {
      words,
      contexts,
      selected: { word = "", context = "" },
      cell,
    } = this.model;
    const [row, column] = [words.indexOf(word), contexts.indexOf(context)];
    return row >= 0 && column >= 0 && `${word} with ${context}: ${cell(row, column).text.replace("·", "0")}`;
  }

  #table(): TemplateResult {
    const { selected, margins, footer, symmetric } = this.model;
    const { label, cellWidth, header, cellHeight, lines, fitting, marginWidth } = this.#layout();
    const words = this.model.words.slice(0, lines);
    const contexts = this.model.contexts.slice(0, fitting);
    const width = label + cellWidth * contexts.length + marginWidth * margins.length;
    const sizes = { width: `${width}px`, "--row": `${cellHeight}px` };
    const roomy = cellWidth > 5.6 * this.box.em && cellHeight > 2.8 * this.box.em;
    const headingSize = (context: string) => {
      const fitting =
        cellWidth /
        (0.6 *
          this.box.em *
          Math.max(0.85 * Math.min(context.length, 16), ...context.split(" ").map((part) => part.length)));
      return `max(${Math.max(0.68, Math.min(roomy ? 1.05 : 0.85, fitting))}em, var(--floor))`;
    };
    const headingClass = (context: string) => (context !== selected.context ? "" : symmetric ? "chosen" : "context");
    const heading = (context: string) =>
      html`<th scope="col" title=${context} style=${styleMap({ fontSize: headingSize(context) })}
        class=${headingClass(context)} @click=${() => this.#select(undefined, context)}>${context}</th>`;
    const marginHeading = ({ name }: { name: string }) =>
      html`<th scope="col" class="margin" style=${styleMap({ width: `${marginWidth}px` })}>${name}</th>`;
    const line = (word: string, row: number) => html`<tr>
      <th scope="row" title=${word} class=${word === selected.word ? "target" : ""}
        @click=${() => this.#select(word)}>${word}</th>
      ${contexts.map((context, column) => this.#cell(word, context, this.model.cell(row, column)))}
      ${margins.map((margin) => html`<td class="margin">${margin.cell(row)}</td>`)}
    </tr>`;
    return html`<table class=${roomy ? "roomy" : ""} style=${styleMap(sizes)}>
      <tr style=${styleMap({ height: `${header}px` })}>
        <td style=${styleMap({ width: `${label}px` })}></td>
        ${contexts.map(heading)}${margins.map(marginHeading)}
      </tr>
      ${words.map(line)}
      ${
        footer &&
        html`<tr><th scope="row" class="margin">${footer.name}</th>
          ${contexts.map((_, column) => html`<td class="margin">${footer.cell(column)}</td>`)}
          ${margins.length > 0 ? html`<td class="margin">${footer.corner}</td>` : nothing}</tr>`
      }
    </table>`;
  }

  #cell(word: string, context: string, { value, text, was, faint, flash }: GridCell): TemplateResult {
    const { heat, onEdit } = this.model;
    const selected = this.#clicked ?? this.model.selected;
    const isSelected = word === selected.word && context === selected.context;
    const edit = (event: Event) => {
      if ((event.target as HTMLInputElement).validity.valid) onEdit?.(word, context, Number(inputValue(event)));
    };
    const typing = this.querySelector("input:focus") as HTMLInputElement | null;
    const shown = typing && Number(typing.value) === value ? typing.value : String(value);
    const input = html`<input type="number" min="0" step="any" aria-label="Count of ${word} with ${context}"
      .value=${typing ? shown : live(shown)} @input=${edit} />`;
    const earlier = was ? html`<small>${was}</small>` : nothing;
    return html`<td class="cell ${isSelected ? "selected" : ""} ${faint ? "faint" : ""} ${flash ? "flash" : ""}"
      style=${styleMap(heatStyle(value, heat))} data-value=${value} data-word=${word} data-context=${context}
      @click=${(event: PointerEvent) => this.#onClick(event, word, context)}
      >${isSelected && onEdit ? input : text}${earlier}</td>`;
  }

  #select(word?: string, context?: string): void {
    this.#clicked = undefined;
    this.model.onSelect(word, context);
  }

  #onClick(event: PointerEvent, word: string, context: string): void {
    if (event.target instanceof HTMLInputElement && event.pointerType === "touch") return;
    this.#select(word, context);
    // A finger's first tap asks for the explanation, which a keyboard would cover.
    if (!this.model.onEdit || event.pointerType === "touch") return;
    this.#clicked = { word, context };
    this.requestUpdate();
    this.performUpdate();
    this.#startTyping();
  }

  /** What is typed next replaces the number. */
  #startTyping(): void {
    const input = this.querySelector("input");
    input?.focus({ preventScroll: true });
    input?.select();
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const { word, context } = this.model.selected;
    if (word === this.#clicked?.word && context === this.#clicked?.context) this.#clicked = undefined;
  }

  protected override updated(changed: PropertyValues): void {
    const { words, contexts, onSelect } = this.model;
    if (this.box.width === 0) return;
    this.#place();
    if (this.#arriving && changed.has("model") && this.#arriving.from !== `${words[0]} ${contexts[0]}`) {
      onSelect(words[this.#arriving.row], contexts[this.#arriving.column]);
      this.#arriving = undefined;
    }
    this.#report();
  }

  /** The scroll position follows from the model alone, so that a reload or a slide shows the same cells. */
  #place(): void {
    const { scroll, reveal, rows, columns } = this.model;
    const { lines, fitting } = this.#layout();
    // In a box of another size, or beside longer labels, the same pixels are other cells.
    const [down, across] = this.#pitch();
    const from = JSON.stringify([scroll, reveal, rows, columns, lines, fitting, down, across, this.box]);
    if (from === this.#placed.from) return;
    const [row = 0, column = 0, keepsInView = 1] = scroll ?? [];
    const wanted = keepsInView ? reveal : undefined;
    const top = clamp(within(row, wanted?.row ?? row, lines), 0, rows - lines);
    const left = clamp(within(column, wanted?.column ?? column, fitting), 0, columns - fitting);
    this.#placed = { from, top, left };
    const { scrollTop, scrollLeft } = this.#scroller;
    if (top !== Math.round(scrollTop / down) || left !== Math.round(scrollLeft / across)) this.#scrollTo(top, left);
  }

  #scrollTo(top: number, left: number): void {
    const [down, across] = this.#pitch();
    this.#scroller.scrollTo(left * across, top * down);
  }

  #onScroll(): void {
    this.#report();
    const { top, left, rows, columns } = this.#viewport;
    if (top === this.#placed.top && left === this.#placed.left) return;
    const { row, column = left } = this.model.reveal ?? {};
    const isInView = row !== undefined && within(top, row, rows) === top && within(left, column, columns) === left;
    this.#placed = { ...this.#placed, top, left };
    this.model.onScroll?.([top, left, Number(isInView)]);
  }

  #report(): void {
    const { lines: rows, fitting: columns } = this.#layout();
    const [down, across] = this.#pitch();
    const top = Math.min(Math.round(this.#scroller.scrollTop / down), this.model.rows - rows);
    const left = Math.min(Math.round(this.#scroller.scrollLeft / across), this.model.columns - columns);
    const viewport = { top: Math.max(0, top), left: Math.max(0, left), rows, columns };
    if (JSON.stringify(viewport) === JSON.stringify(this.#viewport)) return;
    this.#viewport = viewport;
    this.model.onViewport?.(viewport);
  }

  #onKey(event: KeyboardEvent): void {
    const move = ARROWS[event.key];
    if (event.target !== this.#scroller) {
      if (event.key === "Enter") this.#scroller.focus();
      return;
    }
    if (/^(Enter|[\d.])$/.test(event.key) && !event.ctrlKey && !event.metaKey) this.#startTyping();
    if (!move) return;
    event.preventDefault();
    const { words, contexts, selected, rows, columns } = this.model;
    const { top, left, rows: lines, columns: fitting } = this.#viewport;
    const inside = (value: number, count: number) => clamp(value, 0, count - 1);
    const row = inside(top + words.indexOf(selected.word ?? "") + move[0], rows) - top;
    const column = inside(left + contexts.indexOf(selected.context ?? "") + move[1], columns) - left;
    if (row === inside(row, lines) && column === inside(column, fitting)) {
      this.#select(words[row], contexts[column]);
    } else {
      this.#arriving = { row: inside(row, lines), column: inside(column, fitting), from: `${words[0]} ${contexts[0]}` };
      this.#scrollTo(within(top, top + row, lines), within(left, left + column, fitting));
    }
  }
}

define("tesguino-grid", Grid);
