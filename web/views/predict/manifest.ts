import { choice, list, numbers, text, whole } from "../../project/fields.ts";
import { changesOf } from "../../project/options.ts";
import { defineManifest } from "../manifest.ts";
import { settingsFor } from "../shared/defaults.ts";
import { abilitiesOf, applies, modelOf, trainedModel } from "../shared/models.ts";
import { needsText } from "../shared/offered.ts";
import { PICKED } from "../shared/picked.ts";

export const STATE = {
  steps: whole({
    attribute: "position",
    min: 0,
    help: "How many steps have been trained. Without it, Train is finished and One step shows a clear step.",
  }),
  example: whole({
    attribute: "nudge",
    min: 1,
    default: 1,
    clearedBy: ["word"],
    help: "Which of the clear steps for the chosen word is shown, where no position names one.",
  }),
  picture: choice({
    attribute: "picture",
    values: ["vectors", "network", "rows", "noise"],
    default: "vectors",
    help: "The picture of one step.",
  }),
  versus: list({ attribute: "versus", help: "How the second of two runs differs, as name:value items." }),
  opening: text({ attribute: "query", words: "typed", help: "The start of a sentence, for the next word." }),
  picked: PICKED,
  input: whole({ attribute: "input", min: 0, help: "Which input or guess of a step is explained." }),
  speed: numbers({ attribute: "speed", length: 1, isPerTab: true, help: "Steps a second, while playing." }),
};

export const manifest = defineManifest({
  id: "predict",
  label: "Predict",
  group: "stage",
  caption: (settings, summary, options) => {
    const name = modelOf(settings).label.replace(/^(Skip|Lang)/, (start) => start.toLowerCase());
    const hasWindow = summary.text && applies(settings, "window");
    return hasWindow ? `${name} ±${settingsFor(summary, options, { model: trainedModel(settings) }).window}` : name;
  },
  tabs: {
    nudge: {
      label: "Guess and nudge",
      shows: "One clear step as arrows: a guess, its error and the nudge",
      role: "path",
      isOffered: (settings, summary) => needsText(settings, summary) && abilitiesOf(settings).drawsNoise,
      examples: [{}, { beat: "3" }, { model: "cbow", beat: "2" }],
    },
    train: {
      label: "Train",
      shows: "Play, pause and reset, the loss, and words moving on the map",
      role: "path",
      startsWith: changesOf(STATE, { steps: 0 }),
      isOffered: needsText,
      examples: [{}, { model: "elmo" }],
    },
    step: {
      label: "One step",
      shows: "One update: its numbers, vectors, network, changed rows and noise distribution",
      isOffered: needsText,
      hasPositions: true,
      examples: [
        {},
        { model: "cbow", output: "softmax" },
        { model: "glove" },
        { model: "bengio" },
        { model: "elmo" },
        { subwords: "true" },
      ],
    },
    follow: {
      label: "Over time",
      shows: "Neighbours at five moments of a run",
      role: "specialist",
      isOffered: needsText,
    },
    runs: { label: "Two runs", shows: "Two runs side by side", role: "specialist", isOffered: needsText },
    coverage: { label: "Coverage", shows: "What subsampling kept", role: "specialist", isOffered: needsText },
    pmi: {
      label: "PMI again",
      shows: "Skip-gram's w·c against shifted PMI",
      role: "specialist",
      isOffered: (settings, summary) => needsText(settings, summary) && abilitiesOf(settings).factorisesPmi,
    },
    next: {
      label: "Next word",
      shows: "The language model's next word and perplexity",
      isOffered: (settings, summary) => needsText(settings, summary) && abilitiesOf(settings).predicts === "nextWord",
      examples: [{ model: "bengio" }, { model: "elmo" }],
    },
  },
  opensOn: () => "train",
  needsCounts: true,
  controls: ["play"],
  state: STATE,
});
