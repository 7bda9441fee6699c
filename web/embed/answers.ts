import { ask } from "../engine/client.ts";
import { asTesguinoError, type TesguinoError } from "../engine/errors.ts";
import type { Answer, Arguments, Given, JobOptions, Progress, QueryName } from "../engine/protocol.ts";
import type { Source } from "../engine/source.ts";
import { isTrained } from "../engine/trained.ts";
import { MODEL_QUERIES } from "../generated/tables.ts";
import type { Attempt } from "../ui/view.ts";

/** An old answer hides the wait for a quick new one. After this long it would mislead, and goes. */
const STALE_MS = 400;

export interface Question<Q extends QueryName> {
  source: Source;
  settings: Given;
  query: Q;
  arguments: Arguments<Q>;
  worker?: number;
  borrowing?: Source;
  /** The view asked for this model. Otherwise the settings only carry the one that happens to be chosen. */
  namesModel?: boolean;
}

export type Asked = Pick<Question<QueryName>, "source" | "settings" | "query" | "namesModel">;

/** Anything that a view waits for. It is done again when its key changes. */
export interface Work<T> {
  key: string;
  start(options: JobOptions): Promise<T>;
  /** Once it is cancelled, new work with the same one of these waits to be asked for again. */
  training?: string;
  /** What the engine is asked, if a view's result is worked out from it. */
  question?: Asked;
  /** The large sample or test set that it needs. */
  data?: string;
}

interface Slot extends Attempt<unknown>, Partial<Work<unknown>> {
  cancel?(): void;
}

/** The engine's answers for one widget. Rendering asks for what it needs; the newest question in a slot wins. */
export class Answers {
  readonly #slots = new Map<string, Slot>();
  readonly #used = new Set<string>();
  readonly #changed: () => void;
  readonly #progressed: (progress: Progress) => void;

  constructor(changed: () => void, progressed: (progress: Progress) => void) {
    this.#changed = changed;
    this.#progressed = progressed;
  }

  /** There is no question while it depends on an answer that has not come. */
  get<Q extends QueryName>(name: string, question: Question<Q> | undefined, keep = false): Attempt<Answer<Q>> {
    if (!question) return this.wait(name, undefined);
    const { source, settings, query, worker, borrowing } = question;
    const key = JSON.stringify({ ...question, source: source.id, borrowing: borrowing?.id, namesModel: undefined });
    const start = (options: JobOptions) =>
      ask(source, settings, query, question.arguments, { ...options, worker, borrowing });
    const isResult = query !== "describe" && name !== "editor";
    const needsTraining = query === "neighbours" && isTrained(settings.model);
    const training = needsTraining ? JSON.stringify([source.id, settings]) : undefined;
    const work = { key, start, training, question: isResult ? question : undefined, data: source.dataName };
    return this.wait(name, work, keep);
  }

  wait<T>(name: string, work: Work<T> | undefined, keep = false): Attempt<T> {
    const before: Slot = this.#slots.get(name) ?? { pending: false };
    // Two questions of one render would cancel each other without end, so the second gets a slot of its own.
    if (this.#used.has(name) && before.key !== work?.key) return this.wait(`${name}′`, work, keep);
    this.#used.add(name);
    if (before.error?.code === "aborted" && work?.training && work.training === before.training) before.key = work.key;
    if (before.key !== work?.key) {
      before.cancel?.();
      const slot: Slot = { ...work, value: work ? before.value : undefined, pending: work !== undefined };
      this.#slots.set(name, slot);
      if (work) this.#start(slot, work, keep);
    }
    return (this.#slots.get(name) ?? before) as Attempt<T>;
  }

  #start(slot: Slot, work: Work<unknown>, keep: boolean): void {
    const controller = new AbortController();
    const settle = (outcome: { value?: unknown; error?: TesguinoError }) => {
      Object.assign(slot, { value: undefined, ...outcome });
      this.#changed();
    };
    const stale = setTimeout(() => keep || settle({}), STALE_MS);
    slot.cancel = () => controller.abort();
    work
      .start({ signal: controller.signal, onProgress: this.#progressed })
      .then(
        (value) => ({ value }),
        (error) => ({ error: asTesguinoError(error) }),
      )
      .then((outcome) => {
        clearTimeout(stale);
        slot.pending = false;
        settle(outcome);
      });
  }

  /** Cancels and drops whatever the last render did not ask for. */
  sweep(): void {
    this.#drop((name) => !this.#used.has(name));
    this.#used.clear();
  }

  cancel(): void {
    for (const slot of this.#slots.values()) slot.cancel?.();
  }

  /** Asks again for whatever failed or was cancelled. */
  retry(): void {
    this.#drop((_, slot) => slot.error !== undefined);
    this.#changed();
  }

  #drop(unwanted: (name: string, slot: Slot) => boolean): void {
    for (const [name, slot] of this.#slots) {
      if (!unwanted(name, slot)) continue;
      slot.cancel?.();
      this.#slots.delete(name);
    }
  }

  /** The questions whose answers are on screen. */
  asked(): Asked[] {
    return [...this.#slots.values()].flatMap(({ question, error }) => (question && !error ? [question] : []));
  }

  /** The settings of each model on screen that was trained on `source`. */
  trainedSettings(source: Source): Given[] {
    const own = this.asked().filter((question) => question.source === source);
    const all = own.flatMap(({ query, settings }) => (MODEL_QUERIES.includes(query) ? [settings] : []));
    const trained = all.filter(({ model }) => isTrained(model));
    return [
      ...new Map(trained.map((settings) => [JSON.stringify(Object.entries(settings).sort()), settings])).values(),
    ];
  }

  /** The large samples and test sets that what is on screen came from. */
  data(): string[] {
    return [...new Set([...this.#slots.values()].flatMap(({ data }) => data ?? []))];
  }

  restsOn(source: Source): boolean {
    return [...this.#slots.values()].some(({ question }) => question?.source === source);
  }

  /** Whether anything that this render has asked for is still to come. */
  get busy(): boolean {
    return [...this.#slots].some(([name, slot]) => slot.pending && this.#used.has(name));
  }
}
