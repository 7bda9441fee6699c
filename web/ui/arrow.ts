import { svg } from "lit";

export type Point = [x: number, y: number];

/** An arrow between two places on a plot, in the current colour. One too short for its head is a dot. */
export function arrow([x, y]: Point, [tipX, tipY]: Point, em: number): unknown {
  const length = Math.hypot(tipX - x, tipY - y);
  if (length <= em) return svg`<circle cx=${tipX} cy=${tipY} r=${0.3 * em} />`;
  const turn = (Math.atan2(tipY - y, tipX - x) * 180) / Math.PI;
  return svg`<g class="shaft" transform="translate(${x} ${y}) rotate(${turn})">
    <line x2=${length - 0.7 * em} /><path d="M${length},0l${-0.9 * em},${-0.4 * em}v${0.8 * em}z" /></g>`;
}

/** The slice between two directions, in radians anticlockwise from the right. */
export function wedge([x, y]: Point, from: number, to: number, radius: number): unknown {
  const onArc = (turn: number) => `${x + radius * Math.cos(turn)},${y - radius * Math.sin(turn)}`;
  const clockwise = Number(Math.sin(to - from) < 0);
  return svg`<path class="wedge" d="M${x},${y}L${onArc(from)}A${radius},${radius} 0 0 ${clockwise} ${onArc(to)}z" />`;
}
