// The word and its sentences: the user's own, the lecture's, or some that the text supplies.

import { thisPage } from "../../engine/data.ts";
import type { TesguinoError } from "../../engine/errors.ts";
import { segmented } from "../../ui/controls.ts";
import { counted } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Control } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { addBox, linesOf, textBox } from "../shared/inputs.ts";
import { aroundWord } from "../shared/marked.ts";
import { LECTURE_WORD, type Learner, useLearner } from "./learner.ts";
import { STATE } from "./manifest.ts";

const MOST_SENTENCES = 10;
const FROM_THE_TEXT = 4;
/** The first two are the lecture's. The third begins as the second does. */
const LECTURE = [
  "He lost all of his money when the bank failed.",
  "He stood on the bank of Amstel river and thought about his future.",
  "He stood on the bank steps, waiting to ask for a loan.",
  "A heron waited on the bank, watching for fish.",
];

export interface Examples {
  /** Empty until the text has supplied one. */
  word: string;
  /** Undefined until the text has supplied them. */
  sentences: string[] | undefined;
  /** Whether they are those that the ELMo-style model splits best. */
  areChosen: boolean;
  /** Trains only when it is called. */
  learner(): Learner;
  control: Control;
  more: Control | false;
  /** The box for another sentence, and a note of those that are not shown. */
  editing: Content;
  remove: ((sentence: string) => void) | undefined;
  remedy(error: TesguinoError): Content;
}

export const withWord = (lines: string[], word: string): string[] =>
  lines.filter((line) => aroundWord(line, word).length > 1);

/** `isAsReleased` is for a tab of one reader that names none, where the word is the lecture's unless it is given. */
export function useExamples(context: Context, isAsReleased: boolean): Examples {
  const [state, update] = context.state(STATE);
  const named = state.word || (isAsReleased ? LECTURE_WORD : undefined);
  const typed = linesOf(state.sentences ?? "");
  let learnt: Learner | undefined;
  const learner = () => {
    learnt ??= useLearner(context, named, named ? withWord(typed, named) : []);
    return learnt;
  };
  const word = named ?? learner().example?.word ?? "";
  // Sentences for other words stay in the list, and come back with their word.
  const own = word ? withWord(typed, word) : [];
  const others = typed.filter((line) => !own.includes(line));
  const uses = context.attempt("uses", word && context.summary.text ? { word, count: MOST_SENTENCES } : undefined);
  const inText = uses.pending ? undefined : [...new Set(uses.value?.map(([sentence]) => sentence.trim()))];
  const supplied = () => {
    const { example, error } = learner();
    return example?.sentences ?? (error && word ? inText?.slice(0, FROM_THE_TEXT) : undefined);
  };
  const all = own.length > 0 ? own : named === LECTURE_WORD ? LECTURE : supplied();

  const write = (lines: string[], sentence?: number) =>
    update({ word, sentences: [...new Set([...others, ...lines])].join("\n"), sentence, picked: undefined });
  const add = (line: string) => {
    const lines = [...new Set([...(all ?? []), line])];
    write(lines, withWord(lines, word).indexOf(line) + 1 || undefined);
  };
  const remove = (sentence: string) => write((all ?? []).filter((other) => other !== sentence));
  const choose = (word: string | undefined) =>
    update({ word, sentence: undefined, picked: undefined, ...(isAsReleased && { reader: "bert" }) });
  const swap =
    named === LECTURE_WORD
      ? html`<button class="button" @click=${() => choose(undefined)}>From the text</button>`
      : html`<button class="button" @click=${() => choose(LECTURE_WORD)}>The lecture’s “${LECTURE_WORD}”</button>`;
  const box = textBox("A word", word, (typed) => choose(typed || undefined));
  const next = inText?.find((sentence) => !all?.includes(sentence));
  const addNext = html`<button class="button" @click=${() => next && add(next)}>Add a sentence from the text</button>`;
  const setAside = why(
    counted(others.length, "sentence"),
    html`${others.map((line) => html`<p dir="auto">${line}</p>`)}`,
  );
  const editing = [
    word && others.length > 0 && html`<p class="legend"><span>Not shown: ${setAside} without “${word}”.</span></p>`,
    own.length > MOST_SENTENCES && html`<p class="legend">Only the first ${MOST_SENTENCES} sentences are used.</p>`,
    word && html`<div class="adding">${addBox(`Add a sentence with “${word}”`, add)}</div>`,
  ];
  const longest = all?.reduce((most, line) => (line.length > most.length ? line : most), "") ?? "";
  return {
    word,
    sentences: all?.slice(0, MOST_SENTENCES),
    areChosen: all !== undefined && all === learnt?.example?.sentences,
    learner,
    control: {
      name: "query",
      content: html`<span class="buttons"><span class="field">Word ${box}</span>${swap}</span>`,
    },
    more: next !== undefined && { name: "sentences", content: addNext },
    editing,
    remove: context.isOnSlide || thisPage.isOfflineFile ? undefined : remove,
    remedy: ({ code }) =>
      code === "too-large" &&
      html`<button class="button" @click=${() => remove(longest)}>Remove the longest sentence</button>`,
  };
}

/** For a tab that shows one of the sentences. */
export function useOneSentence(context: Context, { sentences = [] }: Examples): [string | undefined, Control | false] {
  const [state, update] = context.state(STATE);
  const number = Math.min(state.sentence, sentences.length);
  const numbers = sentences.map((_, at): [string, string] => [`${at + 1}`, `${at + 1}`]);
  const choose = (chosen: string) => update({ sentence: Number(chosen), picked: undefined });
  const content = html`<span class="field">Sentence ${segmented("Sentence", numbers, `${number}`, choose)}</span>`;
  return [sentences[number - 1], sentences.length > 1 && { name: "sentence", content }];
}
