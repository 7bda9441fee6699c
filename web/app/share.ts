import { render } from "lit";
import type { Widget } from "../embed/widget.ts";
import { asTesguinoError } from "../engine/errors.ts";
import { shareableFragment } from "../project/link.ts";
import { html } from "../ui/html.ts";
import type { Content } from "../ui/view.ts";
import { carriedBy } from "./carried.ts";

const ONLY_HERE =
  "This page runs on your own computer, so the link opens only here. “Put on a slide” saves a file that opens anywhere.";

/** Whether this page's address means nothing on another computer. */
export function isLocal(): boolean {
  return (
    location.protocol === "file:" ||
    /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(location.hostname)
  );
}

export function openDialog(ariaLabel: string, className = ""): HTMLDialogElement {
  const dialog = document.body.appendChild(Object.assign(document.createElement("dialog"), { ariaLabel, className }));
  // It is about the project that was open, and must not act on the one that Back brings.
  const close = () => dialog.close();
  addEventListener("popstate", close);
  dialog.addEventListener("close", () => {
    removeEventListener("popstate", close);
    dialog.remove();
  });
  return dialog;
}

/** Goes straight after the box that shows `text`, which it selects in case the clipboard is out of reach. */
export function copyButton(text: string, label: string): Content {
  const copy = async ({ target }: { target: HTMLElement }) => {
    (target.previousElementSibling as HTMLTextAreaElement).select();
    try {
      await navigator.clipboard.writeText(text);
      target.dataset.said = "✓";
    } catch {
      target.dataset.said = "with Ctrl+C";
    }
    setTimeout(() => delete target.dataset.said, 2000);
  };
  return html`<button class="button" @click=${copy}>${label}</button>`;
}

/** Shows a link to what the widget shows. Only sharing puts the user's text into a URL. */
export async function share(widget: Widget, isInLesson: boolean): Promise<void> {
  const dialog = openDialog("Share this view");
  let content: Content;
  try {
    const carried = carriedBy(widget);
    const link = new URL(await shareableFragment(carried), location.href).href;
    content = html`<p>${carried.sentence} ${isInLesson && "For the lesson itself, pass on this page’s address."}</p>
      ${isLocal() && html`<p class="alarm">${ONLY_HERE}</p>`}
      <textarea readonly aria-label="Link" rows="1" wrap="off" .value=${link}></textarea>${copyButton(link, "Copy link")}`;
  } catch (error) {
    content = html`<p role="alert">${asTesguinoError(error).message} “Put on a slide” saves it as a file instead.</p>`;
  }
  render(
    html`<h2>Share this view</h2>${content}<button class="button close" @click=${() => dialog.close()}>Close</button>`,
    dialog,
  );
  dialog.showModal();
}
