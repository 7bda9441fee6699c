import { render } from "lit";
import type { Widget } from "../../embed/widget.ts";
import { asTesguinoError, notLoaded } from "../../engine/errors.ts";
import { html } from "../../ui/html.ts";
import { openDialog } from "../share.ts";

export const FIGURE_TITLE = "Figure for a paper";

/** The dialog's code loads when it is first wanted. */
export async function makeFigure(widget: Widget): Promise<void> {
  const dialog = openDialog(FIGURE_TITLE);
  try {
    (await import("./dialog.ts").catch(notLoaded)).showFigure(dialog, widget);
  } catch (error) {
    const close = html`<button class="button close" @click=${() => dialog.close()}>Close</button>`;
    render(html`<p role="alert">${asTesguinoError(error).message}</p>${close}`, dialog);
  }
  dialog.showModal();
}
