import type { TesguinoError } from "../engine/errors.ts";
import { html } from "../ui/html.ts";
import type { Content } from "../ui/view.ts";

const PASSING = ["aborted", "crashed", "missing-piece"];
const FROM_SETTINGS = [
  "bad-setting",
  "empty-vocabulary",
  "unknown-word",
  "unknown-context",
  "unknown-document",
  "too-large",
];

/** What went wrong, with the button that puts it right where there is one. */
export function failure(error: TesguinoError, remedies: { retry(): void; resetSettings(): void }): Content {
  const cancelled = error.code === "aborted";
  return html`<div class="failure" role="alert">
    <p>${cancelled ? "Cancelled." : error.message}</p>
    ${PASSING.includes(error.code) ? html`<button class="button" @click=${remedies.retry}>${cancelled ? "Go on" : "Try again"}</button>` : ""}
    ${FROM_SETTINGS.includes(error.code) ? html`<button class="button" @click=${remedies.resetSettings}>Reset all settings</button>` : ""}
  </div>`;
}
