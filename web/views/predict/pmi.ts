import { svg } from "lit";
import type { LearnedPair } from "../../generated/engine/engine.js";
import { real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { type Box, plot, xAxis, yAxis } from "../../ui/plot.ts";
import { scaleLinear } from "../../ui/scale.ts";
import { pickable } from "../../ui/table-form.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { contextWord, target } from "../../ui/words.ts";
import { C, W } from "../shared/counts.ts";
import { PICKED_NUMBER } from "../shared/picked.ts";
import { AFTER_DIVERGENCE, divergence } from "./loss.ts";
import { STATE } from "./manifest.ts";
import { isPlaying, usePlayer } from "./player.ts";

export function pmi(context: Context): Screen {
  const [{ steps }] = context.state(STATE);
  const found = context.use("againstPmi", { steps }, { keep: isPlaying(context) });
  const player = usePlayer(context, found?.status);
  const [wanted, choose] = context.field(PICKED_NUMBER);
  const pairs = found?.pairs ?? [];
  const firstOfWord = pairs.findIndex(({ word }) => word === context.word);
  const chosen = pairs[wanted ?? -1] ?? pairs[Math.max(0, firstOfWord)];
  const correlation = why(
    real(found?.correlation),
    `Pearson’s correlation of the two numbers over these ${pairs.length} pairs. 1 would be a straight line.`,
  );
  const rows = () => [
    ["pair", "PMI − ln k", "learned"],
    ...pairs.map((pair, at) => [
      pickable(`${pair.word} × ${pair.context}`, () => choose(at)),
      pair.target,
      pair.learned,
    ]),
  ];
  return {
    question: "Is predicting just counting again?",
    sentence: "Skip-gram never counts, yet each pair’s dot product heads for its PMI, shifted down.",
    controls: [player.buttons, player.speed],
    tick: player.tick,
    main:
      found &&
      html`${divergence(found.status)}
      ${plot("Learned dot products against shifted PMI", (box) => scatter(pairs, box, chosen, choose), rows)}
      <p class="legend"><span>A dot is a pair. Correlation:
      ${correlation}</span><span class="end">${player.readout}</span></p>`,
    explain: chosen && explain(chosen, context.settings.negatives),
    tryThis: found?.status.stoppedEarly
      ? AFTER_DIVERGENCE
      : found?.status.steps === 0
        ? "Every dot product starts at 0. Press Play, and watch the dots head for the line."
        : "Under More, lower the dimensions to 2. Why can the dots no longer reach the line?",
  };
}

function scatter(
  pairs: LearnedPair[],
  { width, height, em }: Box,
  chosen: LearnedPair | undefined,
  choose: (at: number) => void,
): unknown {
  // The axes follow the targets alone, so that they hold still while the dots move.
  const targets = [-1, 1, ...pairs.map(({ target }) => target)];
  const [low, high] = [Math.min(...targets) - 0.5, Math.max(...targets) + 0.5];
  const x = scaleLinear([low, high], [3.4 * em, width - em]);
  const y = scaleLinear([low, high], [height - 2.6 * em, 0.5 * em]);
  const dot = (pair: LearnedPair, at: number) =>
    svg`<circle class="pair ${pair === chosen ? "chosen" : ""}"
      cx=${x(pair.target)} cy=${y(Math.max(low, Math.min(high, pair.learned)))}
      r=${(pair === chosen ? 0.45 : 0.26) * em}
      @click=${() => choose(at)}><title>${pair.word} × ${pair.context}</title></circle>`;
  return svg`${yAxis(x, y, em)}${xAxis(x, y, em, "PMI − ln k, from counts")}
    <text class="tick" text-anchor="middle"
      transform="translate(${0.8 * em} ${height / 2 - em}) rotate(-90)">w · c, learned</text>
    <line stroke="var(--muted)" stroke-dasharray="5 4" x1=${x(low)} y1=${y(low)} x2=${x(high)} y2=${y(high)} />
      ${pairs.map(dot)}`;
}

function explain(pair: LearnedPair, negatives: number): Content {
  const { call, equation, name, num, over, result, space, sub, symbol } = math;
  const shifted = (top: math.Term, bottom: math.Term, k: math.Term) => [
    name("ln"),
    space,
    over(top, bottom),
    "−",
    name("ln"),
    space,
    k,
  ];
  const aim = equation(
    name("aim"),
    shifted(call("P", [C, "|", W]), call(sub(name("P"), name("noise")), C), symbol("k")),
    shifted(num(real(pair.share, 4)), num(real(pair.noise, 4)), num(negatives)),
    result(real(pair.target, 4)),
  );
  return html`<h3>${target(pair.word)} × ${contextWord(pair.context)}</h3>
    ${aim}
    ${equation([W, "·", C], result(real(pair.learned, 4)))}
    <p class="muted">At the aim, the pull of the real pairs and the push of the k noise words cancel.
    The shares are those of the pairs really trained.</p>
    <p class="muted">After Levy and Goldberg, 2014.</p>`;
}
