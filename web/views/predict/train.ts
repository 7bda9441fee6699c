import type { Lens } from "../../generated/engine/engine.js";
import { real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { wordMap } from "../../ui/map.ts";
import { ranking } from "../../ui/ranking.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { target } from "../../ui/words.ts";
import { modelOf, sharedDimensions } from "../shared/models.ts";
import { wordPicker } from "../shared/settings.ts";
import { AFTER_DIVERGENCE, bounds, divergence, lossCurve, lossFigure } from "./loss.ts";
import { STATE } from "./manifest.ts";
import { isPlaying, usePlayer } from "./player.ts";

export function train(context: Context): Screen {
  const [{ steps }] = context.state(STATE);
  const { word, settings, summary } = context;
  const [held, hold] = context.transient<{ lens: Lens; epoch: number } | undefined>("lens", undefined);
  const frame = context.use("train", { steps, word, lens: held?.lens }, { keep: isPlaying(context) });
  // A long run has no finished model to aim the map at. So the map is aimed anew each time training has doubled.
  const onMove = (position: number) => {
    if (!frame || frame.lens.settled) return;
    const { epoch } = frame.status;
    if (position < frame.status.steps || (held && epoch > 2 * held.epoch + 0.02)) hold(undefined);
    else if (!held) hold({ lens: frame.lens, epoch });
  };
  const player = usePlayer(context, frame?.status, { onMove });
  const choose = (label: string) => context.set({ word: label, focus: undefined });
  const cosine = (score: number, other: string) =>
    why(real(score), `The cosine of “${word}” and “${other}” at this step, in the whole space.`);
  const nearest = frame && ranking(frame.neighbours, { across: true, format: cosine, onSelect: choose });
  return {
    question: "Can guessing teach meaning?",
    sentence: modelOf(settings).description,
    controls: [...player.controls.slice(0, 1), wordPicker(context)],
    more: player.controls.slice(1),
    tick: player.tick,
    main: frame && [
      divergence(frame.status),
      wordMap(frame.picture, word, ({ label }) => choose(label), frame.lens.bounds),
    ],
    neighbours: frame && !frame.status.stoppedEarly && html`<h3>Closest to ${target(word)} now</h3>${nearest}`,
    explain:
      frame &&
      html`<h3>Loss ${lossFigure(settings, frame.status)}</h3>
      ${lossCurve(frame.status.losses, settings.epochs)}
      <p class="muted">${player.readout}</p>
      ${bounds(settings, summary.vocabulary, summary.text?.keptTokens ?? 0)}${sharedDimensions(context)}`,
    tryThis: frame?.status.stoppedEarly
      ? AFTER_DIVERGENCE
      : frame &&
        (frame.status.steps === 0
          ? "The vectors are random, so these neighbours mean nothing yet. Press Play."
          : frame.status.finished
            ? `Press Play to watch it learn from a random start. ` +
              `When does “${frame.neighbours[0]?.word ?? word}” arrive?`
            : "Pause, and look at One step to see what a single update does."),
  };
}
