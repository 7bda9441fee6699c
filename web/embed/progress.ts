import type { Progress } from "../engine/protocol.ts";
import { duration, percentDone, roughly } from "../ui/format.ts";
import { html } from "../ui/html.ts";
import type { Content } from "../ui/view.ts";

const TASKS: Record<Progress["task"], { doing: string; unit?: string }> = {
  load: { doing: "Loading" },
  open: { doing: "Reading the files", unit: "files" },
  download: { doing: "Downloading the model", unit: "bytes" },
  encode: { doing: "Running the model" },
  periods: { doing: "Building the periods and their controls" },
  resample: { doing: "Building the model from resampled text" },
  read: { doing: "Finding the words", unit: "bytes" },
  filter: { doing: "Building the vocabulary", unit: "words" },
  count: { doing: "Counting", unit: "words" },
  weight: { doing: "Weighting", unit: "cells" },
  compress: { doing: "Finding the SVD" },
  train: { doing: "Training", unit: "words" },
  compare: { doing: "Comparing", unit: "words" },
  lay: { doing: "Laying out the map" },
  cluster: { doing: "Finding the clusters" },
  score: { doing: "Scoring", unit: "items" },
  export: { doing: "Exporting", unit: "words" },
};
/** Shorter work shows nothing, so that the page does not flicker. */
const SHOW_AFTER_MS = 300;

/** Turns progress reports into a bar with a rate and the time left. */
export class ProgressMeter {
  #since?: number;
  #latest?: Progress;
  readonly #firsts = new Map<string, { done: number; at: number }>();

  note(progress: Progress): void {
    const first = this.#firsts.get(progress.task);
    if (!first || progress.done < first.done)
      this.#firsts.set(progress.task, { done: progress.done, at: performance.now() });
    // Jobs take turns. Training, the longest, keeps the bar so that it does not jump between them.
    if (this.#latest?.task !== "train" || ["train", "resample"].includes(progress.task)) this.#latest = progress;
  }

  /** Starts the clock when work begins, and forgets all when it ends. */
  setBusy(isBusy: boolean): void {
    if (isBusy) this.#since ??= performance.now();
    else {
      this.#since = undefined;
      this.#latest = undefined;
      this.#firsts.clear();
    }
  }

  render(cancel: () => void): Content {
    if (this.#since === undefined || performance.now() - this.#since < SHOW_AFTER_MS) return undefined;
    const { task, done, total } = this.#latest ?? { task: "load", done: 0, total: 1 };
    const first = this.#firsts.get(task);
    const rate = first ? ((done - first.done) / (performance.now() - first.at)) * 1000 : 0;
    const { doing, unit } = TASKS[task];
    const speed = unit ? `${roughly(rate)} ${unit} a second · ` : "";
    return html`<div class="progress" role="status">
      <strong>${this.#latest ? doing : "Working"}</strong>
      <progress aria-label=${doing} max=${total} value=${done}></progress>
      <span class="muted">${rate > 0 ? `${percentDone(done, total)} · ${speed}${duration((total - done) / rate)} left` : ""}</span>
      <button class="button" @click=${cancel}>Cancel</button>
    </div>`;
  }
}
