// A scatter plot and a bar in a table, for the further views.

import { svg } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { amount } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { type Box, plot, xAxis, yAxis } from "../../ui/plot.ts";
import { type Dot, labelled } from "../../ui/points.ts";
import { type Scale, scaleLinear } from "../../ui/scale.ts";
import { pickable } from "../../ui/table-form.ts";
import type { Content } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";

export interface Axes {
  across: string;
  up: string;
  x?: [number, number];
  y?: [number, number];
}

/** A circle, a square, a triangle and so on, each about 2 across, so that colour is never the only signal. */
export const SHAPE_PATHS = [
  "M-1 0A1 1 0 1 0 1 0A1 1 0 1 0-1 0",
  "M-.9-.9H.9V.9H-.9z",
  "M0-1.2L1.1.8H-1.1z",
  "M0-1.2L1.2 0L0 1.2L-1.2 0z",
  "M0 1.2L1.1-.8H-1.1z",
  "M-.4-1.1H.4V-.4H1.1V.4H.4V1.1H-.4V.4H-1.1V-.4H-.4z",
];

export function extent(values: number[], margin = 0.04): [number, number] {
  const [low, high] = values.reduce(([low, high], value) => [Math.min(low, value), Math.max(high, value)], [
    Number.POSITIVE_INFINITY,
    Number.NEGATIVE_INFINITY,
  ] as [number, number]);
  const room = (high - low || 1) * margin;
  return values.length > 0 ? [low - room, high + room] : [0, 1];
}

/** Scales that leave room for the axes, and those axes drawn. */
export function framed({ width, height, em }: Box, { across, up, x: xs = [0, 1], y: ys = [0, 1] }: Axes) {
  const x = scaleLinear(xs, [2.6 * em, width - 0.6 * em]);
  const y = scaleLinear(ys, [height - 2.6 * em, 1.5 * em]);
  return {
    x,
    y,
    frame: [yAxis(x, y, em), xAxis(x, y, em, across), svg`<text class="tick" y=${0.8 * em}>↑ ${up}</text>`],
  };
}

/** Scales on which all these places fit the box, with `side` ems to spare for labels at the left and right. */
export function fitted(places: number[][], { width, height, em }: Box, side = 0, margin = 0.07): [Scale, Scale] {
  const along = (axis: number) =>
    extent(
      places.map((place) => place[axis] ?? 0),
      margin,
    );
  return [scaleLinear(along(0), [side * em, width - side * em]), scaleLinear(along(1), [height, 0])];
}

export function scatter(description: string, dots: (Dot & { isLabelled: boolean })[], axes: Axes): Content {
  const draw = (box: Box) => {
    const { x, y, frame } = framed(box, {
      x: extent(dots.map(({ x }) => x)),
      y: extent(dots.map(({ y }) => y)),
      ...axes,
    });
    const [left] = x.range;
    const placed = dots.map((dot) => ({ ...dot, x: x(dot.x), y: y(dot.y) }));
    const plain = ({ x, y, name, select }: Dot) =>
      svg`<circle class="dot" cx=${x} cy=${y} r=${0.22 * box.em} @click=${select}><title>${name}</title></circle>`;
    return [
      frame,
      svg`<g aria-hidden="true">${placed.filter((dot) => !dot.isLabelled).map(plain)}</g>`,
      // Labels keep clear of the axes' numbers.
      svg`<g transform="translate(${left})">${labelled(
        placed.filter((dot) => dot.isLabelled).map((dot) => ({ ...dot, x: dot.x - left })),
        { ...box, width: box.width - left, height: y.range[0] },
      )}</g>`,
    ];
  };
  return plot(description, draw, () => [
    ["item", axes.across, axes.up],
    ...dots.map(({ name, x, y, select }) => [pickable(name, select), x, y]),
  ]);
}

/** A bar from 0 on a track that covers `range`. */
export function gauge(value: number | undefined, [low, high]: [number, number], interval?: [number, number]): Content {
  const span = (from: number, to: number) => {
    const [left = 0, right = 0] = [from, to]
      .map((at) => (100 * (Math.min(high, Math.max(low, at)) - low)) / (high - low))
      .sort((a, b) => a - b);
    return styleMap({ left: `${left}%`, width: `${right - left}%` });
  };
  const whisker = interval && html`<i style=${span(...interval)}></i>`;
  const bar = html`<b class=${(value ?? 0) < 0 ? "negative" : ""} style=${span(0, value ?? 0)}></b>`;
  return html`<span class="gauge">${bar}${whisker}</span>`;
}

/** A table's row that can be selected, by its first cell from the keyboard. */
export function pickableRow(first: Content, cells: Content[], isSelected: boolean, select: () => void): Content {
  return html`<tr class="pickable ${isSelected ? "selected" : ""}" @click=${select}>
    <td><button aria-pressed=${isSelected}>${first}</button></td>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
}

export function missingNote(missing: string[] | undefined): Content {
  if (!missing?.length) return undefined;
  const more = missing.length > 4 && [" and ", why(`${amount(missing.length - 4)} more`, missing.slice(4).join(", "))];
  return html`<p class="legend">Left out for lack of a vector: ${missing.slice(0, 4).join(", ")}${more}.</p>`;
}
