import { asTesguinoError } from "../../engine/errors.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import { percentDone } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";

export type Make = (job: JobOptions) => Promise<Blob>;

/** Makes one file at a time, with progress and Cancel, and offers it for saving. */
export function saver(
  dialog: HTMLDialogElement,
  report: (status: Content) => void,
): (name: string, make: Make) => Promise<void> {
  let job: AbortController | undefined;
  dialog.addEventListener("close", () => job?.abort());
  return async (name, make) => {
    job?.abort();
    job = new AbortController();
    const cancel = html`<button class="link" @click=${() => job?.abort()}>Cancel</button>`;
    report(html`Working… ${cancel}`);
    try {
      const blob = await make({
        signal: job.signal,
        onProgress: ({ task, done, total }) =>
          report(html`${task === "train" ? "Training" : "Working"}: ${percentDone(done, total)} ${cancel}`),
      });
      const href = URL.createObjectURL(blob);
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      report(
        `Saved ${name} (${blob.size < 1e5 ? `${Math.ceil(blob.size / 1e3)} KB` : `${(blob.size / 1e6).toFixed(1)} MB`}).`,
      );
    } catch (error) {
      report(html`<span class="alarm">${asTesguinoError(error).message}</span>`);
    }
  };
}
