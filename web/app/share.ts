import { shareableFragment } from "../embed/link.ts";
import type { Widget } from "../embed/widget.ts";
import { asTesguinoError, html, render } from "../kit.ts";

/** Shows a link to what the widget shows. This is the only place where the user's text goes into a URL. */
export async function share(widget: Widget): Promise<void> {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.ariaLabel = "Share this view";
  const close = html`<button class="button" @click=${() => dialog.close()}>Close</button>`;
  try {
    const link = new URL(await shareableFragment(widget.source, widget.options, widget.summary), location.href).href;
    const copy = async ({ target }: { target: HTMLElement }) => {
      dialog.querySelector("input")?.select();
      target.textContent = await Promise.resolve(navigator.clipboard?.writeText(link) ?? Promise.reject()).then(
        () => "Copied",
        () => "Press Ctrl+C",
      );
    };
    const isLocal = location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
    render(
      html`<h2>Share this view</h2>
        <p>The link holds the view, every setting and the seed${widget.source.sample ? "." : ", and your text: anyone who has it can read the text."}</p>
        ${isLocal ? html`<p class="alarm">This page runs on your own computer, so the link opens only here.</p>` : ""}
        <input type="text" readonly aria-label="Link" .value=${link} />
        <div class="actions">${close}<button class="button primary" autofocus @click=${copy}>Copy link</button></div>`,
      dialog,
    );
  } catch (error) {
    render(
      html`<h2>Share this view</h2><p role="alert">${asTesguinoError(error).message}</p><div class="actions">${close}</div>`,
      dialog,
    );
  }
  dialog.showModal();
}
