// The one way to cut a list short: its first items, and a row that stands for the rest and opens.
import type { TemplateResult } from "lit";
import { define, Part } from "./element.ts";
import { counted } from "./format.ts";
import { html } from "./html.ts";
import { tableHead } from "./table.ts";
import type { Content } from "./view.ts";

/** One press opens any list that could be checked by hand. Further presses go on through a longer one. */
const OPENED = 500;

export interface Listing<Item> {
  head: Content[];
  items: Item[];
  /** How many show until it is opened. */
  first: number;
  /** What an item is, as in “4 more dimensions”. */
  noun: string;
  row(item: Item, at: number): Content;
  /** The last cells of the row that stands for the rest, so that a column still adds up. */
  rest?(listed: Item[]): Content[];
  foot?: Content;
  /** How many there are, if `items` are only those fetched so far. */
  total?: number;
  /** Told how many are wanted, or undefined once it is closed again. */
  onOpen?(count: number | undefined): void;
}

export function listing<Item>(list: Listing<Item>): TemplateResult {
  return html`<tesguino-listing .list=${list}></tesguino-listing>`;
}

export function sumOf<Item>(items: Item[], part: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + part(item), 0);
}

class ListingTable extends Part {
  static override properties = { list: {}, wanted: { state: true } };
  declare list: Listing<unknown>;
  declare wanted: number | undefined;

  protected override render(): TemplateResult {
    const { head, items, first, noun, row, rest, foot, total = items.length, onOpen } = this.list;
    const listed = items.slice(0, this.wanted ?? first);
    const left = total - listed.length;
    const toggle = (event: Event) => {
      event.stopPropagation();
      this.wanted = left > 0 ? Math.max(OPENED, 3 * listed.length) : undefined;
      onOpen?.(this.wanted);
    };
    const cells = (left > 0 && rest?.(listed)) || [];
    const label = left > 0 ? counted(left, listed.length > 0 ? `more ${noun}` : noun) : "Show fewer";
    const opener = html`<tr class="muted"><td colspan=${head.length - cells.length}>
      <button class="link opens" aria-expanded=${left <= 0} @click=${toggle}>${label}</button></td>
      ${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
    return html`<table class="numbers">${(first > 0 || listed.length > 0) && tableHead(...head)}
      <tbody>${listed.map(row)}${(left > 0 || (this.wanted !== undefined && total > first)) && opener}</tbody>
      ${foot && html`<tfoot>${foot}</tfoot>`}</table>`;
  }
}

define("tesguino-listing", ListingTable);
