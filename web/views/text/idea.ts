import type { Company, Fragment, Passage, Peer } from "../../generated/engine/engine.js";
import { amount, counted, times } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { contextWord, passageList, target } from "../../ui/words.ts";
import { toConcordance } from "../shared/passages.ts";
import { windowSlider, wordPicker } from "../shared/settings.ts";

const quotation = (words: string, source: string) => html`<blockquote>“${words}”<cite>${source}</cite></blockquote>`;
const FIRTH = quotation("You shall know a word by the company it keeps!", "J. R. Firth, 1957");
const HARRIS = quotation(
  "If A and B have almost identical environments we say that they are synonyms.",
  "Zellig Harris, 1954",
);

/** In a longer text, one more sentence changes nothing that can be seen. */
const MOST_TOKENS_TO_PLAY_WITH = 2000;

export function isShortText({ source, summary }: Context): boolean {
  return source.isEditable && (summary.text?.tokens ?? 0) <= MOST_TOKENS_TO_PLAY_WITH;
}

export function idea(context: Context): Screen {
  const { word, settings } = context;
  const company = context.use("company", { word, passages: 4, contexts: 7, peers: 4 });
  const closest = company?.peers.find((peer) => peer.word === company.close);
  const isCompany = ({ word = "", position = 0 }: Fragment, passage: Passage) =>
    Math.abs(position - passage.word) <= settings.window && Boolean(company?.contexts.includes(word));
  const likeness =
    closest &&
    html`<p>Here, <strong><bdi>${closest.word}</bdi></strong> keeps company like that of ${target(word)}.
      The next steps turn that into a number.</p>`;
  return {
    question: html`What does “<bdi>${word}</bdi>” mean?`,
    sentence: "You can guess a word’s meaning from the words around it. So can a computer.",
    controls: [wordPicker(context), windowSlider({ ...context, settings: { ...settings, context: "window" } })],
    main:
      company && html`<div class="idea">${passageList(company.passages, isCompany)}${peers(context, company)}</div>`,
    takeaway: company && takeaway(word, company, closest),
    explain: [isShortText(context) ? [FIRTH, HARRIS] : company && howChosen(context, company), likeness],
    tryThis: suggestion(context, closest?.word),
  };
}

function takeaway(word: string, { contexts }: Company, closest: Peer | undefined): Content {
  if (contexts.length === 0) return html`No word stands near ${target(word)}, so this text says nothing about it.`;
  const most = closest?.shares.filter(Boolean).length ?? 0;
  if (most === 0) return html`These words stand near ${target(word)}, but no word like it has turned up yet.`;
  const some = most < contexts.length ? `${most} of these ${contexts.length} words` : "every word in the top row";
  return html`Like ${target(word)}, <strong><bdi>${closest?.word}</bdi></strong> occurs near ${some}.
    Words that keep the same company tend to have related meanings.`;
}

function howChosen(context: Context, { occurrences, passages }: Company): Content {
  const { word, settings } = context;
  const { text } = context.summary;
  const sampled = passages.length < occurrences && ` Here are ${passages.length} of those uses.`;
  const removed =
    text && text.keptTokens < text.tokens && " Any word that is struck out is too rare to count, or a stop word.";
  return html`<h3>The company of ${target(word)}</h3>
    <p>It occurs ${times(occurrences)}.${sampled}${removed}</p>
    ${toConcordance(context, { pattern: word }, "Line up every use")}
    <p>The table’s columns are the words that stand within ${counted(settings.window, "word")} of it most tellingly:
      often, and more often than chance. Its rows are the words whose company is most alike.</p>`;
}

function suggestion(context: Context, closest: string | undefined): string {
  const { word } = context;
  if (!isShortText(context))
    return closest
      ? `Select “${closest}” in the table, and read its sentences. Could “${word}” take its place?`
      : "Widen the window, or choose a more frequent word.";
  return closest
    ? `Add a sentence that uses “${word}” where “${closest}” would make no sense. What changes?`
    : `No other word shares a neighbour with “${word}” yet. ` +
        `Copy one of its sentences and put another word in its place.`;
}

function peers(context: Context, { contexts, peers }: Company): Content {
  if (contexts.length === 0) return undefined;
  const row = (word: string, shares: boolean[]) => {
    const shared = contexts.filter((_, at) => shares[at]);
    const reason =
      `“${word}” occurs within ${counted(context.settings.window, "word")} of ` +
      `${shared.length ? shared.join(", ") : "none of these"}.`;
    const name =
      word === context.word
        ? target(word)
        : html`<button @click=${() => context.set({ word })}><bdi>${word}</bdi></button>`;
    return html`<tr>
      <td>${name}</td>
      <td>${word === context.word ? "" : why(`${amount(shared.length)}/${contexts.length}`, reason)}</td>
      ${shares.map((yes) => html`<td class=${yes ? "yes" : "muted"}>${yes ? "✓" : "·"}</td>`)}
    </tr>`;
  };
  const heading = (name: string) => html`<th class="turns">${contextWord(name)}</th>`;
  return html`<div class="company" tabindex="0" role="region" aria-label="Shared contexts"><table class="numbers">
    <thead><tr><th colspan="2">occurs near</th>${contexts.map(heading)}</tr></thead>
    <tbody>${row(
      context.word,
      contexts.map(() => true),
    )}${peers.map(({ word, shares }) => row(word, shares))}</tbody>
  </table></div>`;
}
