import { styleMap } from "lit/directives/style-map.js";
import { real } from "../../ui/format.ts";
import { heatColour } from "../../ui/heat.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";

export const largestOf = (numbers: number[]): number => Math.max(...numbers.map(Math.abs));

/** Numbers as a row of shades. */
export function strip(numbers: number[], largest = largestOf(numbers)): Content {
  const beginning = numbers
    .slice(0, 3)
    .map((value) => real(value))
    .join(", ");
  const cell = (value: number, at: number) =>
    html`<i title="number ${at + 1}: ${real(value, 3)}"
      style=${styleMap({ backgroundColor: heatColour(value, { largest }) })}></i>`;
  return html`<div class="strip" role="img" aria-label="A vector that begins ${beginning}">${numbers.map(cell)}</div>`;
}

/** The senses' colours, without the one that marks the word. */
export const colourOf = (sentence: number): string => `sense-${[0, 1, 2, 4, 5][sentence % 5]}`;

/** Each use's sentence by its number, and a letter where a sentence has several. */
export function labelsOf(uses: { sentence: string }[], sentences: string[]): string[] {
  return uses.map((use) => {
    const alike = uses.filter(({ sentence }) => sentence === use.sentence);
    const letter = alike.length > 1 ? (10 + alike.indexOf(use)).toString(36) : "";
    return `${sentences.indexOf(use.sentence) + 1}${letter}`;
  });
}

/** A use's label, in its colour. */
export const badge = (at: number, labels: string[]): Content =>
  html`<b class="badge ${colourOf(at)}"><span>${labels[at]}</span></b>`;
