import { live } from "lit/directives/live.js";
import type { TesguinoError } from "../../engine/errors.ts";
import type { GramShare, Scored } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";
import { valuesOf } from "../../project/options.ts";
import { segmented, setting } from "../../ui/controls.ts";
import { inputValue } from "../../ui/element.ts";
import { percent, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { listing, sumOf } from "../../ui/listing.ts";
import { ranking } from "../../ui/ranking.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { joined } from "../../ui/words.ts";
import { evidence } from "../shared/evidence.ts";
import { REFIT } from "../shared/models.ts";
import { STATE } from "./manifest.ts";

export { default as styles } from "./view.css?inline";

const SPLITS: [string, string][] = [
  ["1-1", "Characters"],
  ["3-3", "Trigrams"],
  ["3-6", "3 to 6"],
];

export function render(context: Context): Screen {
  const { settings, latest, summary } = context;
  const [{ newWord }, update] = context.state(STATE);
  const typed = (newWord ?? misspelt(context.word)).trim();
  const question = summary.text && typed !== "" ? { word: typed, count: 8 } : undefined;
  const under = (changes: Partial<Settings>) => {
    const model = {
      model: "skipgram",
      output: "negative",
      measure: "cosine",
      subwords: false,
      unknown: false,
      ...changes,
    } as const;
    const isSame =
      settings.model === "skipgram" && settings.output === "negative" && settings.subwords === model.subwords;
    return context.under({ ...(!isSame && REFIT), ...model });
  };
  const described = context.use("describe", question && { word: typed });
  const missing = described?.missing;
  const isNew = missing !== undefined;
  const whole = under({}).attempt("neighbours", described && !isNew ? question : undefined, { slot: "whole" });
  // Words seen once are what a new word is most like.
  const unknown = under({ unknown: true, minCount: Math.max(2, settings.minCount) }).attempt(
    "neighbours",
    isNew ? question : undefined,
    { slot: "unknown" },
  );
  const bySubwords = under({ subwords: true });
  const built = bySubwords.attempt("neighbours", question, { slot: "ngrams" });
  const grams = bySubwords.use("split", typed === "" ? undefined : { word: typed });

  const list = ({ value, error }: { value?: Scored[]; error?: TesguinoError }, noVector: string): Content => {
    const format = (score: number, word: string) =>
      why(real(score), `The cosine of “${word}” with the vector that this model gives “${typed}”.`);
    if (value) return ranking(value, { format, onSelect: (word) => update({ newWord: word }, { word }) });
    const note = error ? (error.code === "unknown-word" ? noVector : error.message) : typed && "…";
    return html`<p class="muted">${note}</p>`;
  };
  const box = html`<label class="field">New word <input type="text" dir="auto" spellcheck="false"
    .value=${live(valuesOf(STATE, latest).newWord ?? typed)}
    @input=${(event: Event) => update({ newWord: inputValue(event) })} /></label>`;
  const split = (lengths: string) => context.set({ minGram: lengths.split("-")[0], maxGram: lengths.split("-")[1] });
  const byWholeWords = isNew ? html`<p class="muted">No vector. ${missing}</p>` : list(whole, "No vector.");
  const byUnknown = isNew
    ? list(unknown, "No word here is rare enough to train it on.")
    : typed && html`<p class="muted">Not needed: this word is in the vocabulary.</p>`;
  const listed = [whole, unknown, built].flatMap(({ value }) => value ?? []);
  return {
    question: "What about a word never seen?",
    sentence:
      "New and misspelt words have no row. A model can give up, use one vector for them all, or build one from pieces.",
    query: html`New word: <strong dir="auto">${typed}</strong>`,
    controls: [
      { name: "query", content: box },
      { name: "maxGram", content: segmented("Pieces", SPLITS, `${settings.minGram}-${settings.maxGram}`, split) },
    ],
    more: (["minGram", "maxGram", "minCount", "dimensions", "seed"] as const).map((name) => setting(context, name)),
    main: html`<div class="columns">
      <section><h3>Whole words</h3>${byWholeWords}</section>
      <section><h3>One &lt;unk&gt; for all</h3>
        ${byUnknown}</section>
      <section><h3>Built from pieces</h3>${list(built, "No vector: training saw none of its pieces.")}</section>
    </div>${evidence(context, listed, { isTestable: false })}`,
    explain: grams && explain(context, typed, grams),
    tryThis: isNew
      ? "Type a quite different new word. Which of the lists stays the same, and why?"
      : `Misspell “${typed}”, or add an ending. Which model still knows what you mean?`,
  };
}

/** The word with its last letter typed twice. */
function misspelt(word: string): string {
  return word + ([...word].at(-1) ?? "");
}

const signedPercent = (share: number) => `${share < 0 ? "−" : ""}${percent(Math.abs(share))}`;

function explain(context: Context, word: string, grams: GramShare[]): Content {
  const [listed, list] = context.field(STATE.listed);
  const known = grams.filter(({ share }) => share !== undefined).sort((a, b) => (b.share ?? 0) - (a.share ?? 0));
  const unseen = grams.filter(({ share }) => share === undefined);
  const reason =
    `This piece’s row, along the direction of the whole vector. ` +
    `The vector is the mean of ${known.length} rows, so the shares add up to 100%.`;
  const origin = ({ isWholeWord, foundIn }: GramShare) =>
    isWholeWord ? "its own row" : foundIn.slice(0, 2).join(", ");
  const ngram = ({ gram }: GramShare) => html`<bdi class="ngram">${gram}</bdi>`;
  const row = (each: GramShare) => html`<tr>
    <td>${ngram(each)}</td><td class="muted">${origin(each)}</td>
    <td>${why(signedPercent(each.share ?? 0), reason)}</td></tr>`;
  const table = listing({
    head: ["piece", "learned from", "share"],
    items: known,
    first: listed,
    noun: "piece",
    onOpen: list,
    row,
    rest: ({ length }) => [signedPercent(sumOf(known.slice(length), ({ share = 0 }) => share))],
  });
  return html`<h3>The pieces of “<bdi>${word}</bdi>”</h3>
    ${table}
    ${unseen.length > 0 && html`<p class="muted">Never seen, so left out: ${joined(unseen.map(ngram), ", ")}</p>`}`;
}
