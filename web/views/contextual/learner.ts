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

let banks: Source | undefined;

export interface Learner {
  /** Asks about the text that it learns from. Undefined while that loads. */
  text: Context | undefined;
  /** Asks the ELMo-style model. */
  elmo: Context | undefined;
  /** A word and some sentences of that text. */
  example: { word: string; sentences: string[] } | undefined;
  /** Why there will be no example. */
  error: ReturnType<Context["attempt"]>["error"];
  /** Says what it has learnt from, if that is too little or not the user's text. */
  note(who?: string): Content;
}

/** Another model's epochs and rate would not suit it. */
export const asModel = (context: Context, model: "elmo" | "bengio"): Context =>
  context.under({ ...(context.settings.model !== model && REFIT), model });

export function useLearner(context: Context, word: string | undefined): Learner {
  const on = (text: Context | undefined) => {
    const elmo = text && asModel(text, "elmo");
    const { value, error, pending } = elmo?.attempt("contrast", { word }) ?? {};
    return { text, elmo, example: pending ? undefined : value, error };
  };
  const own = context.summary.text && on(context);
  const isLecture = word === LECTURE_WORD;
  const lacksExample = own?.error && !PASSING.includes(own.error.code) && (word === undefined || isLecture);
  if (own && !lacksExample) return { ...own, note: (who) => smallNote(context, context, who) };
  if (isLecture) banks ??= Source.from({ text: BANK.join("\n") });
  const standIn = on(context.on((isLecture && banks) || Source.from({ sample: "tesguino" })));
  const whose = isLecture ? "written for this page" : "of a sample";
  return { ...standIn, note: (who) => standIn.text && smallNote(context, standIn.text, who, whose) };
}

function smallNote(context: Context, { summary }: Context, who = "It", whose?: string): Content {
  const tokens = summary.text?.tokens ?? 0;
  if (tokens >= ENOUGH_TEXT) return undefined;
  const [{ sentences, opening }, update] = context.state(STATE);
  const openCorpus = () => {
    context.setSource({ sample: CORPUS });
    update({ sentences, opening });
  };
  const offer = html`<button class="link" @click=${openCorpus}>Train on ${SAMPLES.get(CORPUS)?.title}</button>`;
  const reason = [
    whose && "What is open has too few sentences with the word. ",
    "The original ELMo read a billion words. From so few, a model mostly learns its sentences by heart.",
  ];
  return html`<p class="legend"><span>${who} learnt from only
    ${why(counted(tokens, "word"), reason)}${whose && ` ${whose}`}: too few for meanings.
    ${canLoad(CORPUS) && !context.isOnSlide && offer}</span></p>`;
}
