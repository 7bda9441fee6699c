// The trained models that can be chosen, and the settings that go with a change of model.

import { isTrained } from "../../engine/trained.ts";
import type { Abilities, Hyperparameter, TrainableModel } from "../../generated/engine/engine.js";
import { MODELS, REFITTED_SETTINGS, type Settings } from "../../generated/tables.ts";
import type { Changes } from "../../project/options.ts";
import { select } from "../../ui/controls.ts";
import { counted } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Control } from "../../ui/view.ts";

type Choice = Pick<Settings, "model" | "output" | "subwords">;
type Model = TrainableModel & { settings: Choice };

const ALL = MODELS as [Model, ...Model[]];

/** The menu. */
export const OFFERED_MODELS = ALL.filter(({ isOffered }) => isOffered);

/** One model's values for these would not suit another, so a change of model hands them back to the defaults. */
export const REFIT: Partial<Record<Hyperparameter, undefined>> = Object.fromEntries(
  REFITTED_SETTINGS.map((name) => [name, undefined]),
);

/** The `model` that the settings train: the menu's first, unless they name another. */
export function trainedModel({ model }: Pick<Settings, "model">): Settings["model"] {
  return isTrained(model) ? model : ALL[0].settings.model;
}

export function modelOf(settings: Choice): Model {
  const name = trainedModel(settings);
  const fits = ({ settings: own, hyperparameters }: Model) =>
    own.model === name &&
    (["output", "subwords"] as const).every(
      (key) => `${own[key]}` === `${settings[key]}` || !hyperparameters.includes(key),
    );
  return ALL.find(fits) ?? ALL[0];
}

export function abilitiesOf(settings: Choice): Abilities {
  return modelOf(settings).abilities;
}

/** Whether the trained model reads this setting. */
export function applies(settings: Choice, name: Hyperparameter): boolean {
  return modelOf(settings).hyperparameters.includes(name);
}

/** `also` is what else a change of model sets. */
export function modelChoice(context: Context, also: Changes = {}): Control {
  const chosen = modelOf(context.settings);
  const listed = chosen.isOffered ? OFFERED_MODELS : [...OFFERED_MODELS, chosen];
  const choose = (id: string) => {
    const { settings } = OFFERED_MODELS.find((model) => model.id === id) ?? {};
    context.set({ ...REFIT, ...settings, ...also });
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

/** One setting is both the SVD's rank and a trained vector's length, which is easy to miss once it has been moved. */
export function sharedDimensions(context: Context): Content {
  const { options, settings, summary, set } = context;
  if (options.dimensions === undefined || options.controls !== undefined || !summary.text) return undefined;
  // A link spells out every setting, so being set is not the same as having been moved.
  const usual = context.under({ dimensions: undefined }).use("describe", {}, { slot: "usual" })?.settings.dimensions;
  if (usual === undefined || usual === settings.dimensions) return undefined;
  return html`<p class="muted shared-setting">SVD and the trained models are both set to
    ${counted(settings.dimensions, "dimension")}.
    <button class="link" @click=${() => set({ dimensions: undefined })}>Use the usual number</button></p>`;
}
