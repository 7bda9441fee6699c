import { ask } from "../../engine/client.ts";
import type { Hyperparameter } from "../../generated/engine/engine.js";
import { changesOf } from "../../project/options.ts";
import { setting } from "../../ui/controls.ts";
import { html } from "../../ui/html.ts";
import type { Context, Control, Screen } from "../../ui/view.ts";
import type { TabOf } from "../manifest.ts";
import { modelChoice, modelOf, trainedModel } from "../shared/models.ts";
import { leadsTo } from "../shared/neighbours.ts";
import { onDemand } from "../shared/on-demand.ts";
import { type manifest, STATE } from "./manifest.ts";
import { nudge } from "./nudge.ts";
import { train } from "./train.ts";

export { default as styles } from "./view.css?inline";

const TABS = {
  nudge,
  train,
  step: onDemand(async () => (await import("./microscope.ts")).microscope),
  follow: onDemand(async () => (await import("./follow.ts")).follow),
  runs: onDemand(async () => (await import("./runs.ts")).runs),
  pmi: onDemand(async () => (await import("./pmi.ts")).pmi),
  next: onDemand(async () => (await import("./next-word.ts")).nextWord),
  coverage: onDemand(async () => (await import("./coverage.ts")).coverage),
};

export function render(context: Context, tab: TabOf<typeof manifest>): Screen {
  if (!context.summary.text) return needsText(context);
  const training = context.under({ model: trainedModel(context.settings) });
  const screen = TABS[tab](training);
  return {
    ...screen,
    controls: [...(screen.controls ?? []), modelChoice(context, changesOf(STATE, { steps: undefined }))],
    more: [...(screen.more ?? []), ...more(training)],
  };
}

const SET_ELSEWHERE: Hyperparameter[] = ["output", "minGram", "maxGram", "unknown", "seed"];
const SOFTMAX_BOUNDS: Hyperparameter[] = ["maxVocabulary", "maxWords"];

function more(context: Context): Control[] {
  const { hyperparameters, abilities } = modelOf(context.settings);
  const hidden = abilities.usesSoftmax ? SET_ELSEWHERE : [...SET_ELSEWHERE, ...SOFTMAX_BOUNDS];
  const newSeed = async () => context.set({ seed: await ask(context.source, context.summary.settings, "newSeed", {}) });
  const seedButton = html`<button class="button" @click=${newSeed}>New seed</button>`;
  const seed = html`<div class="field">${setting(context, "seed").content}${seedButton}</div>`;
  return [
    ...hyperparameters.filter((name) => !hidden.includes(name)).map((name) => setting(context, name)),
    { name: "seed", content: seed },
  ];
}

function needsText(context: Context): Screen {
  return {
    question: "Can guessing neighbours teach meaning?",
    sentence: "These models learn by reading a text, word by word.",
    main: html`<div class="failure">
      <p>A ${context.summary.vectors ? "file of vectors" : "table of counts"} has no text to read.</p>
      <button class="button" @click=${() => context.setSource({ sample: "tesguino" })}>Open the sample text</button>
      ${leadsTo(context, { view: "compare" }, "Compare its vectors instead →")}
    </div>`,
  };
}
