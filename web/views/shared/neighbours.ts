import type { Axis, Neighbour } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";
import type { Changes } from "../../project/options.ts";
import { SELECTION } from "../../project/options.ts";
import { real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { ranking } from "../../ui/ranking.ts";
import type { Content, Context } from "../../ui/view.ts";
import { contextWord, target } from "../../ui/words.ts";
import { explainComparison } from "./comparison.ts";
import { evidence } from "./evidence.ts";

export const NO_NEIGHBOURS = "None: it has a zero vector, or is the only one that does not.";

export interface Nearby {
  /** How the vectors were made, as in "Closest to war by PPMI". */
  by: string;
  settings: Partial<Settings>;
  axis?: Axis;
  subject?: string;
  /** Scores to show beside the current ones. */
  before?: Partial<Settings>;
}

export interface Neighbourhood {
  scored: Neighbour[] | undefined;
  /** The heading and the ranking. */
  content: Content;
  /** The working behind the selected score, if one is selected. */
  explanation: Content;
}

/** A score stays selected only while nothing else has been, so that the side panel follows the last click. */
export function useSelection(
  context: Context,
  name: string,
): [string[], (...parts: (string | number | undefined)[]) => void] {
  const [[kind, ...parts] = [], ask] = context.field(SELECTION.asked);
  return [
    kind === name ? parts : [],
    (...parts) => ask(parts[0] !== undefined ? [name, ...parts.map(String)] : undefined),
  ];
}

/** A stage's consequence: the chosen word's neighbours, each of which can be asked why. */
export function useNeighbours(context: Context, nearby: Nearby, { across = true, count = 5 } = {}): Neighbourhood {
  const { by, axis = "rows", subject = context.word } = nearby;
  const settings = { ...nearby.settings, measure: "cosine" as const };
  const slot = across ? "" : JSON.stringify([settings.window, settings.model, settings.weight]);
  const { value: scored, error } = context.attempt("neighbours", { word: subject, count, axis }, { slot, settings });
  const words = scored && [subject, ...scored.map(({ word }) => word)];
  const before =
    nearby.before &&
    context.attempt("pairwise", words && { words, axis }, {
      slot: "before",
      settings: { ...settings, ...nearby.before },
    }).value;
  const [[selected], select] = useSelection(
    context,
    across ? "neighbour" : `neighbour ${settings.window ?? settings.model}`,
  );
  const format = (score: number, word: string) => {
    const was = before?.scores[before.words.indexOf(word)];
    return was === undefined || real(was) === real(score)
      ? real(score)
      : html`<small>${real(was)} →</small> ${real(score)}`;
  };
  const list =
    scored &&
    ranking(scored, { across, selected, format, onSelect: (word) => (word === selected ? select() : select(word)) });
  const none = error?.code === "aborted" ? "Cancelled." : (error?.message ?? NO_NEIGHBOURS);
  const name = axis === "rows" ? target(subject) : contextWord(subject);
  const listOrNone =
    error || scored?.length === 0 ? html`<p class="muted">${none}</p>` : (list ?? html`<p class="muted waiting">…</p>`);
  const isTestable = axis === "rows" && subject === context.word;
  return {
    scored,
    content: html`<h3>${across ? html`Closest to ${name} ${by}` : by}</h3>
      ${listOrNone}${evidence(context, scored, { settings, isTestable })}`,
    explanation:
      selected !== undefined &&
      explainComparison(context, [subject, selected], { settings, axis, slot: `selected ${slot}` }).content,
  };
}

/** A link to another screen, or false where there would be no way back. */
export function leadsTo(context: Context, changes: Changes, label: Content): Content {
  return (
    context.canFollow(changes) && html`<button class="link" @click=${() => context.set(changes)}>${label}</button>`
  );
}
