// A word's uses as lines, each at its true angle from a chosen one.

import { svg } from "lit";
import type { Box } from "../../ui/plot.ts";
import { colourOf } from "./strip.ts";

export interface Angles {
  /** With the chosen use, for each row. Undefined where this reader did not find the word. */
  cosines: (number | undefined)[];
  /** The mean with the sentences' other words. */
  baseline: number | undefined;
}

/** The chosen use points up. `lowest` is the least cosine of any fan, so that all are drawn to one scale. */
export function fan(
  { width, height, em }: Box,
  { cosines, baseline }: Angles,
  lowest: number,
  labels: string[],
): unknown {
  const disc = 0.68 * em;
  const below = Math.max(0, -lowest);
  const radius = Math.min(width - 2.4 * disc, (height - 2.4 * disc) / (1 + below));
  const [x, y] = [(width - radius) / 2, (height + radius * (1 - below)) / 2];
  const at = (cosine: number, reach = radius): [number, number] => [
    x + reach * Math.sqrt(Math.max(0, 1 - cosine ** 2)),
    y - reach * cosine,
  ];
  const ray = (cosine: number, kind: string) =>
    svg`<line class=${kind} x1=${x} y1=${y} x2=${at(cosine)[0]} y2=${at(cosine)[1]} />`;
  // A number that would cover another slides down its own arrow, and is left out if that is full.
  const taken: [number, number][] = [];
  const number = (cosine: number | undefined, row: number) => {
    if (cosine === undefined) return undefined;
    const isFree = ([cx, cy]: [number, number]) => taken.every(([x, y]) => Math.hypot(cx - x, cy - y) >= 1.95 * disc);
    let reach = radius;
    while (reach > 0 && !isFree(at(cosine, reach))) reach -= disc / 4;
    const [cx, cy] = at(cosine, Math.max(0, reach));
    if (!isFree([cx, cy])) return undefined;
    taken.push([cx, cy]);
    return svg`<g class="disc ${colourOf(row)}"><circle cx=${cx} cy=${cy} r=${disc} />
      <text x=${cx} y=${cy} dy="0.35em" text-anchor="middle">${labels[row]}</text></g>`;
  };
  return [
    svg`<path class="dial" d="M${x},${y}v${-radius}A${radius},${radius} 0 0 1 ${at(-below).join(",")}z" />`,
    baseline !== undefined && ray(baseline, "baseline"),
    cosines.map((cosine, row) => cosine !== undefined && ray(cosine, `ray ${colourOf(row)}`)).filter(Boolean),
    cosines.map(number),
  ].filter(Boolean);
}
