import type { Excerpt, Fragment, TextSize } from "../../generated/engine/engine.js";
import { setting } from "../../ui/controls.ts";
import { amount, counted, times } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { ranking } from "../../ui/ranking.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { citation } from "../../ui/words.ts";
import { DOCUMENT_NOUNS } from "../shared/settings.ts";
import { aboutLanguage, ownList } from "./language.ts";
import { STATE } from "./manifest.ts";

const PAGE = 400;

export function tokens(context: Context): Screen {
  const size = context.summary.text as TextSize;
  const [wanted, setSkip] = context.field(STATE.skipped);
  const [listed, setListed] = context.field(STATE.listed);
  const skip = Math.min(wanted, Math.floor((size.tokens - 1) / PAGE) * PAGE);
  const excerpts = context.use("page", { skip, count: PAGE });
  const vocabulary = context.use("vocabulary", { count: listed });
  const turn = (label: string, to: number) =>
    html`<button class="link" ?hidden=${to < 0 || to >= size.tokens} @click=${() => setSkip(to)}>${label}</button>`;
  const [top] = vocabulary ?? [];
  const sentences = excerpts?.map((excerpt, at) => sentence(context, excerpt, excerpts[at - 1]));
  const removedNote = size.keptTokens < size.tokens ? html`<span><s>removed</s> before counting</span>` : "";
  const lastShown = amount(Math.min(skip + PAGE, size.tokens));
  const pager = html`<span class="end">${turn("← Back", skip - PAGE)} tokens ${amount(skip + 1)}–${lastShown}
    ${turn("On →", skip + PAGE)}</span>`;
  const showMore = html`<button class="link" @click=${() => setListed(listed * 3)}>Show more</button>`;
  return {
    question: "What counts as a word?",
    sentence: "The text is cut into tokens, sentences and documents. Every later number is counted from these.",
    controls: [setting(context, "lowercase"), setting(context, "minCount"), ownList(context, "stopWords")],
    main: html`<div class="reader" tabindex="0" role="region" aria-label="Tokens">${sentences}</div>
      <p class="legend">
        <span>One sentence a row</span>${removedNote}
        ${size.tokens > PAGE ? pager : ""}
      </p>`,
    explain: html`${sizes(context, size)}${aboutLanguage(context, size)}
      <h3>Vocabulary</h3>
      ${
        vocabulary &&
        ranking(
          vocabulary.map(({ word, count }) => ({ word, score: count })),
          {
            selected: context.word,
            format: (count) => amount(count),
            onSelect: (word) => context.set({ word, focus: undefined }),
          },
        )
      }
      ${vocabulary?.length === listed ? showMore : ""}`,
    tryThis:
      top &&
      `“${top.word}” is the most frequent word: it occurs ${times(top.count)}. ` +
        `How much does it tell you about its neighbours?`,
  };
}

function sentence(
  context: Context,
  { fragments, document, cutBefore, cutAfter }: Excerpt,
  previous: Excerpt | undefined,
): Content {
  const token = ({ text, word, position }: Fragment) => {
    if (word === undefined) return html`<span class="muted">${text}</span>`;
    if (position === undefined) return html`<s title="Removed before counting">${text}</s>`;
    return html`<span class="token ${word === context.word ? "target" : ""}" title="Counted as “${word}”"
      @click=${() => context.set({ word, focus: undefined })}>${text}</span>`;
  };
  const starts = document !== previous?.document;
  const cited = citation(starts ? document : "");
  return html`<div class=${starts ? "starts" : ""}>
    <p dir="auto">${cutBefore ? "… " : ""}${fragments.map(token)}${cutAfter ? " …" : ""}</p>${cited}
  </div>`;
}

function sizes({ settings, summary }: Context, size: TextSize): Content {
  const removed = size.tokens - size.keptTokens;
  const stops = { auto: "a sentence or a line", line: "a line", sentence: "a sentence", paragraph: "a paragraph" }[
    settings.boundary
  ];
  const removal = removed ? `${amount(removed)} are rare words or stop words, and are removed.` : "None is removed.";
  const facts: [number, string, string][] = [
    [size.tokens, "token", `Every word in the text, repeats included. ${removal}`],
    [
      size.types,
      "distinct word",
      `Each word counted once. ${summary.vocabulary === size.types ? "Each gets" : "Only those kept get"} a vector.`,
    ],
    [size.segments, "sentence", `A window stops at the end of ${stops}.`],
    [size.documents, "document", `Each ${DOCUMENT_NOUNS[settings.documents]} is one document.`],
  ];
  const fact = ([count, noun, reason]: (typeof facts)[number]) =>
    html`<li><strong>${why(amount(count), reason)}</strong> <span
      class="muted">${noun}${count === 1 ? "" : "s"}</span></li>`;
  const kept = html`<p class="muted">Kept for vectors: ${counted(summary.vocabulary, "word")}.</p>`;
  return html`<ul class="facts">${facts.map(fact)}</ul>${summary.vocabulary !== size.types && kept}`;
}
