// Three arrows from one point, at the angles that they make in the whole space, and how a step moves them.

import { nothing, svg } from "lit";
import type { Arrow, TellingStep } from "../../generated/engine/engine.js";
import { arrow, type Point, wedge } from "../../ui/arrow.ts";
import { real } from "../../ui/format.ts";
import { textWidth } from "../../ui/labels.ts";
import { plot } from "../../ui/plot.ts";
import type { Content } from "../../ui/view.ts";

const MAGNIFICATIONS = [100, 50, 30, 20, 15, 10, 7, 5, 3, 2];
/** In radians, and as a share of an arrow's length. */
const MOST_TURN = 0.55;
const MOST_STRETCH = 0.4;
const LABEL_EMS = 1.2;

export interface Named {
  name: string;
  /** The class that colours it. */
  role: string;
}

const along = ([before, after]: [number, number], share: number) => before + (after - before) * share;
export const degrees = (radians: number): string => `${real((radians * 180) / Math.PI, 1)}°`;

/** How many times its size a nudge is drawn: enough to see, with no arrow swinging past another. */
export function magnification({ guesser, real, random }: TellingStep): number {
  const fits = (times: number) =>
    [real, random].every(({ angles }) => Math.abs(along(angles, times) - Math.PI / 2) < 0.45 * Math.PI) &&
    [guesser, real.arrow, random.arrow].every(
      ({ directions, lengths }) =>
        Math.abs(along(directions, times) - directions[0]) <= MOST_TURN &&
        Math.abs(along(lengths, times) / lengths[0] - 1) <= MOST_STRETCH,
    );
  return MAGNIFICATIONS.find(fits) ?? 1;
}

function tipOf({ directions, lengths }: Arrow, share: number): Point {
  const [direction, length] = [along(directions, share), along(lengths, share)];
  return [length * Math.sin(direction), -length * Math.cos(direction)];
}

/** `names` are for the guessing arrow, the real word and the random one. */
export function nudgeArrows(step: TellingStep, names: [Named, Named, Named], isNudged: boolean): Content {
  const arrows = [
    { ...step.guesser, ...names[0], side: 0 },
    { ...step.real.arrow, ...names[1], side: 1 },
    { ...step.random.arrow, ...names[2], side: -1 },
  ];
  const times = magnification(step);
  const tips = [[0, 0] as Point, ...arrows.flatMap((one) => [tipOf(one, 0), tipOf(one, times)])];
  const extent = (axis: 0 | 1) => {
    const values = tips.map((tip) => tip[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, span: high - low };
  };
  const [across, down] = [extent(0), extent(1)];
  const rows = () => [
    ["arrow", "length", "then", `angle with ${names[0].name}`, "then"],
    ...arrows.map(({ name, lengths }, at) => [
      name,
      ...lengths.map((length) => real(length, 3)),
      ...([undefined, step.real, step.random][at]?.angles.map(degrees) ?? [0, 0].map(degrees)),
    ]),
  ];
  return plot(
    `The arrows of ${names.map(({ name }) => name).join(", ")}`,
    ({ width, height, em }, glide) => {
      const done = glide(`${step.step} ${step.real.word}`, Number(isNudged));
      const unit = Math.min((width - 4 * em) / across.span, (height - 3.8 * em) / down.span);
      const place = ([x, y]: Point): Point => [
        width / 2 + (x - across.middle) * unit,
        height / 2 + (y - down.middle) * unit,
      ];
      const origin = place([0, 0]);
      const bearing = ({ directions }: Arrow) => Math.PI / 2 - along(directions, done * times);
      const shortest = unit * Math.min(...arrows.map(({ lengths }) => lengths[0]));
      const slice = (one: (typeof arrows)[number]) =>
        svg`<g class=${one.role}>${wedge(origin, bearing(step.guesser), bearing(one), 0.4 * shortest)}</g>`;
      const drawn = (one: (typeof arrows)[number]) => {
        const [from, tip] = [place(tipOf(one, 0)), place(tipOf(one, done * times))];
        const half = textWidth(one.name, LABEL_EMS * em) / 2;
        // A name goes beyond its tip. Where there is no room, it goes on the side that the arrow moves to.
        const beside = tip[0] + one.side * (half + 0.6 * em);
        const x = Math.max(half, Math.min(width - half, beside));
        const isBeside = one.side !== 0 && Math.abs(x - beside) < 0.4 * em;
        const y = tip[1] + (isBeside ? 0.4 : one.side < 0 ? 1.4 : -0.8) * em;
        const hasMoved = Math.hypot(tip[0] - from[0], tip[1] - from[1]) > 0.6 * em;
        const ghost = svg`<g class="ghost">${arrow(origin, from, em)}</g>
          <g class="push">${hasMoved ? arrow(from, tip, 0.6 * em) : nothing}</g>`;
        return svg`<g class=${one.role}>${done > 0 ? ghost : nothing}${arrow(origin, tip, 1.3 * em)}
          <text text-anchor="middle" x=${x} y=${y}>${one.name}</text></g>`;
      };
      return svg`<line class="level" x1="0" x2=${width} y1=${origin[1]} y2=${origin[1]} opacity=${1 - done} />
        ${arrows.slice(1).map(slice)}${arrows.map(drawn)}`;
    },
    rows,
  );
}
