// One student's questions. Their page and the marking both come here, and so agree.
import crc32 from "crc-32";
import { ask } from "../../engine/client.ts";
import { merge } from "../../engine/protocol.ts";
import { type HeldSpec, Source } from "../../engine/source.ts";
import type { Exercise, Table } from "../../generated/engine/engine.js";
import type { Homework, OwnQuestion } from "../../project/deck.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { isGiveaway } from "../../views/practice/check.ts";
import { question, usesTable } from "../../views/practice/wording.ts";
import { markdown } from "../markdown.ts";
import { kindOf, kindsIn, questionsIn } from "./kinds.ts";
import { type Student, seedName, tidied } from "./student.ts";

/** An answer is filed under `key`, which changes only if what is asked does. */
export type Item = { key: string } & (
  | { exercise: Exercise; table: Table; own?: undefined }
  | { own: OwnQuestion; exercise?: undefined }
);

const hash = (value: unknown) => crc32.str(JSON.stringify(value)) >>> 0;
export const fingerprint = (value: unknown): string => hash(value).toString(16).padStart(8, "0");

export const takesNumber = ({ own }: Item): boolean => !own || (!own.choices && own.isNumber === true);
export const wordingOf = (item: Item): Content =>
  item.own ? html`<div class="markdown">${markdown(item.own.question)}</div>` : question(item.exercise);

/** The item above which the table of counts stands. */
export const firstOnTable = (items: Item[]): Item | undefined =>
  items.find(({ exercise }) => exercise && usesTable(exercise));

/** Only what the student is shown, so that no later change to the working can disown an answer. */
function givensOf({ given }: Exercise, { words, contexts, counts }: Table): unknown[] {
  if (given.kind === "count") return [given.sentences, given.window];
  if (given.kind === "update") return [given.hidden, given.output, given.label, given.rate];
  return [words, contexts, counts];
}

/** Questions that read alike, such as “Why?” twice, are told apart by their order. */
export function ownItems(homework: Homework): (Item & { own: OwnQuestion })[] {
  const keys = new Set<string>();
  return questionsIn(homework).map((own) => {
    let key = fingerprint([tidied(own.question), own.choices?.map(tidied).sort(), own.isNumber === true]);
    while (keys.has(key)) key = fingerprint(key);
    keys.add(key);
    return { key, own };
  });
}

/** A random table needs no text, but the engine asks for one. */
export const ANY_TEXT = { sample: "tesguino" };

/** The sheets of one homework. They do not depend on the settings of any slide, or of the playground. */
export class Sheets {
  readonly #homework: Homework;
  readonly #own?: Source;

  constructor(spec: HeldSpec, homework: Homework) {
    this.#homework = homework;
    const source = homework.isRandom ? undefined : Source.from(spec);
    this.#own = source?.kind === "vectors" ? undefined : source;
  }

  async of(student: Student, signal?: AbortSignal): Promise<Item[]> {
    const exercises = await this.#exercises(hash([this.#homework.id ?? "", seedName(student)]), signal);
    return [...exercises, ...ownItems(this.#homework)];
  }

  /** Everyone gets every kind. Where the text's table does not suit one, random tables are tried; nearly all suit. */
  async #exercises(first: number, signal?: AbortSignal): Promise<Item[]> {
    const kinds = kindsIn(this.#homework);
    if (kinds.length === 0) return [];
    for (let own = this.#own, seed = first; ; own = undefined, seed = hash(seed)) {
      const source = own ?? Source.from(ANY_TEXT);
      const settings = merge(source.sample?.settings, { seed });
      const { table, exercises } = await ask(source, settings, "worksheet", { isRandom: !own }, { signal });
      const chosen = kinds.flatMap((kind) => exercises.find((exercise) => kindOf(exercise) === kind) ?? []);
      if (chosen.length < kinds.length || chosen.some(isGiveaway)) continue;
      const keyOf = (exercise: Exercise) => fingerprint([kindOf(exercise), exercise.words, givensOf(exercise, table)]);
      return chosen.map((exercise) => ({ key: keyOf(exercise), exercise, table }));
    }
  }

  /** Frees the engine's copy of the text. */
  close(): void {
    this.#own?.release();
  }
}
