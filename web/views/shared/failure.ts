import type { TesguinoError } from "../../engine/errors.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context } from "../../ui/view.ts";

/** A failure in a line, for a screen that must keep what caused it in reach. */
export function failureNote(context: Context, error: TesguinoError | undefined): Content {
  if (!error) return undefined;
  const retry = (label: string) => html`<button class="link" @click=${context.retry}>${label}</button>`;
  return error.code === "aborted"
    ? html`<p class="muted" role="alert">Cancelled. ${retry("Go on")}</p>`
    : html`<p class="alarm" role="alert">${error.message} ${error.code === "crashed" && retry("Try again")}</p>`;
}
