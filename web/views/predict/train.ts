import type { Frame, Lens } from "../../generated/engine/engine.js";
import { real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { wordMap } from "../../ui/map.ts";
import { ranking } from "../../ui/ranking.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { contextWord, joined, target } from "../../ui/words.ts";
import { evidence } from "../shared/evidence.ts";
import { abilitiesOf, modelOf, sharedDimensions } from "../shared/models.ts";
import { leadsTo } from "../shared/neighbours.ts";
import { wordPicker } from "../shared/settings.ts";
import { AFTER_DIVERGENCE, bounds, divergence, lossCurve, lossFigure } from "./loss.ts";
import { STATE } from "./manifest.ts";
import { isPlaying, usePlayer } from "./player.ts";

const LOOK_INSIDE = "look inside the step";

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
  const key = evidence(context, frame?.neighbours);
  return {
    question: "Can guessing teach meaning?",
    sentence: modelOf(settings).description,
    controls: [player.buttons, wordPicker(context)],
    more: [player.speed],
    tick: player.tick,
    main: frame && [
      divergence(frame.status),
      wordMap(frame.picture, word, ({ label }) => choose(label), frame.lens.bounds),
    ],
    takeaway: frame && takeaway(word, frame),
    beats: frame && context.options.controls === undefined ? player.beats : undefined,
    neighbours: frame && !frame.status.stoppedEarly && html`<h3>Closest to ${target(word)} now</h3>${nearest}${key}`,
    explain:
      frame &&
      html`<h3>Loss ${lossFigure(settings, frame.status)}</h3>
      ${lossCurve(frame.status.losses, settings.epochs)}
      <p class="muted">${player.readout}</p>
      ${bounds(settings, summary.vocabulary, summary.text?.keptTokens ?? 0)}${sharedDimensions(context)}
      ${abilitiesOf(settings).readsBothWays && besideElmo(context)}`,
    tryThis: frame?.status.stoppedEarly
      ? AFTER_DIVERGENCE
      : frame &&
        (frame.status.steps === 0
          ? "The loss is how wrong the guesses are, and an epoch is one reading of the text. Watch the loss fall."
          : frame.status.finished
            ? `Press Play to watch it learn from a random start. ` +
              `When does “${frame.neighbours[0]?.word ?? word}” arrive?`
            : html`Pause, and ${leadsTo(context, { step: "step" }, LOOK_INSIDE) || LOOK_INSIDE} that it stopped on.`),
  };
}

function besideElmo(context: Context): Content {
  const differences =
    `The real ELMo read a billion words, built each from its characters, and had 4,096 units in a layer. ` +
    `This has one row for each word and ${context.settings.dimensions} units, in the same two layers each way. ` +
    "It has no dropout, and mixes its layers equally where ELMo learns the shares for each task.";
  return html`<p class="muted">The map has each word’s stored row, before any sentence is read.
    ${why("Why “ELMo-style”?", differences)}
    ${leadsTo(context, { view: "contextual" }, "See a word in its sentences →")}</p>`;
}

function takeaway(word: string, { status, neighbours, shared }: Frame): Content {
  const closest = neighbours[0] && html`<strong><bdi>${neighbours[0].word}</bdi></strong>`;
  if (status.stoppedEarly || !closest) return undefined;
  if (status.steps === 0) {
    return "Each dot is a word. They start at random, so being close means nothing yet.";
  }
  if (!status.finished) {
    // It is read aloud whenever it changes, so it holds still while the run plays.
    return "Every guess nudges a few words a little. Words with the same neighbours drift together.";
  }
  const reason =
    shared.length > 0
      ? html`Both stand near ${joined(shared.map(contextWord))} in the text, so both were nudged in the same way.`
      : "They have no neighbour in common in this text, so that may mean little.";
  return html`${closest} ended closest to ${target(word)}. ${reason}`;
}
