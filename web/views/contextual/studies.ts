// What each reader makes of the word in its sentences.

import type { Kind, Studied, Study } from "../../engine/encoder/encoder.ts";
import type { ElmoStudy } from "../../generated/engine/engine.js";
import { counted } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { marked } from "../shared/marked.ts";
import { type Examples, withWord } from "./examples.ts";
import { failedSlot, type Outcome, READERS, slot } from "./readers.ts";
import { labelsOf } from "./strip.ts";
import { type Kept, keptName, type Transformers } from "./transformers.ts";

/** All that a tab works with. */
export interface Desk {
  context: Context;
  examples: Examples;
  transformers: Transformers;
}

/** A released file's study lacks these. It has instead the cosines of BERT on sentences cut after the word. */
type Later = "standardised" | "baseline" | "standardisedBaseline" | "operands";

export interface Shown extends Omit<Study, Later>, Partial<Pick<Study, Later>> {
  word: string;
  /** Of the occurrences. */
  labels: string[];
  cut?: number[][];
  /** The words of the sentences that the ELMo-style model does not know. */
  unknown?: string[];
}

/** A released file keeps one study, by BERT. */
function released({ source }: Context): { word: string; sentences: string[]; kept: Kept<Study> } | undefined {
  const saved = source.saved?.kept?.contextual as { key: string; name: string; study: Study } | undefined;
  if (!saved) return undefined;
  const [word, lines] = JSON.parse(saved.key) as [string, string[]];
  return { word, sentences: withWord(lines, word), kept: { name: saved.name, value: saved.study } };
}

/** What a saved file has kept, with a released file's study under today's name for it. */
export function savedAnswers(context: Context): Record<string, unknown> {
  const old = released(context);
  return {
    ...(old && { [keptName("bert", ["study", old.word, old.sentences])]: old.kept }),
    ...context.source.saved?.kept,
  };
}

const labelled = (study: Study, word: string, sentences: string[]): Shown => ({
  ...study,
  word,
  labels: labelsOf(study.occurrences, sentences),
});

/** That study, if it is of the sentences on screen. */
export function releasedStudy({ context, examples: { word, sentences } }: Desk): Shown | undefined {
  const old = released(context);
  return old?.word === word && `${old.sentences}` === `${sentences}`
    ? labelled(old.kept.value, word, old.sentences)
    : undefined;
}

/** What to show for want of sentences: nothing while they are on their way. */
export function withoutSentences({ context, examples }: Desk): Outcome<never> {
  const { word, sentences, learner } = examples;
  const error = sentences?.length ? undefined : learner().error;
  const lack = error?.code === "unknown-word" ? `${error.message} ` : "";
  if (sentences) return { slot: slot(`${lack}Add two sentences that use “${word}” in different ways.`) };
  return { slot: error && failedSlot(context, error) };
}

export function asStudy(study: ElmoStudy): Study & Pick<Shown, "unknown"> {
  const { occurrences } = study;
  const lacking = occurrences.flatMap(({ words, unknown, skipped }) =>
    [...unknown, ...skipped].map((at) => spelt(words[at])),
  );
  return {
    ...study,
    occurrences: occurrences.map((each) => ({ ...each, without: each.without.map((cosine) => cosine ?? null) })),
    unknown: [...new Set(lacking)],
  };
}

/** What a vector of the ELMo-style model is worth: how little it has learnt from, and which words it could not use. */
export function caveats({ examples }: Desk, shown: Shown | undefined): Content {
  const { unknown = [] } = shown ?? {};
  const lacking = why(counted(unknown.length, "word"), html`<bdi>${unknown.join(", ")}</bdi>`);
  const { label } = READERS.elmo;
  return [
    examples.learner().note(label),
    unknown.length > 0 && html`<p class="legend aside"><span>${label} does not know ${lacking} here.</span></p>`,
  ];
}

export function useStudy(desk: Desk, reader: "elmo" | Kind, isNarrow = false): Outcome<Shown> {
  const { context, examples, transformers } = desk;
  const { word, sentences, remedy } = examples;
  if (!sentences?.length) return withoutSentences(desk);
  const ofElmo = (): Outcome<Study> => {
    const { value, error } = examples.learner().elmo?.attempt("study", { word, sentences }) ?? {};
    if (isNarrow && error?.code === "unknown-word") return { slot: slot(why("No vector", error.message)) };
    return { value: value && asStudy(value), slot: error && failedSlot(context, error, remedy) };
  };
  const { value, ...lack } =
    reader === "elmo"
      ? ofElmo()
      : transformers.ask(reader, ["study", word, sentences], (model, job) => model.study(word, sentences, job), {
          isNarrow,
          remedy,
        });
  if (!value) return lack;
  return value.occurrences.length > 0 ? { value: labelled(value, word, sentences) } : withoutSentences(desk);
}

/** Which of the word's places in its sentence this is, from 0. */
export function turnOf({ occurrences }: Pick<Study, "occurrences">, { sentence, at }: Studied): number {
  return new Set(occurrences.filter((other) => other.sentence === sentence && other.at < at).map(({ at }) => at)).size;
}

/** An occurrence's sentence, with only that occurrence marked. */
export const markedUse = (shown: Shown, use: Studied): Content => marked(use.sentence, shown.word, turnOf(shown, use));

export const spelt = (pieces: string[] = []): string => pieces.map((piece) => piece.replace(/^##/, "")).join("");
