// Any number of lines, aligned on what was found. As in the grid, the table stays put and scrolling changes its content.

import type { TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { ConcordanceLine, LineSide, PageOfLines } from "../../../generated/engine/engine.js";
import { clamp } from "../../../project/fields.ts";
import { define, SizedPart } from "../../../ui/element.ts";
import { LONGEST_SCROLL } from "../../../ui/grid.ts";
import { html } from "../../../ui/html.ts";
import type { Content } from "../../../ui/view.ts";
import { citation } from "../../../ui/words.ts";

export interface LinesModel {
  /** It may lag behind the scroller for a moment. */
  page: PageOfLines;
  /** The first line on screen, in the order shown. */
  top: number;
  /** The open line's number. */
  opened?: number;
  onScroll(top: number): void;
  onOpen(number: number | undefined, top?: number): void;
}

export function lines(model: LinesModel): TemplateResult {
  return html`<tesguino-lines .model=${model}></tesguino-lines>`;
}

export const MOST_ROWS = 48;
const ROW_EMS = 1.65;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/gu;

export const plain = ({ parts }: LineSide): string => parts.join("");

export function withPartner({ parts: [before, partner, after] }: LineSide): Content {
  return [before, partner !== undefined && html`<mark class="context">${partner}</mark>`, after];
}

/** At the end of a line, a plain space would move to the cell's far side. */
function keepingLastSpace(side: LineSide): LineSide {
  return { ...side, parts: side.parts.with(-1, side.parts.at(-1)?.replace(/ $/, "\u00a0") ?? "") };
}

function readsRightToLeft(line: ConcordanceLine | undefined): boolean {
  const text = line ? plain(line.left) + line.found + plain(line.right) : "";
  return 2 * (text.match(RIGHT_TO_LEFT)?.length ?? 0) > (text.match(/\p{L}/gu)?.length ?? 0);
}

class Lines extends SizedPart {
  static override properties = { model: {} };
  declare model: LinesModel;
  /** Where the scroller was last put or seen, and for which line and size. Among millions, a pixel is several lines. */
  #placed = { pixels: 0, top: 0, pitch: 0 };

  get #scroller(): HTMLElement {
    return this.firstElementChild as HTMLElement;
  }

  #layout() {
    const { total } = this.model.page;
    const { height, em } = this.box;
    const fitting = clamp(Math.floor(height / (ROW_EMS * em)), 1, MOST_ROWS);
    const row = Math.max(height / fitting, em);
    const rows = Math.min(fitting, total);
    const lastTop = total - rows;
    return { rows, row, lastTop, top: Math.min(this.model.top, lastTop), pitch: Math.min(row, LONGEST_SCROLL / total) };
  }

  /** The nearest that the page has to the lines that are wanted. */
  #shown(): { first: number; shown: ConcordanceLine[] } {
    const { skip, lines } = this.model.page;
    const { rows, top } = this.#layout();
    const from = clamp(top - skip, 0, lines.length - rows);
    return { first: skip + from, shown: lines.slice(from, from + rows) };
  }

  protected override render(): TemplateResult {
    const { opened, page, onOpen } = this.model;
    const { row, lastTop, pitch } = this.#layout();
    const { first, shown } = this.#shown();
    const dir = readsRightToLeft(page.lines[0]) ? "rtl" : "ltr";
    const line = ({ number, left, found, right, document }: ConcordanceLine, at: number) =>
      html`<tr class=${number === opened ? "selected" : ""} aria-rowindex=${first + at + 1}
        @click=${() => onOpen(number === opened ? undefined : number)}>
        <td class="before"><bdi dir=${dir}>${withPartner(keepingLastSpace(left))}</bdi></td>
        <td class="found"><mark class="target">${found}</mark></td>
        <td class="after">${withPartner(right)}</td>
        <td class="source">${citation(document)}</td>
      </tr>`;
    const open = shown.find(({ number }) => number === opened);
    const said = open && `${plain(open.left)}${open.found}${plain(open.right)} (${open.document})`;
    return html`<div class="scroller" tabindex="0" role="group" aria-label="Lines. Arrow keys open one."
      @scroll=${this.#onScroll} @keydown=${this.#onKey}>
      <div style=${styleMap({ height: `calc(100% + ${lastTop * pitch}px)` })}>
        <table dir=${dir} aria-rowcount=${page.total} style=${styleMap({ "--row": `${row}px` })}>
          <tbody>${shown.map(line)}</tbody>
        </table>
      </div>
    </div><p class="unseen" aria-live="polite">${said}</p>`;
  }

  /** The scroll position follows from the model, so that a reload or a slide shows the same lines. */
  protected override updated(): void {
    const { top, pitch } = this.#layout();
    if (this.box.width === 0 || (top === this.#placed.top && pitch === this.#placed.pitch)) return;
    this.#scroller.scrollTop = top * pitch;
    this.#placed = { pixels: this.#scroller.scrollTop, top, pitch };
  }

  #onScroll(): void {
    const { lastTop, pitch } = this.#layout();
    const { scrollTop: pixels, scrollHeight, clientHeight } = this.#scroller;
    if (pixels === this.#placed.pixels) return;
    const isAtEnd = pixels > 0 && pixels >= scrollHeight - clientHeight - 1;
    const top = isAtEnd ? lastTop : clamp(Math.round(pixels / pitch), 0, lastTop);
    const hasMoved = top !== this.#placed.top;
    this.#placed = { pixels, top, pitch };
    if (hasMoved) this.model.onScroll(top);
  }

  #onKey(event: KeyboardEvent): void {
    const { opened, page, onOpen } = this.model;
    const { rows, top, lastTop } = this.#layout();
    const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const turn = { PageUp: -rows, PageDown: rows }[event.key];
    if (!move && !turn) return;
    event.preventDefault();
    if (turn) this.model.onScroll(clamp(top + turn, 0, lastTop));
    if (!move) return;
    const { first, shown } = this.#shown();
    const at = shown.findIndex(({ number }) => number === opened);
    const next = at < 0 ? first : first + at + move;
    const line = page.lines[next - page.skip];
    if (line) onOpen(line.number, clamp(top, next - rows + 1, next));
  }
}

define("tesguino-lines", Lines);
