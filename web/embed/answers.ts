import { ask } from "../engine/client.ts";
import { asTesguinoError, type TesguinoError } from "../engine/errors.ts";
import type { Answer, Arguments, Given, Progress, QueryName } from "../engine/protocol.ts";
import type { Source } from "../engine/source.ts";
import type { Attempt } from "../ui/view.ts";

/** An old answer hides the wait for a quick new one. After this long it would mislead, and goes. */
const STALE_MS = 400;
const READS_A_MODEL = /^(neighbours|compare|pairwise|train|againstPmi|run|follow|nextWord|split) /;

export interface Question<Q extends QueryName> {
  source: Source;
  settings: Given;
  query: Q;
  arguments: Arguments<Q>;
}

interface Slot extends Attempt<unknown> {
  key?: string;
  settings?: Given;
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
    this.#used.add(name);
    const key = question && JSON.stringify({ ...question, source: question.source.id });
    const before = this.#slots.get(name) ?? { pending: false };
    if (before.key !== key) {
      before.cancel?.();
      const slot: Slot = {
        key,
        settings: question?.settings,
        value: question ? before.value : undefined,
        pending: question !== undefined,
      };
      this.#slots.set(name, slot);
      if (question) this.#start(slot, question, keep);
    }
    return (this.#slots.get(name) ?? before) as Attempt<Answer<Q>>;
  }

  #start<Q extends QueryName>(slot: Slot, question: Question<Q>, keep: boolean): void {
    const controller = new AbortController();
    const settle = (outcome: { value?: unknown; error?: TesguinoError }) => {
      Object.assign(slot, { value: undefined, ...outcome });
      this.#changed();
    };
    const stale = setTimeout(() => keep || settle({}), STALE_MS);
    slot.cancel = () => controller.abort();
    ask(question.source, question.settings, question.query, question.arguments, {
      signal: controller.signal,
      onProgress: this.#progressed,
    })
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

  /** The settings of each trained model that is on screen. */
  trainedSettings(): Given[] {
    const all = [...this.#slots].flatMap(([name, { settings, error }]) =>
      settings && !error && READS_A_MODEL.test(name) ? [settings] : [],
    );
    const trained = all.filter(({ model }) => model !== "sparse" && model !== "svd");
    return [
      ...new Map(trained.map((settings) => [JSON.stringify(Object.entries(settings).sort()), settings])).values(),
    ];
  }

  get isAsking(): boolean {
    return [...this.#slots.values()].some((slot) => slot.pending);
  }

  /** Whether anything that this render has asked for is still to come. */
  get busy(): boolean {
    return [...this.#slots].some(([name, slot]) => slot.pending && this.#used.has(name));
  }
}
