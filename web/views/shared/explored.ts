// Which vectors a further view works on: one of the text's own spaces, or pretrained ones.

import { canLoad } from "../../engine/data.ts";
import type { TesguinoError } from "../../engine/errors.ts";
import { SAMPLES } from "../../engine/samples.ts";
import { Source } from "../../engine/source.ts";
import { PRETRAINED } from "../../project/options.ts";
import { select, setting, slider } from "../../ui/controls.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Control, Screen } from "../../ui/view.ts";
import { failureNote } from "./failure.ts";
import { modelChoice } from "./models.ts";
import { windowSlider } from "./settings.ts";
import { chosenSpace, spaces } from "./spaces.ts";

/** With fewer words than this, a text knows too few of them for test sets and analogies. */
export const ENOUGH_TEXT = 500_000;

export interface Explored {
  id: string;
  label: string;
  isPretrained: boolean;
  /** Asks about those vectors. Undefined while they load. */
  context: Context | undefined;
  control: Control;
  /** The parts of a screen that follow from the choice. */
  screen: Pick<Screen, "more" | "remark" | "credit" | "pinned">;
}

/** The word2vec sample leaves out nearly all names, so a name that it lacks is no slip of the user's. */
export function missingWord(context: Context, explored: Explored, error: TesguinoError | undefined): Content {
  const lacksNames =
    error?.code === "unknown-word" && explored.context?.source.sampleId === "word2vec" && canLoad("glove");
  const toGlove = html`<p class="muted">This sample has almost no names of people or places.
    <button class="link" @click=${() => context.set({ using: "glove" })}>Use GloVe, which has them</button></p>`;
  return error && html`<div class="failure">${failureNote(context, error)}${lacksNames && toGlove}</div>`;
}

export function useExplored(context: Context, { enough = ENOUGH_TEXT, fallback = "word2vec" } = {}): Explored {
  const { source, summary, options } = context;
  const byRows = { ...context, options: { ...options, axis: "rows" } };
  const own = spaces(byRows);
  const pretrained = PRETRAINED.filter((id) => id !== source.sampleId && canLoad(id)).map((id) => {
    return { id, label: `${SAMPLES.get(id)?.title}, pretrained` };
  });
  const suffices = source.kind === "vectors" || (summary.text?.tokens ?? 0) >= enough;
  const choices = [...own, ...pretrained];
  const { id, label } =
    choices.find(({ id }) => id === options.using) ??
    (suffices ? undefined : pretrained.find(({ id }) => id === fallback)) ??
    chosenSpace(byRows);
  const settings = own.find((space) => space.id === id)?.settings;
  const inner = settings ? context.under({ ...settings, measure: "cosine" }) : context.on(Source.from({ sample: id }));
  const choose = (using: string) => context.set({ using });
  const isBuilt = settings !== undefined && source.kind !== "vectors";
  return {
    id,
    label: label.replace(", pretrained", ""),
    isPretrained: !settings,
    context: inner,
    control: {
      name: "using",
      content: select(
        "Vectors",
        choices.map(({ id, label }) => [id, label]),
        id,
        choose,
      ),
    },
    screen: {
      pinned: { using: id },
      credit: SAMPLES.get(id)?.credit,
      remark: settings ? undefined : "",
      more: isBuilt
        ? [
            windowSlider(inner ?? context),
            summary.text !== undefined && setting(context, "minCount"),
            id === "trained" && modelChoice(context),
            (id === "trained" || id === "svd") && slider(inner ?? context, "dimensions", { max: 300 }),
          ]
        : [],
    },
  };
}
