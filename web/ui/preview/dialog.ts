// The dialog that files are read in. It shows only if reading is slow, or if there is something to ask.
import { render } from "lit";
import type { JobOptions } from "../../engine/protocol.ts";
import { html } from "../html.ts";
import type { Content } from "../view.ts";
import css from "./preview.css?inline";

const SHOW_AFTER_MS = 300;

/** Undefined if the dialog is closed before `work` is done. */
export async function inDialog<T>(
  root: ParentNode,
  work: (dialog: HTMLDialogElement, job: JobOptions) => Promise<T | undefined>,
): Promise<T | undefined> {
  const holder = root.appendChild(document.createElement("div"));
  const closing = new AbortController();
  render(
    html`<style>${css}</style><dialog class="frame intake" aria-label="Open files"
      @close=${() => closing.abort()}></dialog>`,
    holder,
  );
  const dialog = holder.querySelector("dialog") as HTMLDialogElement;
  const cancel = html`<button class="button" @click=${() => dialog.close()}>Cancel</button>`;
  render(html`<h2>Reading the files</h2><progress aria-label="Reading"></progress><footer>${cancel}</footer>`, dialog);
  const slow = setTimeout(() => dialog.open || dialog.showModal(), SHOW_AFTER_MS);
  const onProgress: JobOptions["onProgress"] = ({ done, total }) =>
    Object.assign(dialog.querySelector("progress") ?? {}, { max: total, value: done });
  try {
    const found = await work(dialog, { signal: closing.signal, onProgress });
    return closing.signal.aborted ? undefined : found;
  } catch (error) {
    if (closing.signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(slow);
    // Closing gives the focus back.
    if (dialog.open) dialog.close();
    holder.remove();
  }
}

/** Shows what `draw` gives until Open is pressed, or the dialog is closed. */
export function converse<T>(
  dialog: HTMLDialogElement,
  draw: (redraw: () => void, actions: (chosen: T | undefined) => Content) => Promise<Content>,
): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    dialog.addEventListener("close", () => resolve(undefined));
    let drawings = 0;
    // While a drawing is under way, what is on screen is not what was chosen.
    const actions = (chosen: T | undefined) => html`<footer>
      <button class="button" @click=${() => dialog.close()}>Cancel</button>
      <button class="button primary" ?disabled=${!chosen}
        @click=${() => dialog.ariaBusy !== "true" && resolve(chosen)}>Open</button></footer>`;
    const redraw = async () => {
      const drawing = ++drawings;
      dialog.ariaBusy = "true";
      const content = await draw(redraw, actions).catch(reject);
      if (drawing < drawings) return;
      dialog.ariaBusy = "false";
      render(content, dialog);
    };
    redraw().then(() => {
      if (!dialog.open) dialog.showModal();
      dialog.querySelector<HTMLElement>(".primary:enabled")?.focus({ preventScroll: true });
    });
  });
}
