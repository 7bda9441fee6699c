import { nothing, svg } from "lit";
import type { Angle, Angles } from "../../generated/engine/engine.js";
import { arrow, type Point, wedge } from "../../ui/arrow.ts";
import { short } from "../../ui/format.ts";
import { textWidth } from "../../ui/labels.ts";
import { type Draw, plot } from "../../ui/plot.ts";
import type { Content } from "../../ui/view.ts";
import { inDegrees, PARTS } from "../shared/cast.ts";

const radians = (degrees: number) => (degrees * Math.PI) / 180;

/**
 * On two contexts the arrows are drawn on those two axes. On more there is no such page, so the chosen word lies flat,
 * and each other arrow stands at its true angle to that one.
 */
export function arrowPlot({ words, contexts, counts }: Angles, angles: Angle[], isOnAxes: boolean): Content {
  const longest = Math.max(...counts.map(([across = 0, up = 0]) => Math.hypot(across, up))) || 1;
  const poses = words.map((_, at) => {
    const [across = 0, up = 0] = counts[at] ?? [];
    if (isOnAxes) return { turn: Math.atan2(up, across), reach: Math.hypot(across, up) / longest };
    const angle = angles[Math.max(0, at - 1)];
    const hasLength = (angle?.lengths[Math.min(at, 1)] ?? 0) > 0;
    return { turn: at === 0 ? 0 : radians(angle?.degrees ?? 90), reach: Number(hasLength) };
  });
  const texts = words.map((word, at) =>
    isOnAxes ? `${word} (${counts[at]?.slice(0, 2).map(short).join(", ")})` : word,
  );

  const draw: Draw = ({ width, height, em }, glide) => {
    const origin: Point = [2 * em, height - 3 * em];
    const radius = Math.min(origin[1] - 2.6 * em, width - origin[0] - textWidth(texts[0] ?? "", em) - em);
    const at = (turn: number, reach: number): Point => [
      origin[0] + reach * Math.cos(turn),
      origin[1] - reach * Math.sin(turn),
    ];
    const now = poses.map(({ turn, reach }, index) => ({
      turn: glide(`turn ${index}`, turn),
      reach: radius * glide(`reach ${index}`, reach, 0),
    }));
    const taken: Point[] = [];
    const vector = ({ turn, reach }: (typeof now)[number], index: number) => {
      if (poses[index]?.reach === 0) return nothing;
      const tip = at(turn, reach);
      const place: Point = [tip[0] + 0.6 * em, tip[1] - 0.6 * em];
      while (taken.some(([x, y]) => Math.abs(x - place[0]) < 7 * em && Math.abs(y - place[1]) < 1.15 * em))
        place[1] -= 0.3 * em;
      taken.push(place);
      return svg`<g class=${PARTS[index]}>${arrow(origin, tip, em)}<text x=${place[0]} y=${place[1]}>${texts[index]}</text></g>`;
    };
    const [first, second] = now;
    const degrees = angles[0]?.degrees;
    const slice = () => {
      if (!first || !second || degrees === undefined) return nothing;
      const [x, y] = at((first.turn + second.turn) / 2, 0.4 * radius + 1.4 * em);
      return svg`${wedge(origin, first.turn, second.turn, 0.4 * radius)}
        <text x=${x} y=${y} dy="0.35em" text-anchor="middle">${inDegrees(degrees)}</text>`;
    };
    const end = radius + em;
    const axes = svg`<path class="axis" fill="none" d="M${origin[0]},${origin[1] - end}v${end}h${end}" />
      <text class="context-name" text-anchor="middle" x=${origin[0] + end / 2} y=${origin[1] + 1.5 * em}>${contexts[0]} →</text>
      <text class="context-name" text-anchor="middle"
        transform="translate(${origin[0] - 0.7 * em} ${origin[1] - end / 2}) rotate(-90)">${contexts[1]} →</text>`;
    const note = svg`<text class="tick" x="0" y=${origin[1] + 1.5 * em}>Too many axes to draw, but
      <tspan x="0" dy="1.2em">angles to the flat arrow are true.</tspan></text>`;
    return svg`${isOnAxes ? axes : note}${slice()}${now.map(vector)}`;
  };
  const rows = () => [
    ["word", "degrees", "cosine"],
    ...angles.map(({ degrees, cosine }, at) => [words[at + 1], degrees ?? "none", cosine ?? "none"]),
  ];
  return plot(`Angles to ${words[0]}`, draw, rows);
}
