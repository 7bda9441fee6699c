// Three small arrows under a stage: the chosen word lies flat, and the others stand at their true angles to it.
import { nothing, svg } from "lit";
import type { Angle } from "../../generated/engine/engine.js";
import { arrow, type Point } from "../../ui/arrow.ts";
import { html } from "../../ui/html.ts";
import { type Draw, plot } from "../../ui/plot.ts";
import type { Content } from "../../ui/view.ts";
import { cosineFigure, member, PARTS } from "../shared/cast.ts";
import { leadsTo } from "../shared/neighbours.ts";
import type { Scene } from "./scene.ts";

export function fan(
  { context, found: { words }, lit, point }: Scene,
  space: string,
  angles: Angle[],
  before?: Angle[],
): Content {
  const draw: Draw = ({ width, height, em }, glide) => {
    const turns = [0, ...angles.map(({ degrees }) => degrees)].map((degrees, at) =>
      degrees === undefined
        ? undefined
        : (glide(`${at}`, degrees, before?.[at - 1]?.degrees ?? degrees) * Math.PI) / 180,
    );
    // An arrow past the upright needs room on the left.
    const behind = Math.max(0, ...turns.map((turn) => -Math.cos(turn ?? 0)));
    const reach = Math.min(height - 0.7 * em, (width - 0.6 * em) / (1 + behind));
    const origin: Point = [0.4 * em + behind * reach, height - 0.4 * em];
    return turns.map((turn, word) => {
      if (turn === undefined) return nothing;
      const tip: Point = [origin[0] + reach * Math.cos(turn), origin[1] - reach * Math.sin(turn)];
      const opacity = (lit.word ?? word) === word || lit.word === 0 || word === 0 ? 1 : 0.3;
      return svg`<g class=${PARTS[word]} opacity=${opacity} @pointerenter=${() => point({ word })}>
        ${arrow(origin, tip, 0.75 * em)}</g>`;
    });
  };
  const rows = () => [["word", "degrees"], ...angles.map(({ degrees }, at) => [words[at + 1], degrees ?? "none"])];
  const score = (angle: Angle, at: number) => {
    const working = leadsTo(
      context,
      { view: "compare", step: "pair", space, other: words[at + 1] },
      "See the working →",
    );
    return html`<p @pointerenter=${() => point({ word: at + 1 })}>${member(words, at + 1)}
      ${cosineFigure(angle, working)}</p>`;
  };
  const title = space === "count" && (leadsTo(context, { view: "count", step: "arrows" }, "Compare") || "Compare");
  return html`${plot(`Angles to ${words[0]}: ${space}`, draw, rows)}
    <div>${title ? html`<h3>${title}</h3>` : html`<small class="muted">cosine</small>`}${angles.map(score)}</div>`;
}
