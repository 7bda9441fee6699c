// The four sets of vectors that the earlier views have built, or the one that a file brought.

import { isTrained } from "../../engine/trained.ts";
import { MEASURES, type Settings } from "../../generated/tables.ts";
import { optionLabel, select, setting } from "../../ui/controls.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Control } from "../../ui/view.ts";
import { applies, modelOf, trainedModel } from "./models.ts";
import { axisOf, RAW_COUNTS } from "./settings.ts";

export interface Space {
  id: string;
  label: string;
  settings: Partial<Settings>;
}

export function spaces(context: Context): Space[] {
  if (context.source.kind === "vectors")
    return [{ id: "imported", label: context.source.sample?.title ?? "Your file", settings: { model: "imported" } }];
  const weight = context.settings.weight === "tfidf" ? "tfidf" : "ppmi";
  const { addK } = context.settings;
  const smoothing = addK > 0 ? `, add-${addK}` : "";
  const trained: Space = {
    id: "trained",
    label: modelOf(context.settings).label,
    settings: { model: trainedModel(context.settings) },
  };
  return [
    { id: "count", label: "Counts", settings: RAW_COUNTS },
    { id: "weighted", label: optionLabel(weight) + smoothing, settings: { model: "sparse", weight } },
    { id: "svd", label: "SVD", settings: { model: "svd" } },
    ...(context.summary.text && axisOf(context) === "rows" ? [trained] : []),
  ];
}

/** A space's window, as ±5. Undefined where it has none, or was not made here. */
export function windowOf({ summary, settings }: Context): string | undefined {
  const hasWindow =
    summary.text && (isTrained(settings.model) ? applies(settings, "window") : settings.context === "window");
  return hasWindow ? `±${settings.window}` : undefined;
}

/** The same, to follow a heading. */
export function windowNote(context: Context | undefined): Content {
  const window = context && windowOf(context);
  return window && html` <small class="muted window-note" title="Its window">${window}</small>`;
}

/** The id of the space that some settings describe. */
export function spaceOf({ model, weight }: Settings): string {
  return model === "sparse" ? (weight === "count" ? "count" : "weighted") : model === "svd" ? "svd" : "trained";
}

/** The space named by the view's state, else the one that the settings describe. */
export function chosenSpace(context: Context): Space {
  const described = spaceOf(context.settings);
  const all = spaces(context);
  return (
    all.find(({ id }) => id === context.options.space) ?? all.find(({ id }) => id === described) ?? (all[0] as Space)
  );
}

export function spaceChoice(context: Context): Control {
  const choices = spaces(context).map(({ id, label }): [string, string] => [id, label]);
  return {
    name: "space",
    content: select("Vectors", choices, chosenSpace(context).id, (space) => context.set({ space, plane: undefined })),
  };
}

/** Jaccard, Dice and Jensen-Shannon are undefined for negative numbers, which dense vectors have. */
export function isDefined(measure: string, space: Space): boolean {
  return (
    space.settings.model === "sparse" ||
    MEASURES.some(({ name, needsNonNegative }) => name === measure && !needsNonNegative)
  );
}

/** The space's settings, with the cosine in place of a measure that it cannot have. */
export function measuring(context: Context, space: Space): Partial<Settings> & Pick<Settings, "measure"> {
  const { measure } = context.settings;
  return { ...space.settings, measure: isDefined(measure, space) ? measure : "cosine" };
}

export function measureChoice(context: Context, space: Space): Control {
  const { measure } = measuring(context, space);
  return setting({ ...context, latest: { measure } }, "measure", (option) => isDefined(option, space));
}
