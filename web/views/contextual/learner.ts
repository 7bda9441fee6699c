// The models that are trained here: on the open text, or on a stand-in where that has nothing to show.

import { canLoad } from "../../engine/data.ts";
import { SAMPLES } from "../../engine/samples.ts";
import { Source } from "../../engine/source.ts";
import { counted } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { BANK } from "../senses/sample.ts";
import { REFIT } from "../shared/models.ts";
import { STATE } from "./manifest.ts";

export const LECTURE_WORD = "bank";
/** With fewer words than this, a language model mostly learns its text by heart. */
const ENOUGH_TEXT = 20_000;
const CORPUS = "moby-dick";
/** These say nothing against the text. */
const PASSING = ["aborted", "crashed", "diverged"];

/** An answer is cached by its source, so the same sentences must stay the same source. */
const standIns = new Map<string, Source>();

function sourceOf(sentences: string[]): Source {
  const text = sentences.join("\n");
  const source = standIns.get(text) ?? Source.from({ text });
  standIns.set(text, source);
  return source;
}

export interface Learner {
  /** Asks about the text that it learns from. Undefined while that loads. */
  text: Context | undefined;
  /** Asks the ELMo-style model. */
  elmo: Context | undefined;
  /** A word and some sentences of that text. */
  example: { word: string; sentences: string[] } | undefined;
  /** Why there will be no example. */
  error: ReturnType<Context["attempt"]>["error"];
  hasReadEnough: boolean;
  /** Says what it has learnt from, if that is too little or not the user's text. */
  note(who?: string): Content;
}

/** Another model's epochs and rate would not suit it. */
export const asModel = (context: Context, model: "elmo" | "bengio"): Context =>
  context.under({ ...(context.settings.model !== model && REFIT), model });

/** `typed` are the user's sentences with the word, which it learns from if the text lacks that. */
export function useLearner(context: Context, word?: string, typed: string[] = []): Learner {
  const on = (text: Context | undefined, whose?: string): Learner => {
    const elmo = text && asModel(text, "elmo");
    const { value, error, pending } = elmo?.attempt("contrast", { word }) ?? {};
    const tokens = text?.summary.text?.tokens ?? 0;
    const hasReadEnough = tokens >= ENOUGH_TEXT;
    const note = (who = "It") => text && !hasReadEnough && smallNote(context, tokens, who, whose);
    return { text, elmo, example: pending ? undefined : value, error, hasReadEnough, note };
  };
  const own = context.summary.text && on(context);
  const sentences = [...(word === LECTURE_WORD ? BANK : []), ...typed];
  const hasStandIn = word === undefined || sentences.length > 0;
  if (own && !(own.error && !PASSING.includes(own.error.code) && hasStandIn)) return own;
  if (sentences.length === 0) return on(context.on(Source.from({ sample: "tesguino" })), "of a sample");
  const whose = word === LECTURE_WORD ? "written for this page" : `of your sentences (the text lacks “${word}”)`;
  return on(context.on(sourceOf(sentences)), whose);
}

function smallNote(context: Context, tokens: number, who: string, whose?: string): Content {
  const [{ word, sentences, opening }, update] = context.state(STATE);
  const openCorpus = () => {
    context.setSource({ sample: CORPUS });
    update({ word: sentences && word, sentences, opening });
  };
  const offer = html`<button class="link" @click=${openCorpus}>Train on ${SAMPLES.get(CORPUS)?.title}</button>`;
  const isOffered = canLoad(CORPUS) && !context.isOnSlide && context.source.sampleId !== CORPUS;
  const reason = "The original ELMo read a billion words. From so few, a model mostly learns its sentences by heart.";
  return html`<p class="legend"><span>${who} learnt from only
    ${why(counted(tokens, "word"), reason)}${whose && ` ${whose}`}: too few for meanings.
    ${isOffered && offer}</span></p>`;
}
