// Three language models go on from the same words.

import { live } from "lit/directives/live.js";
import type { Continuation } from "../../generated/engine/engine.js";
import { valuesOf } from "../../project/options.ts";
import { inputValue } from "../../ui/element.ts";
import { counted, percent, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { ranking } from "../../ui/ranking.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { aroundWord } from "../shared/marked.ts";
import { asModel, useLearner } from "./learner.ts";
import { STATE } from "./manifest.ts";
import { failedSlot, READERS, UNKNOWN } from "./readers.ts";
import type { Transformers } from "./transformers.ts";

const GUESSES = 6;
const END_OF_TEXT = "<|endoftext|>";

/** The example's sentence as far as its word, in the one where that is longest and more is to come. */
function openingOf({ word, sentences }: { word: string; sentences: string[] }): string {
  const openings = sentences.map((sentence) => {
    const [before = "", use = "", after = ""] = aroundWord(sentence, word);
    return /\p{L}/u.test(after) ? before + use : before.trim();
  });
  return openings.reduce((longest, each) => (each.length > longest.length ? each : longest), "");
}

export function nextWord(context: Context, transformers: Transformers): Screen {
  const [state, update] = context.state(STATE);
  const { text, example, error, note } = useLearner(context);
  const opening = state.opening ?? (example && openingOf(example));
  const type = (opening: string) => update({ opening });
  const guesses = (next: { word: string; score: number }[], among: string, goOn: (word: string) => void) =>
    ranking(next, {
      largest: 1,
      format: (score, word) =>
        why(percent(score), `A softmax over ${among} gives “${word}” a probability of ${real(score, 4)}.`),
      onSelect: goOn,
    });
  const column = (label: string, about: Content, body: Content) =>
    html`<section><h3>${label}</h3><p class="muted reads">${about}</p>${body}</section>`;
  const readBy = ({ seen, skipped }: Continuation) => {
    const words = seen.length > 3 ? `all ${seen.length} words` : seen.length > 0 ? `“${seen.join(" ")}”` : "no word";
    const lacking = why(`${skipped.length} unknown`, `Not in the text, and so skipped: ${skipped.join(", ")}`);
    return html`reads <bdi>${words}</bdi>${skipped.length > 0 && html` (${lacking})`}`;
  };
  const trainedHere = (model: "bengio" | "elmo", label: string) => {
    const question = opening === undefined ? undefined : { text: opening, count: GUESSES + 1 };
    const { value, error } = (text && asModel(text, model).attempt("nextWord", question, { slot: model })) ?? {};
    const goOn = (word: string) => type(`${opening} ${word}`.trim());
    const next = value?.next.filter(({ word }) => word !== UNKNOWN).slice(0, GUESSES);
    const body = error ? failedSlot(context, error) : next && guesses(next, "the model’s words", goOn);
    return column(label, value && readBy(value), body);
  };
  const gpt =
    opening === undefined
      ? {}
      : transformers.ask("gpt", ["next", opening], (model) => model.nextWords(opening, GUESSES), { isNarrow: true });
  // A piece that joins the last word is written as BERT writes it, unless it is punctuation.
  const pieces = (gpt.value ?? []).map(({ word, probability, joins }) => ({
    word: word === END_OF_TEXT ? "(the end)" : joins && /^[\p{L}\p{N}]/u.test(word) && opening ? `##${word}` : word,
    score: probability,
    text: word === END_OF_TEXT || word === "↵" ? "" : `${joins ? "" : " "}${word}`,
  }));
  const goOn = (word: string) =>
    type(`${opening?.trimEnd()}${pieces.find((piece) => piece.word === word)?.text}`.trim());
  const box = html`<input class="typed opening" type="text" dir="auto" aria-label="The start of a sentence"
    placeholder="Start a sentence" .value=${live(valuesOf(STATE, context.latest).opening ?? opening ?? "")}
    @input=${(event: Event) => type(inputValue(event))} />`;
  const picture = html`<p class="headline"><strong dir="auto">${opening} …</strong></p><div class="columns guessing">
    ${trainedHere("bengio", "Bengio’s model")}${trainedHere("elmo", READERS.elmo.label)}
    ${column(READERS.gpt.label, "reads every word", gpt.slot ?? guesses(pieces, "all its word pieces", goOn))}
  </div>`;
  const window = text && asModel(text, "bengio").settings.window;
  return {
    question: "Which word comes next?",
    sentence: "Three language models give every word a probability. Select a word to go on.",
    controls: [{ name: "opening", content: box }],
    main: opening === undefined ? error && failedSlot(context, error) : [picture, note("The first two")],
    takeaway:
      opening !== undefined &&
      `Bengio’s model sees the last ${counted(window ?? 0, "word")}, an LSTM remembers the sentence, ` +
        "and GPT can look back at any word.",
    explain: html`<p>The first two were trained here, on ${counted(text?.summary.text?.tokens ?? 0, "word")},
        and know only that text’s words. Their guess of “some rare word” is not listed. GPT is DistilGPT-2, which
        learnt from billions of words of web pages.</p>
      <p class="muted">GPT guesses word pieces. One that goes on with the last word is marked ##.</p>`,
    tryThis: "Keep taking one model’s best guess. How long does it make sense?",
  };
}
