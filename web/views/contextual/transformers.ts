// Asking BERT or GPT: from a saved file, else from the model, else there is an offer to download it.

import { thisPage } from "../../engine/data.ts";
import type { Encoder, Kind } from "../../engine/encoder/encoder.ts";
import { asTesguinoError, TesguinoError } from "../../engine/errors.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import { fileButton } from "../../ui/controls.ts";
import { html } from "../../ui/html.ts";
import type { Attempt, Content, Context, Control } from "../../ui/view.ts";
import { DOWNLOADS } from "./download.ts";
import { forgetModel, type Loaded, loadModel, type Origin } from "./model.ts";
import { failedSlot, type Outcome, READERS, slot } from "./readers.ts";

export const KINDS: Kind[] = ["bert", "gpt"];
const OFFERS = {
  bert: { origin: "exact", model: "MiniLM, a small BERT for English," },
  gpt: { origin: "gpt", model: "DistilGPT-2, a small GPT for English," },
} as const;

const sizeOf = (kind: Kind) => `${DOWNLOADS[OFFERS[kind].origin].megabytes} MB`;
const downloadLabel = (kind: Kind) => `Download ${READERS[kind].label} (${sizeOf(kind)})`;

/** Where the user has asked a model to come from, and why the last try failed. */
interface Wish {
  origin: Origin;
  tries: number;
  error?: TesguinoError;
}

/** An answer, with the name of the model that gave it. */
export interface Kept<T = unknown> {
  name: string;
  value: T;
}

/** Each answer has a name of its own in a saved file, so that tabs and slides do not overwrite one another's. */
export const keptName = (kind: Kind, question: unknown[]): string => `contextual ${kind} ${JSON.stringify(question)}`;

/** Both transformers, for one drawing of the screen. */
export class Transformers {
  /** The answers on screen. */
  readonly kept: Record<string, Kept> = {};
  readonly #context: Context;
  readonly #saved: Record<string, unknown>;
  readonly #loaded = new Map<Kind, Loaded>();

  constructor(context: Context, saved: Record<string, unknown>) {
    this.#context = context;
    this.#saved = saved;
    // A download goes on while another tab is open.
    for (const kind of KINDS) if (this.#wish(kind).origin !== "stored") this.#load(kind);
  }

  /** `question` begins with its name. In a narrow place, the offer is one button. */
  ask<T>(
    kind: Kind,
    question: [string, ...unknown[]],
    run: (encoder: Encoder, job: JobOptions) => Promise<T>,
    { isNarrow = false, remedy }: { isNarrow?: boolean; remedy?: (error: TesguinoError) => Content } = {},
  ): Outcome<T> {
    const key = keptName(kind, question);
    const saved = this.#saved[key] as Kept<T> | undefined;
    if (saved) {
      this.kept[key] = saved;
      return { value: saved.value };
    }
    if (thisPage.isOfflineFile)
      return {
        isAbsent: true,
        slot: slot(`${READERS[kind].label} is too large for this file, which has no answer from it to this.`),
      };
    const { value: model, error, pending } = this.#load(kind);
    if (pending) return { slot: slot(this.#wish(kind).origin === "stored" ? "Opening…" : "On its way…") };
    if (!model) return { isAbsent: !error, slot: this.#offer(kind, error, isNarrow) };
    this.#loaded.set(kind, model);
    const answer = this.#context.wait(`${kind} ${question[0]}`, `${this.#wish(kind).tries} ${key}`, async (job) => ({
      name: model.name,
      value: await run(model.encoder, job),
    }));
    if (answer.value && !answer.pending) this.kept[key] = answer.value;
    return { value: answer.value?.value, slot: answer.error && failedSlot(this.#context, answer.error, remedy) };
  }

  /** The offer as a few words. */
  link(kind: Kind): Content {
    const { from } = this.#wish(kind);
    return html`<button class="link" @click=${() => from(OFFERS[kind].origin)}>${downloadLabel(kind)}</button>`;
  }

  get credit(): string | undefined {
    const names = [...new Set(Object.values(this.kept).map(({ name }) => name))];
    return names.length > 0 ? `Computed in this browser by ${names.join(" and ")}.` : undefined;
  }

  get remark(): string {
    const unkept = [...this.#loaded].flatMap(([kind, { isUnkept }]) => (isUnkept ? READERS[kind].label : []));
    return unkept.length > 0
      ? `This browser would not store ${unkept.join(" or ")}, so it lasts only until this page is closed.`
      : "";
  }

  get controls(): Control[] {
    return [...this.#loaded.keys()].map((kind) => {
      const forget = () => forgetModel(kind).then(() => this.#wish(kind).from("stored"));
      const label = `Remove ${READERS[kind].label} from this browser`;
      return { name: "model", content: html`<button class="link" @click=${forget}>${label}</button>` };
    });
  }

  #wish(kind: Kind): Wish & { from(origin: Origin, error?: TesguinoError): void } {
    const [wish, set] = this.#context.transient<Wish>(kind, { origin: "stored", tries: 0 });
    return { ...wish, from: (origin, error) => set({ origin, tries: wish.tries + 1, error }) };
  }

  #load(kind: Kind): Attempt<Loaded | null> {
    const { origin, tries, error } = this.#wish(kind);
    // A wish is spent however it ends, so that nothing but its button starts a download again.
    const fetchOnce = async (job: JobOptions) => {
      try {
        const { encoder } = (await loadModel(origin, job, kind)) as Loaded;
        this.#wish(encoder.kind).from("stored");
        const { label } = READERS[encoder.kind];
        if (encoder.kind !== kind) throw new TesguinoError("bad-model", `That is a ${label}, and is now used as one.`);
      } catch (error) {
        this.#wish(kind).from("stored", asTesguinoError(error));
      }
      return null;
    };
    const start = origin === "stored" ? (job: JobOptions) => loadModel(origin, job, kind) : fetchOnce;
    const loading = this.#context.wait(`${kind} model`, `${tries}`, start);
    return { ...loading, error: error ?? loading.error };
  }

  #offer(kind: Kind, error: TesguinoError | undefined, isNarrow: boolean): Content {
    const { from } = this.#wish(kind);
    const { origin, model } = OFFERS[kind];
    const download = html`<button class="button" aria-label=${downloadLabel(kind)}
      @click=${() => from(origin)}>${isNarrow ? "Download" : downloadLabel(kind)}</button>`;
    const failure =
      error && html`<p class=${error.code === "aborted" ? "" : "alarm"} role="alert">${error.message}</p>`;
    if (isNarrow) return html`<div class="slot">${failure ?? html`<p>${sizeOf(kind)}</p>`}${download}</div>`;
    const rougher = html`<button class="button"
      @click=${() => from("small")}>A rougher copy (${DOWNLOADS.small.megabytes} MB)</button>`;
    return html`<div class="slot">
      ${failure ?? html`<p>${model} comes once from huggingface.co, and runs here. Your text is not sent.</p>`}
      <div class="buttons">${download}${kind === "bert" && rougher}
        ${fileButton("Use a folder…", from, { isFolder: true })}
      </div></div>`;
  }
}
