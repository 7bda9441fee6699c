import { LIMITS, type Settings } from "../../generated/tables.ts";
import { html } from "../../ui/html.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { joined, target } from "../../ui/words.ts";
import { useNeighbours } from "../shared/neighbours.ts";
import { wordPicker } from "../shared/settings.ts";

export function windows(context: Context): Screen {
  const at = (window: number, by: string) => {
    const settings: Partial<Settings> = {
      model: "sparse",
      weight: "ppmi",
      context: "window",
      window,
      keepWords: [],
      keepContexts: [],
    };
    return useNeighbours(context, { by, settings }, { across: false, count: 9 });
  };
  const narrow = at(1, "Window ±1");
  const wide = at(10, "Window ±10");
  const onlyWide = wide.scored?.filter(
    ({ word, score }) => score > 0 && !narrow.scored?.some((other) => other.word === word && other.score > 0),
  );
  const isShort = (context.summary.text?.tokens ?? 0) < LIMITS.shortText;
  const shortNote = html`<p class="muted">This text is too short to show much. State of the Union shows it well.</p>`;
  const examples = onlyWide && joined(onlyWide.slice(0, 2).map(({ word }) => `“${word}”`));
  return {
    question: "How wide should the window be?",
    sentence: "A narrow window finds words that fit the same slot. A wide one finds words on the same topic.",
    controls: [wordPicker(context)],
    main: html`<div class="columns"><section>${narrow.content}</section><section>${wide.content}</section></div>
      <p class="legend"><span>Closest to ${target(context.word)} by the cosine of PPMI vectors</span></p>`,
    explain:
      narrow.explanation ||
      wide.explanation ||
      html`<h3>±1 is more syntactic</h3>
        <p>Only the words just before and after count, so neighbours tend to be the same part of speech.</p>
        <h3>±10 is more semantic</h3>
        <p>Most of the sentence counts, so neighbours tend to be about the same thing.</p>
        ${isShort ? shortNote : ""}`,
    tryThis:
      narrow.scored &&
      (onlyWide?.length
        ? html`Only the wide window finds ${examples}. Select one to see which contexts it shares.`
        : "Both windows find the same words here. Try another word, or a longer text."),
  };
}
