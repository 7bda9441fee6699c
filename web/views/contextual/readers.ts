// The readers that give a word its vector, and what stands in the place of one that has no answer.

import type { TesguinoError } from "../../engine/errors.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context } from "../../ui/view.ts";

export const READERS = {
  static: { label: "Static", reads: "word alone" },
  elmo: { label: "ELMo-style", reads: "each way" },
  bert: { label: "BERT", reads: "all at once" },
  gpt: { label: "GPT", reads: "only back" },
};

export type Reader = keyof typeof READERS;

/** Neither part is there while the answer is on its way. */
export interface Outcome<T> {
  value?: T;
  /** Why there is no value, and what to do about it. */
  slot?: Content;
  /** Nothing has failed: the model has not been downloaded. */
  isAbsent?: boolean;
}

export const slot = (message: Content): Content => html`<div class="slot"><p>${message}</p></div>`;

/** A failure that stays in its reader's place. A word that a model lacks is no fault. */
export function failedSlot(
  context: Context,
  error: TesguinoError,
  remedy?: (error: TesguinoError) => Content,
): Content {
  if (error.code === "unknown-word") return slot(error.message);
  const isCancelled = error.code === "aborted";
  const again = html`<button class="button" @click=${context.retry}>${isCancelled ? "Go on" : "Try again"}</button>`;
  return html`<div class="slot"><p class=${isCancelled ? "" : "alarm"} role="alert">${error.message}</p>
    ${remedy?.(error) || again}</div>`;
}

/** What a model that is trained here reads in place of a rare word. It is often its best guess, and says nothing. */
export const UNKNOWN = "<unk>";
