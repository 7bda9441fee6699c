// The plain parts of a table of numbers.
import { html } from "./html.ts";
import type { Content } from "./view.ts";

/** A column named "" gets an empty cell, since a screen reader would announce an empty heading. */
export function tableHead(...names: Content[]): Content {
  const heading = (name: Content) => (name === "" ? html`<td></td>` : html`<th>${name}</th>`);
  return html`<thead><tr>${names.map(heading)}</tr></thead>`;
}

export function tableRow(...cells: Content[]): Content {
  return html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
}
