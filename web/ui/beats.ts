// A picture that is built up a press at a time. Next, a clicker and the control under the picture all set `beat`.
import { SELECTION } from "../project/options.ts";
import { segmented } from "./controls.ts";
import { html } from "./html.ts";
import type { Beats, Content, Context } from "./view.ts";

export function useBeats(context: Context, labels: string[]): Beats & { at: number } {
  const [beat = 1, go] = context.field(SELECTION.beat);
  return { labels, at: Math.min(beat, labels.length), go };
}

/** On a slide the beats go by number, which leaves the room to the sentence. */
export function beatControl({ labels, at, go }: Beats, isOnSlide: boolean): Content {
  const choices = labels.map((label, index): [string, string] => [`${index + 1}`, isOnSlide ? `${index + 1}` : label]);
  const control = segmented("Build the picture", choices, `${at}`, (beat) => go(Number(beat)));
  return at !== undefined && html`<div part="beats">${control}</div>`;
}
