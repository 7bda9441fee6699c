// Every space that can be entered in a comparison.

import { canLoad } from "../../engine/data.ts";
import { SAMPLES } from "../../engine/samples.ts";
import { Source } from "../../engine/source.ts";
import type { Settings } from "../../generated/tables.ts";
import { PRETRAINED } from "../../project/options.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context } from "../../ui/view.ts";
import { modelOf, OFFERED_MODELS, REFIT } from "../shared/models.ts";
import { spaces } from "../shared/spaces.ts";

export interface Entrant {
  id: string;
  label: string;
  kind: "counted" | "trained" | "pretrained";
  /** Asks about its vectors. Undefined while they load. */
  enter(): Context | undefined;
}

export function entrants(context: Context): Entrant[] {
  const { summary, settings, source } = context;
  const counted = spaces(context)
    .filter(({ id }) => id !== "trained")
    .map(({ id, label, settings }): Entrant => ({ id, label, kind: "counted", enter: () => context.under(settings) }));
  const trained = (summary.text ? OFFERED_MODELS : []).map(({ id, label, settings: own }): Entrant => {
    // As the Predict view would have trained it.
    const enter = () => context.under(id === modelOf(settings).id ? own : ({ ...REFIT, ...own } as Partial<Settings>));
    return { id: `trained-${id}`, label, kind: "trained", enter };
  });
  const pretrained = PRETRAINED.filter((id) => id !== source.sampleId && canLoad(id)).map((id): Entrant => {
    const enter = () => context.on(Source.from({ sample: id }));
    return { id, label: `${SAMPLES.get(id)?.title}, pretrained`, kind: "pretrained", enter };
  });
  return [...counted, ...trained, ...pretrained];
}

export function entrantChoice(all: Entrant[], entered: Entrant[], choose: (ids: string[]) => void): Content {
  const box = (entrant: Entrant) => {
    const toggle = () =>
      choose(all.filter((each) => entered.includes(each) !== (each === entrant)).map(({ id }) => id));
    return html`<label class="field"><input type="checkbox" .checked=${entered.includes(entrant)}
      @change=${toggle} />${entrant.label}</label>`;
  };
  // The long list of trained models would push the pretrained ones out of sight.
  const listed = all.toSorted((a, b) => Number(a.kind === "trained") - Number(b.kind === "trained"));
  return html`<h3>Spaces to compare</h3><div class="entrants">${listed.map(box)}</div>`;
}
