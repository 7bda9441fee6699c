// The one sequential and one diverging scale of every heat map.
import type { TemplateResult } from "lit";
import { html } from "./html.ts";

export interface Heat {
  largest: number;
  /** Counts are so skewed that a straight scale would leave all but a few cells white. */
  logarithmic?: boolean;
  diverging?: boolean;
}

function strength(value: number, { largest, logarithmic }: Heat): number {
  if (!(largest > 0) || !Number.isFinite(value)) return 0;
  const size = Math.abs(value);
  return Math.min(1, logarithmic ? Math.log1p(size) / Math.log1p(largest) : size / largest);
}

export function heatColour(value: number, heat: Heat): string {
  const share = strength(value, heat);
  // Skips the middle shades, on which neither dark nor light text is readable.
  const mix = share > 0.75 ? 92 + 32 * (share - 0.75) : share === 0 ? 0 : 8 + 61 * share;
  return `color-mix(in srgb, var(${value < 0 ? "--low" : "--high"}) ${mix.toFixed(0)}%, var(--card))`;
}

export function heatStyle(value: number, heat: Heat): Record<string, string | undefined> {
  return { background: heatColour(value, heat), color: strength(value, heat) > 0.75 ? "var(--card)" : undefined };
}

export function heatLegend(heat: Heat, format: (value: number) => string, unit = ""): TemplateResult {
  const lowest = heat.diverging ? format(-heat.largest) : "0";
  return html`<span class="scale">
    ${lowest}<i class=${heat.diverging ? "diverging" : ""}></i>${format(heat.largest)} ${unit}
  </span>`;
}
