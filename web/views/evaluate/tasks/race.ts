// Puts the spaces through a task, one after another, so that each score shows as it comes.

import { ask } from "../../../engine/client.ts";
import type { TesguinoError } from "../../../engine/errors.ts";
import type { Answer, Arguments, JobOptions } from "../../../engine/protocol.ts";
import { Source } from "../../../engine/source.ts";
import { select } from "../../../ui/controls.ts";
import { roughly } from "../../../ui/format.ts";
import { html } from "../../../ui/html.ts";
import type { Attempt, Content, Context, Control } from "../../../ui/view.ts";
import { modelOf } from "../../shared/models.ts";
import { type Entrant, entrantChoice, entrants } from "../entrants.ts";
import { STATE } from "../manifest.ts";

type Task = "classify" | "spelling";
/** A task's arguments, but for those that say whose vectors it uses. */
export type Asked<Q extends Task> = Omit<Arguments<Q>, "usesModel" | "borrowed">;

/** On a text of more words than these, it waits to be asked. */
const MOST_WORDS = { tfidf: 2_500_000, counted: 2_500_000, trained: 100_000, pretrained: 0 };

export interface Runner<Q extends Task> {
  id: string;
  label: string;
  isPretrained: boolean;
  /** Undefined until it has finished. */
  answer?: Answer<Q>;
  error?: TesguinoError;
  isRunning: boolean;
  /** Set if it has not been entered. */
  start?(): void;
  /** Another question about the same vectors, once they are built. */
  attempt(changes: Partial<Asked<Q>>, slot: string): Attempt<Answer<Q>>;
  fetch(changes: Partial<Asked<Q>>, job: JobOptions): Promise<Answer<Q>>;
}

export interface Race<Q extends Task> {
  tfidf: Runner<Q>;
  /** Those that are entered, and the usual ones that are not. */
  spaces: Runner<Q>[];
  /** The one whose working is shown. */
  shown: Runner<Q>;
  isRunning: boolean;
  /** In place of everything else, on a text so large that nothing has begun. */
  invitation: Content;
  control: Control;
  choice: Content;
  /** What is entered, since that depends on the text. */
  pinned: Record<string, string>;
}

export function useRace<Q extends Task>(whole: Context, query: Q, asked: Asked<Q>): Race<Q> {
  const context = { ...whole, options: { ...whole.options, axis: "rows" } };
  const [{ runners: listed, shownRunner }, update] = context.state(STATE);
  const words = context.summary.text?.tokens ?? 0;
  const all = entrants(context).map((each) =>
    each.label.startsWith("tf-idf") ? { ...each, label: "tf-idf rows" } : each,
  );
  const usual = ["weighted", "svd", `trained-${modelOf(context.settings).id}`];
  const entered = all.filter(
    ({ id, kind }) => listed?.includes(id) ?? (usual.includes(id) && words <= MOST_WORDS[kind]),
  );
  const ids = entered.map(({ id }) => id);
  const plain = context.under({ model: "sparse" });
  const hasBegun = listed !== undefined || words <= MOST_WORDS.tfidf;
  let isNext = hasBegun;

  const run = (entrant?: Entrant): Runner<Q> => {
    const { id = "tfidf", label = "tf-idf", kind } = entrant ?? {};
    const isEntered = !entrant || entered.includes(entrant);
    const isDue = isNext && isEntered;
    const borrowing = kind === "pretrained" ? Source.from({ sample: id }) : undefined;
    const own = isDue ? entrant?.enter() : undefined;
    const asker = (!borrowing && own) || plain;
    const question = (changes = {}) =>
      ({ ...asked, usesModel: entrant !== undefined, borrowed: borrowing?.id, ...changes }) as unknown as Arguments<Q>;
    const { value, error, pending } = asker.attempt(query, isDue ? question() : undefined, { slot: id, borrowing });
    const answer = pending ? undefined : value;
    // One space's failure stops no other, but Cancel does, and so does a task that cannot be done at all.
    if (isEntered)
      isNext &&= answer !== undefined || (entrant !== undefined && error !== undefined && error.code !== "aborted");
    return {
      id,
      label,
      answer,
      error,
      isPretrained: borrowing !== undefined,
      isRunning: pending,
      start: isEntered ? undefined : () => update({ runners: [...ids, id] }),
      attempt: (changes, slot) => asker.attempt(query, answer && question(changes), { slot, borrowing }),
      fetch: (changes, job) =>
        ask(context.source, { ...asker.settings }, query, question(changes), { ...job, borrowing }),
    };
  };
  const tfidf = run();
  const spaces = all.filter((each) => entered.includes(each) || usual.includes(each.id)).map(run);
  const showable = [tfidf, ...spaces.filter(({ start }) => !start)];
  const shown =
    showable.find(({ id }) => id === shownRunner) ??
    showable.find(({ id }) => id === "svd") ??
    showable.at(-1) ??
    tfidf;
  const choices = showable.map(({ id, label }): [string, string] => [id, label]);
  const addOrShow = (id: string) =>
    update({
      shownRunner: id,
      questionNumber: undefined,
      runners: showable.some((each) => each.id === id) ? listed : [...ids, id],
    });
  const waiting = spaces.filter(({ start }) => start).map(({ id, label }): [string, string] => [id, label]);
  return {
    tfidf,
    spaces,
    shown,
    isRunning: showable.some(({ isRunning }) => isRunning),
    invitation:
      !hasBegun &&
      html`<div class="failure"><p>With ${roughly(words)} words, this takes a while.</p>
        <button class="button primary" @click=${() => update({ runners: ["svd"] })}>Start</button></div>`,
    control: { name: "entrant", content: select("Vectors", [...choices, ...waiting], shown.id, addOrShow) },
    choice: entrantChoice(all, entered, (runners) => update({ runners })),
    pinned: hasBegun && ids.length > 0 ? { entrants: ids.join(",") } : {},
  };
}

/** The spaces that have finished. */
export function finished<Q extends Task>({ spaces }: Race<Q>): (Runner<Q> & { answer: Answer<Q> })[] {
  return spaces.flatMap((runner) => (runner.answer ? [{ ...runner, answer: runner.answer }] : []));
}

/** What keeps the shown space from being shown. A space that comes earlier may have been cancelled. */
export function obstacle<Q extends Task>({ tfidf, spaces, shown }: Race<Q>): TesguinoError | undefined {
  return shown.answer
    ? undefined
    : (shown.error ?? tfidf.error ?? spaces.find(({ error }) => error?.code === "aborted")?.error);
}
