// What a widget shows in place of a result: the cause, the controls that led to it, and a way on.
import type { ErrorCode, TesguinoError } from "../engine/errors.ts";
import { SETTINGS } from "../generated/tables.ts";
import { type Changes, cleared, type Options } from "../project/options.ts";
import { splitList } from "../project/text-form.ts";
import { setting } from "../ui/controls.ts";
import { html } from "../ui/html.ts";
import type { Content, Control, Screen } from "../ui/view.ts";
import { BadOption } from "../views/options.ts";

const PASSING: ErrorCode[] = ["aborted", "crashed", "missing-piece", "internal"];
/** Only the editor helps with these, and it opens by itself. */
const IN_THE_SOURCE: ErrorCode[] = ["empty-text", "bad-table", "bad-vectors"];
const FOR_ANOTHER_SOURCE: ErrorCode[] = ["needs-text", "bad-source", "bad-vectors", "no-pairs", "all-zero"];
const ON_THE_VOCABULARY = [
  "minCount",
  "stopWords",
  "keepWords",
  "keepDocuments",
  "keepGroups",
  "lowercase",
  "language",
  "tokens",
  "maxVocabulary",
];

const MOST_NAMED = 20;

export interface Remedies {
  options: Options;
  set(changes: Changes): void;
  /** Removes an attribute or option that is at fault. */
  drop(name: string): void;
  retry(): void;
  resetSettings(): void;
  openSample(): void;
}

const changedSettings = (options: Options) => SETTINGS.filter(({ name }) => options[name] !== undefined);

/** With no screen there are no controls, so each setting that was changed gets one here. */
function suspects(error: TesguinoError, { options, set }: Remedies): Control[] {
  const settable = { latest: options, settings: {}, set };
  const filters = SETTINGS.filter(
    ({ name }) => error.code === "empty-vocabulary" && (name === "minCount" || name === "stopWords"),
  );
  return [...new Set([...filters, ...changedSettings(options)])].map(({ name, label, values }) => {
    const isFromSource =
      name === "groupBy" || name === "groups" || (values.kind === "list" && values.options.length === 0);
    if (!isFromSource) return setting(settable, name);
    const chip = html`<button class="chip" aria-label="Clear ${label}" @click=${() => set(cleared([name]))}>
      <bdi>${splitList(options[name]).slice(0, MOST_NAMED).join(", ")}</bdi> ×</button>`;
    return { name, content: html`<span class="field">${label} ${chip}</span>` };
  });
}

function waysOn(error: TesguinoError, remedies: Remedies): Content {
  const { code } = error;
  const button = (label: string, act: () => void) => html`<button class="button" @click=${act}>${label}</button>`;
  if (error instanceof BadOption) return button("Go on without it", () => remedies.drop(error.option));
  const isSuspect = (name: string) => code !== "unknown-word" || ON_THE_VOCABULARY.includes(name);
  const canReset =
    changedSettings(remedies.options).some(({ name }) => isSuspect(name)) && !IN_THE_SOURCE.includes(code);
  return [
    PASSING.includes(code) && button(code === "aborted" ? "Go on" : "Try again", remedies.retry),
    code === "diverged" && button("Use the usual rate", () => remedies.set(cleared(["learningRate"]))),
    canReset &&
      !["aborted", "needs-text", "missing-piece"].includes(code) &&
      button("Reset all settings", remedies.resetSettings),
    FOR_ANOTHER_SOURCE.includes(code) && button("Open the sample text", remedies.openSample),
    code === "needs-text" &&
      remedies.options.view !== "compare" &&
      button("Go to Compare", () => remedies.set({ view: "compare" })),
  ];
}

/** The screen with what went wrong in place of its results. */
export function withFailure(screen: Screen | undefined, error: TesguinoError | undefined, remedies: Remedies): Screen {
  const blank = { question: error ? "Nothing to show yet" : "\u00a0", sentence: "\u00a0", main: "" };
  if (!error) return screen ?? blank;
  const main = html`<div class="failure" role="alert">
    <p>${error.code === "aborted" ? "Cancelled." : error.message}</p>
    <div class="buttons">${waysOn(error, remedies)}</div>
  </div>`;
  const controls = error instanceof BadOption || IN_THE_SOURCE.includes(error.code) ? [] : suspects(error, remedies);
  const frame = screen ?? { ...blank, controls };
  return { ...frame, main, takeaway: "", beats: undefined, neighbours: "", explain: "", tryThis: "" };
}

/** Says why the screen goes on without a chosen word, context or document. */
export function leftOutRemark([reason]: string[], set: Remedies["set"]): Content {
  const clear = () => set(cleared(["groupBy", "keepGroups", "keepDocuments", "keepWords", "keepContexts"]));
  return (
    reason &&
    html`Part of the selection is ignored. ${reason} <button class="link" @click=${clear}>Select everything</button>`
  );
}
