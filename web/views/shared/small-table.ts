// The cells of a table that is small enough to be read whole.
import { styleMap } from "lit/directives/style-map.js";
import { real, roundedAs } from "../../ui/format.ts";
import { type Heat, heatStyle } from "../../ui/heat.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";

interface Tile {
  value: number;
  heat: Heat;
  reason: Content;
  format?(value: number): string;
  kind?: string;
  onPoint?(): void;
}

export function heatOf(values: number[][], logarithmic = false): Heat {
  const largest = Math.max(0, ...values.flat().map(Math.abs));
  // The darkest shades would shout in a table this small.
  return { largest: logarithmic ? (1 + largest) ** 1.4 - 1 : 1.4 * largest, logarithmic };
}

export const oneDecimal = (value: number): string => real(value, Math.abs(value) < 100 ? 1 : 0);

/** A shaded number that can be asked why. A zero is a dot, so that the eye goes to the rest. */
export function tile({ value, heat, reason, format = oneDecimal, kind = "", onPoint }: Tile): Content {
  const text = value === 0 ? roundedAs(0, "·") : format(value);
  return html`<td class=${kind} style=${styleMap(heatStyle(/[1-9]/.test(text) ? value : 0, heat))} @pointerenter=${onPoint}
    @focusin=${onPoint}>${why(text, reason, value === 0 ? "0" : undefined)}</td>`;
}
