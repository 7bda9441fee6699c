// Play, pause, step and reset. The position is a number of steps, so any moment of training has a link.

import type { Status } from "../../generated/engine/engine.js";
import { valuesOf } from "../../project/options.ts";
import { iconButton, rangeInput } from "../../ui/controls.ts";
import { amount, duration, real, roughly } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Beats, Content, Context, Control, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { abilitiesOf } from "../shared/models.ts";
import { STATE } from "./manifest.ts";

const FRAME_MS = 50;
/** A frame does at most about this many multiplications, so that Pause acts at once. */
const WORK_PER_FRAME = 6e8;
const SECONDS_FOR_A_SHORT_RUN = 8;
/** About the most words that a step reads. */
const LONGEST_STEP = 40;

export function isPlaying(context: Context): boolean {
  return context.transient<Started | undefined>("playing", undefined)[0] !== undefined;
}

interface Started {
  at: number;
  epoch: number;
}

interface Player {
  buttons: Control;
  speed: Control;
  /** So that Next starts the run, and nobody walks past the learning. */
  beats: Beats;
  tick: Screen["tick"];
  /** Where the run stands, in a line. */
  readout: Content;
}

/** About how many multiplications a step takes, and how many steps an epoch has. */
function stepSize({ settings, summary }: Context, vocabulary: number): { work: number; stepsPerEpoch: number } {
  const { predicts, usesSoftmax, readsBothWays } = abilitiesOf(settings);
  const { keptTokens = 0, segments = 1 } = summary.text ?? {};
  const { dimensions } = settings;
  if (readsBothWays) {
    const words = Math.min(keptTokens / segments, LONGEST_STEP);
    return { work: 100 * words * dimensions * (dimensions + 10), stepsPerEpoch: keptTokens / words };
  }
  const outputs = usesSoftmax ? vocabulary : settings.negatives + 1;
  const pairsPerWord =
    predicts === "counts" || (predicts === "neighbours" && settings.batch === "pair") ? settings.window : 1;
  return { work: outputs * (dimensions + 16) * (settings.subwords ? 12 : 4), stepsPerEpoch: keptTokens * pairsPerWord };
}

/** `stepwise` is for looking at single steps: it starts at step 1, and slowly. */
export function usePlayer(
  context: Context,
  status: Status | undefined,
  { stepwise = false, onMove = (_: number) => {} } = {},
): Player {
  const { settings } = context;
  const [, update] = context.state(STATE);
  const [started, setStarted] = context.transient<Started | undefined>("playing", undefined);
  const playing = started !== undefined && !status?.finished;
  const { work, stepsPerEpoch } = stepSize(context, status?.vocabulary ?? 1);
  const fastest = (WORK_PER_FRAME / work) * (1000 / FRAME_MS);
  const allSteps = stepsPerEpoch * settings.epochs;
  const usual = stepwise ? 1 : Math.min(fastest, allSteps / SECONDS_FOR_A_SHORT_RUN);
  const [[chosenSpeed = 0] = [], setSpeed] = context.field(STATE.speed);
  const speed = chosenSpeed > 0 ? chosenSpeed : usual;

  const first = Number(stepwise);
  const go = (position: number) => {
    onMove(position);
    update({ steps: Math.max(first, position) });
  };
  const pauseAnd = (act: () => unknown) => () => {
    setStarted(undefined);
    act();
  };
  // Quick clicks count from where the last one asked to go, not from what is on screen yet.
  const asked = () => {
    const { steps } = valuesOf(STATE, context.latest);
    return stepwise && steps === 0 ? undefined : steps;
  };
  const here = () => (status?.finished ? status.steps : Math.max(first, asked() ?? status?.steps ?? 0));
  const toggle = () => {
    if (status?.finished) go(first);
    setStarted(playing ? undefined : { at: performance.now(), epoch: status?.finished ? 0 : (status?.epoch ?? 0) });
  };
  const epoch = () => context.run("endOfEpoch", { steps: here() }, go);
  const ended = { disabled: status?.finished };
  const play = iconButton(playing ? "pause" : "play", playing ? "Pause" : "Play", toggle, { primary: !stepwise });
  const reset = iconButton(
    "reset",
    "Reset",
    pauseAnd(() => go(first)),
  );
  const back = iconButton(
    "back",
    "Back",
    pauseAnd(() => go(here() - 1)),
    { disabled: (status?.steps ?? 0) <= 1 },
  );
  const next = iconButton(
    "next",
    "Step",
    pauseAnd(() => go(here() + 1)),
    { ...ended, primary: true },
  );
  const buttons = html`<div class="buttons">
    ${reset}
    ${stepwise && back}
    ${stepwise && next}
    ${play}
    <button class="button" title="Run to the end of this epoch" ?disabled=${ended.disabled}
      @click=${pauseAnd(epoch)}>+1 epoch</button>
  </div>`;
  const sliding = {
    min: -0.5,
    max: Math.log10(fastest),
    step: 0.01,
    format: (power: number) => `${power < 0 ? real(10 ** power, 1) : roughly(10 ** power)}/s`,
  };
  const speedSlider = rangeInput(
    "Speed",
    Math.log10(speed),
    sliding,
    (power) => setSpeed([Number((10 ** power).toPrecision(4))]),
    "Steps a second, if this computer keeps up.",
  );
  const stride = Math.max(1, Math.round((Math.min(speed, fastest) * FRAME_MS) / 1000));
  // A long run gives the engine all the time. A short one waits, so that it can be watched.
  const afterMs = speed > 0.9 * fastest ? 0 : (1000 * stride) / speed;
  const tick = status?.finished
    ? { afterMs: 0, run: () => setStarted(undefined) }
    : { afterMs, run: () => go((status?.steps ?? 0) + stride) };
  return {
    buttons: { name: "play", content: buttons },
    speed: { name: "speed", content: speedSlider },
    beats: {
      labels: ["Random start", "Watch it learn"],
      at: playing || status?.steps !== first ? 2 : 1,
      go: (beat) => (beat === 1 ? pauseAnd(() => go(first))() : playing || toggle()),
      isPlayed: true,
    },
    tick: started && status ? tick : undefined,
    readout: status && readout(context, status, playing ? started : undefined),
  };
}

function readout(
  { settings, summary }: Context,
  { steps, epoch, rate, finished }: Status,
  started: Started | undefined,
): Content {
  const seconds = started ? (performance.now() - started.at) / 1000 : 0;
  const pace = started && seconds > 1 ? (epoch - started.epoch) / seconds : 0;
  const words = Math.min(summary.text?.keptTokens ?? 0, settings.maxWords || Number.POSITIVE_INFINITY);
  const schedule = abilitiesOf(settings).adaptsRate
    ? "AdaGrad divides this by the size of each number’s past gradients."
    : `It starts at ${settings.learningRate} and falls in a straight line, to almost 0 at the end of the last epoch.`;
  const progress = finished
    ? "finished"
    : html`epoch ${Math.floor(epoch) + 1} of ${settings.epochs} · rate ${why(real(rate, 3), schedule)}`;
  const isFast = pace * words > 10_000;
  return html`<span class="readout">
    step ${amount(steps)} · ${progress}
    ${isFast && `· ${roughly(pace * words)} words a second`}
    ${isFast && `· ${duration((settings.epochs - epoch) / pace)} left`}
  </span>`;
}
