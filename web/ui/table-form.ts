// The numbers behind a picture, for those who cannot see it or point at it.
import type { TemplateResult } from "lit";
import { define, Part } from "./element.ts";
import { amount } from "./format.ts";
import { html } from "./html.ts";
import type { Content } from "./view.ts";

/** The first row is the header. They are only worked out when the table is opened. */
export interface TableRows {
  (): (Content | number)[][];
  /** For an export, if the picture is of several tables: each by its title. */
  apart?(): Record<string, (Content | number)[][]>;
}

const PAGE = 100;

/** A button in the corner of its parent, which swaps the parent's picture for a table. */
export function tableForm(label: string, rows: TableRows): TemplateResult {
  return html`<tesguino-table-form .label=${label} .rows=${rows}></tesguino-table-form>`;
}

/** A cell that selects what a click in the picture would. */
export function pickable(text: string, select: (() => void) | undefined): Content {
  return select ? html`<button class="link" @click=${select}><bdi>${text}</bdi></button>` : text;
}

class TableForm extends Part {
  static override properties = { label: {}, rows: {}, shown: { state: true } };
  declare label: string;
  declare rows: TableRows;
  /** How many rows. */
  declare shown: number | undefined;

  protected override render(): TemplateResult {
    const show = (count: number | undefined) => () => {
      this.shown = count;
    };
    const [head = [], ...body] = this.shown ? this.rows() : [];
    const text = (cell: Content | number) => (typeof cell === "number" ? amount(cell, 3) : cell);
    const line = ([first, ...rest]: (Content | number)[]) =>
      html`<tr><th scope="row">${text(first)}</th>${rest.map((cell) => html`<td>${text(cell)}</td>`)}</tr>`;
    const headings = head.map((cell) => html`<th scope="col">${cell}</th>`);
    const table = (count: number) => html`<div tabindex="0" role="group" aria-label=${this.label}>
      <table class="numbers">
        <thead><tr>${headings}</tr></thead><tbody>${body.slice(0, count).map(line)}</tbody>
      </table>
      ${body.length > count && html`<button class="link" @click=${show(3 * count)}>Show more</button>`}</div>`;
    return html`<button class="button" aria-label="Table: ${this.label}" aria-pressed=${Boolean(this.shown)}
        @click=${show(this.shown ? undefined : PAGE)}>Table</button>
      ${this.shown !== undefined && table(this.shown)}`;
  }
}

define("tesguino-table-form", TableForm);
