// Each model has defaults of its own. The engine lists them, a link can hold them fast, and the user's choices beat both.

import { type Given, merge } from "../../engine/protocol.ts";
import { isTrained } from "../../engine/trained.ts";
import type { Summary } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";
import { CARRIED, type Options, settingsIn } from "../../project/options.ts";
import { only } from "../../project/project.ts";
import { asText } from "../../project/text-form.ts";
import { modelOf, REFIT } from "./models.ts";

/** Counts, their weights and their SVD are one matrix, so they have one entry among the defaults. */
const COUNTING = "counting";

const idOf = (settings: Given) => modelOf(settings as unknown as Settings).id;

/**
 * The settings of the model that `changes` names. Without one they are those of the counts, beside the chosen trained
 * model's settings of training. Undefined asks for the default.
 */
export function settingsFor(
  { settings, defaults }: Summary,
  options: Options,
  changes: Partial<Settings> = {},
): Settings {
  const fitted = defaults[idOf(settings)] ?? {};
  const chosen = merge({ ...only(settings, (name) => name in options || !(name in fitted)), ...changes });
  const counting = isTrained(changes.model) ? undefined : defaults[COUNTING];
  return merge(defaults[idOf(chosen)], counting, chosen) as unknown as Settings;
}

/** The engine's summary, with the defaults that a link brought in place of today's. */
export function withCarriedDefaults(summary: Summary, options: Options): Summary {
  const defaults = structuredClone(summary.defaults);
  for (const item of CARRIED.defaults.read(options.defaults) ?? []) {
    const [id = "", name = "", text = ""] = item.split(":");
    const own = Object.hasOwn(defaults, id) ? defaults[id] : undefined;
    const value = settingsIn({ [name]: text })[name];
    if (own && value && name in own) own[name] = Number.isFinite(Number(value)) ? Number(value) : value;
  }
  const carrying = { ...summary, defaults };
  return { ...carrying, settings: { ...settingsFor(carrying, options) } };
}

/**
 * Every setting as text, so that later defaults cannot change what is shown. One that is named applies to all models,
 * so a default that they do not share goes under `defaults`, for the counts, the chosen model and those `shown`.
 */
export function speltOut({ settings, defaults }: Summary, options: Options, shown: Given[]): Options {
  const valuesOf = (name: string) => new Set(Object.values(defaults).flatMap((own) => own[name] ?? []));
  const isApart = (name: string) => !(name in options) && !(name in REFIT) && valuesOf(name).size > 1;
  const chosen = idOf(settings);
  const items = [...new Set([COUNTING, chosen, ...shown.map(idOf)])].flatMap((id) => {
    // Among several trained models, even the chosen one may be asked for with its defaults.
    const isRefitted = id !== chosen || shown.length > 1;
    const own = only(defaults[id] ?? {}, (name) => isApart(name) || (isRefitted && name in REFIT));
    return Object.entries(own).map(([name, value]) => `${id}:${name}:${asText(value)}`);
  });
  const all = { ...only(settings, (name) => !isApart(name)), defaults: items };
  return only(Object.fromEntries(Object.entries(all).map(([name, value]) => [name, asText(value)])), (_, text) => text);
}
