// What a list of neighbours rests on, and the way to the tab that tests it.
import type { Neighbour } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";
import { times } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { FEW_MARK, FEW_USES, isFew } from "../../ui/ranking.ts";
import type { Content, Context } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { spaceOf } from "./spaces.ts";

const REASON =
  "A vector is learnt from a word’s uses. With few of them, one passage can decide where it lies, and another sample " +
  "of the same kind of text would put it elsewhere.";

export interface Evidence {
  /** Those of the list's model, where they are not the context's. */
  settings?: Partial<Settings>;
  /** False if the list is not of the chosen word's neighbours in a finished model of the whole text. */
  isTestable?: boolean;
}

/** What the counts beside some words mean. */
export function usesKey(neighbours: Neighbour[]): Content {
  const few = neighbours.some(({ uses }) => isFew(uses)) && html`; ${why(`${FEW_MARK} is under ${FEW_USES}`, REASON)}`;
  return html`× counts a word’s uses${few}.`;
}

/** The key to the counts in some lists. Nothing unless they have counts, as on a corpus. */
export function evidence(
  context: Context,
  neighbours: Neighbour[] | undefined,
  { settings = {}, isTestable = true }: Evidence = {},
): Content {
  if (!neighbours?.some(({ uses }) => uses !== undefined)) return undefined;
  const { word, summary, options } = context;
  const own = isTestable && isFew(summary.uses) && `“${word}” itself occurs only ${times(summary.uses ?? 0)}.`;
  const changes = {
    ...(options.view !== "compare" && { view: "compare" }),
    step: "stability",
    space: spaceOf({ ...context.settings, ...settings }),
    ...(settings.window && { window: settings.window }),
  };
  const link =
    isTestable &&
    context.canFollow(changes) &&
    html`<button class="link" @click=${() => context.set(changes)}>How stable are these? →</button>`;
  return html`<p class="evidence">${usesKey(neighbours)} ${own} ${link}</p>`;
}
