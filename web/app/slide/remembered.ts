// The choices that "Put on a slide" was last left with.
import { attempt } from "../../project/attempt.ts";
import { PANELS } from "../../project/options.ts";
import { splitList } from "../../project/text-form.ts";

const KEY = "tesguino-slide-choices";

export interface Choices {
  panels: string;
  /** By view, since each has its own. */
  controls: Record<string, string>;
  theme: string;
  hasClicker: boolean;
  output?: string;
}

/** One picture and one sentence. */
export const USUAL_PANELS = "title,main";
const USUAL: Choices = { panels: USUAL_PANELS, controls: {}, theme: "auto", hasClicker: false };

export function recall(): Choices {
  try {
    const choices: Choices = { ...USUAL, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
    const isKnown = splitList(choices.panels).every((panel) => PANELS.some((known) => known === panel));
    return isKnown ? { ...choices, controls: { ...choices.controls } } : USUAL;
  } catch {
    return USUAL;
  }
}

export function remember(choices: Choices): void {
  attempt(() => localStorage.setItem(KEY, JSON.stringify(choices)));
}
