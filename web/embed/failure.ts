import type { TesguinoError } from "../engine/errors.ts";
import type { Changes, Options } from "../project/options.ts";
import { cleared } from "../project/options.ts";
import { setting } from "../ui/controls.ts";
import { html } from "../ui/html.ts";
import type { Content, Screen } from "../ui/view.ts";
import { BadOption } from "../views/options.ts";

const PASSING = ["aborted", "crashed", "missing-piece"];
const FROM_SETTINGS = [
  "bad-setting",
  "empty-vocabulary",
  "unknown-word",
  "unknown-context",
  "unknown-document",
  "too-large",
];

interface Remedies {
  options: Options;
  set(changes: Changes): void;
  retry(): void;
  resetSettings(): void;
}

/** The screen with what went wrong in place of its results. Its controls stay, since one of them is often the remedy. */
export function withFailure(screen: Screen | undefined, error: TesguinoError | undefined, remedies: Remedies): Screen {
  const blank = { question: error ? "Nothing to show yet" : "\u00a0", sentence: "\u00a0", main: "" };
  if (!error) return screen ?? blank;
  const cancelled = error.code === "aborted";
  const settable = { latest: remedies.options, settings: {}, set: remedies.set };
  const filters =
    error.code === "empty-vocabulary" ? [setting(settable, "minCount"), setting(settable, "stopWords")] : [];
  const main = html`<div class="failure" role="alert">
    <p>${cancelled ? "Cancelled." : error.message}</p>
    ${PASSING.includes(error.code) && html`<button class="button" @click=${remedies.retry}>${cancelled ? "Go on" : "Try again"}</button>`}
    ${error.code === "needs-text" && html`<button class="button" @click=${() => remedies.set({ view: "compare" })}>Go to Compare</button>`}
    ${error.code === "diverged" && html`<button class="button" @click=${() => remedies.set(cleared(["learningRate"]))}>Use the usual rate</button>`}
    ${error instanceof BadOption && html`<button class="button" @click=${() => remedies.set(cleared([error.option]))}>Go on without it</button>`}
    ${FROM_SETTINGS.includes(error.code) && html`<button class="button" @click=${remedies.resetSettings}>Reset all settings</button>`}
  </div>`;
  return { ...(screen ?? { ...blank, controls: filters }), main, neighbours: "", explain: "", tryThis: "" };
}

/** Says why the screen goes on without a chosen word, context or document. */
export function leftOutRemark([reason]: string[], set: Remedies["set"]): Content {
  const clear = () => set(cleared(["keepDocuments", "keepWords", "keepContexts"]));
  return (
    reason &&
    html`Part of the selection is ignored. ${reason} <button class="link" @click=${clear}>Select everything</button>`
  );
}
