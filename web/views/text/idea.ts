import type { Company } from "../../generated/engine/engine.js";
import { amount, counted } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { contextWord, passageList, target } from "../../ui/words.ts";
import { windowSlider, wordPicker } from "../shared/settings.ts";

const quotation = (words: string, source: string) => html`<blockquote>“${words}”<cite>${source}</cite></blockquote>`;
const FIRTH = quotation("You shall know a word by the company it keeps!", "J. R. Firth, 1957");
const HARRIS = quotation(
  "If A and B have almost identical environments we say that they are synonyms.",
  "Zellig Harris, 1954",
);

export function idea(context: Context): Screen {
  const { word, settings } = context;
  const company = context.use("company", { word, passages: 4, contexts: 7, peers: 4 });
  const [closest] = company?.peers ?? [];
  const isCompany = ({ word }: { word?: string }) => company?.contexts.includes(word ?? "") ?? false;
  const likeness =
    closest &&
    html`<p>Here, <strong><bdi>${closest.word}</bdi></strong> keeps the company most like that of ${target(word)}.
      The next steps turn that into a number.</p>`;
  return {
    question: html`What does “<bdi>${word}</bdi>” mean?`,
    sentence: "You can guess a word’s meaning from the words around it. So can a computer.",
    controls: [wordPicker(context), windowSlider({ ...context, settings: { ...settings, context: "window" } })],
    main:
      company && html`<div class="idea">${passageList(company.passages, isCompany)}${peers(context, company)}</div>`,
    explain: html`${FIRTH}
      ${HARRIS}
      ${likeness}`,
    tryThis: closest
      ? `Add a sentence that uses “${word}” where “${closest.word}” would make no sense. What changes?`
      : `No other word shares a neighbour with “${word}” yet. ` +
        `Copy one of its sentences and put another word in its place.`,
  };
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
      ${shares.map((yes) => html`<td class=${yes ? "" : "muted"}>${yes ? "✓" : "·"}</td>`)}
      <td>${word === context.word ? "" : why(`${amount(shared.length)}/${contexts.length}`, reason)}</td>
    </tr>`;
  };
  return html`<div class="company" tabindex="0" role="region" aria-label="Shared contexts"><table class="numbers">
    <thead><tr><th>occurs near</th>${contexts.map((name) => html`<th>${contextWord(name)}</th>`)}<td></td></tr></thead>
    <tbody>${row(
      context.word,
      contexts.map(() => true),
    )}${peers.map(({ word, shares }) => row(word, shares))}</tbody>
  </table></div>`;
}
