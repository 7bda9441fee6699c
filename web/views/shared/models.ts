// The trained models that can be chosen, and the settings that go with a change of model.

import type { Settings } from "../../generated/tables.ts";
import type { Changes } from "../../project/options.ts";
import { select } from "../../ui/controls.ts";
import type { Context, Control } from "../../ui/view.ts";

type Choice = Pick<Settings, "model" | "output" | "subwords">;

export const MODELS: { id: string; label: string; settings: Choice }[] = [
  { id: "skipgram", label: "Skip-gram", settings: { model: "skipgram", output: "negative", subwords: false } },
  { id: "cbow", label: "CBOW", settings: { model: "cbow", output: "negative", subwords: false } },
  {
    id: "skipgram-softmax",
    label: "Skip-gram, softmax",
    settings: { model: "skipgram", output: "softmax", subwords: false },
  },
  { id: "cbow-softmax", label: "CBOW, softmax", settings: { model: "cbow", output: "softmax", subwords: false } },
  { id: "fasttext", label: "fastText", settings: { model: "skipgram", output: "negative", subwords: true } },
  { id: "glove", label: "GloVe", settings: { model: "glove", output: "negative", subwords: false } },
  { id: "bengio", label: "Language model", settings: { model: "bengio", output: "negative", subwords: false } },
];

/** One model's values for these would not suit another, so a change of model hands them back to the defaults. */
export const REFIT = {
  learningRate: undefined,
  epochs: undefined,
  batch: undefined,
  hiddenUnits: undefined,
  unseenCount: undefined,
  maxVocabulary: undefined,
  maxWords: undefined,
} satisfies Changes;

/** The model that the settings train: skip-gram, unless they name another. */
export function trainedModel({ model }: Pick<Settings, "model">): Settings["model"] {
  return model === "sparse" || model === "svd" || model === "imported" ? "skipgram" : model;
}

export function isWord2vec(settings: Settings): boolean {
  return ["skipgram", "cbow"].includes(trainedModel(settings));
}

export function usesSoftmax(settings: Settings): boolean {
  return isWord2vec(settings) ? settings.output === "softmax" : settings.model === "bengio";
}

export function modelOf(settings: Settings): { id: string; label: string } {
  const model = trainedModel(settings);
  const same = MODELS.filter((choice) => choice.settings.model === model);
  const exact = same.find(
    ({ settings: { output, subwords } }) =>
      !isWord2vec(settings) || (output === settings.output && subwords === settings.subwords),
  );
  return exact ?? { id: "other", label: `${same[0]?.label}, subwords` };
}

/** `also` is what else a change of model sets. */
export function modelChoice(context: Context, also: Changes = {}): Control {
  const chosen = modelOf(context.settings);
  const listed = MODELS.some(({ id }) => id === chosen.id) ? MODELS : [...MODELS, chosen];
  const choose = (id: string) => {
    const { settings } = MODELS.find((model) => model.id === id) ?? {};
    // The window is shared with counting, so it stays as it is.
    context.set({ ...REFIT, ...settings, window: context.settings.window, ...also });
  };
  return {
    name: "model",
    content: select(
      "Model",
      listed.map(({ id, label }) => [id, label]),
      chosen.id,
      choose,
    ),
  };
}
