import { asTesguinoError } from "../../engine/errors.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import { download } from "../../ui/download.ts";
import { percentDone } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";

export interface Made {
  blob: Blob;
  /** What to say of it once it is saved. */
  remark?: string;
}

export type Make = (job: JobOptions) => Promise<Blob | Made>;

const sizeOf = ({ size }: Blob) => (size < 1e5 ? `${Math.ceil(size / 1e3)} KB` : `${(size / 1e6).toFixed(1)} MB`);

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
      const made = await make({
        signal: job.signal,
        onProgress: ({ task, done, total }) =>
          report(html`${task === "train" ? "Training" : "Working"}: ${percentDone(done, total)} ${cancel}`),
      });
      const { blob, remark = "" }: Made = made instanceof Blob ? { blob: made } : made;
      download(name, blob);
      report(`Saved ${name} (${sizeOf(blob)}). ${remark}`.trim());
    } catch (error) {
      report(html`<span class="alarm">${asTesguinoError(error).message}</span>`);
    }
  };
}
