// A few places in the text, and the way to all of them in the concordance.

import type { Explanation, Passage, Sought } from "../../generated/engine/engine.js";
import { type Changes, changesOf, SELECTION } from "../../project/options.ts";
import { amount } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context } from "../../ui/view.ts";
import { passageList } from "../../ui/words.ts";
import { SOUGHT } from "./sought.ts";

/** Nothing where there would be no way back, or where the words are from another text than the widget's own. */
export function toConcordance(
  context: Context,
  { pattern, near, document }: Sought,
  label: Content,
  also: Changes = {},
): Content {
  // The window may be this screen's own, and not the setting.
  const reach = near === undefined ? undefined : context.settings.window;
  const changes = {
    view: "text",
    step: "concordance",
    // Choosing a word lets go of the selected cell, which should be there on the way back.
    ...(pattern !== context.word && { word: pattern }),
    ...changesOf(SOUGHT, { pattern: undefined, near, reach, document }),
    ...also,
  };
  const isOwn = context.source === context.latestSource();
  const link = html`<button class="link" @click=${() => context.set(changes)}>${label} →</button>`;
  return isOwn && context.canFollow(changes) && link;
}

/** The places in the text that a cell counts, a few at a time. */
export function cellPassages(context: Context, cell: Explanation): Content {
  const { word, context: column, passages } = cell;
  const { count } = cell.derivation;
  if (passages.length === 0) return undefined;
  const [, setCount] = context.field(SELECTION.passages);
  const more = () => setCount(passages.length + 20);
  const showMore = html`<button class="link" @click=${more}>Show more of the ${amount(count)}</button>`;
  const isByDocument = context.settings.context === "document";
  const sought = isByDocument ? { pattern: word, document: column } : { pattern: word, near: column };
  return html`<h3>${isByDocument ? "Where it occurs" : "Where they meet"}</h3>
    ${passageList(passages)}
    ${count > passages.length ? showMore : ""}
    ${toConcordance(context, sought, "Line them all up")}`;
}

/** Passages that each stand for others: of a word with its context, in its document, or anywhere. */
export function samplePassages(context: Context, passages: Passage[], isByDocument: boolean): Content {
  const link = ({ excerpt: { fragments, document }, ...places }: Passage) => {
    const wordAt = (place?: number) => fragments.find(({ position }) => position === (place ?? -1))?.word;
    const [pattern = "", near] = [wordAt(places.word), wordAt(places.context)];
    const where =
      near === undefined ? isByDocument && html` in <bdi>${document}</bdi>` : html` near <bdi>${near}</bdi>`;
    const sought = { pattern, near, document: isByDocument ? document : undefined };
    return toConcordance(context, sought, html`Every <bdi>${pattern}</bdi>${where}`);
  };
  return [passageList(passages), passages.map(link)];
}
