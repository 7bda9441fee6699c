// Add to deck: the playground's screen becomes a slide, and the user stays where they are.
import type { Widget } from "../../embed/widget.ts";
import { asTesguinoError } from "../../engine/errors.ts";
import type { Options } from "../../project/options.ts";
import { html } from "../../ui/html.ts";
import { newDeckTitle } from "../storage/titles.ts";
import type { Workspace } from "../workspace.ts";
import { withScreen } from "./from-screen.ts";

/** A screen's beats and tab are known only once it has been drawn. */
async function drawn(widget: Widget): Promise<void> {
  await widget.updateComplete;
  if (widget.getAttribute("state") !== "busy" || widget.screen) return;
  await new Promise((settled) => widget.addEventListener("settled", settled, { once: true }));
}

export async function addToDeck(
  widget: Widget,
  workspace: Workspace,
  shown: Options = {},
  isNew = false,
): Promise<void> {
  const link = (label: string, act: () => void) => html`<button class="link" @click=${act}>${label}</button>`;
  const into = isNew ? undefined : workspace.building?.id;
  const startAnother = () => addToDeck(widget, workspace, shown, true);
  await drawn(widget);
  try {
    const { id, deck } = await workspace.addToDeck(into, (home) =>
      withScreen(home, widget, newDeckTitle(workspace.shelf.listed), shown),
    );
    const startInstead = () => {
      workspace.undo();
      startAnother();
    };
    workspace.announce(html`<span>Added to “<bdi>${deck.title}</bdi>” as slide ${deck.slides.length}.</span>
      ${link("Edit the deck", () => workspace.editDeck(id, deck.slides.length - 1))}
      ${into !== undefined && link("Start a new deck instead", startInstead)}`);
  } catch (error) {
    workspace.announce(html`<span class="alarm">${asTesguinoError(error).message}</span>
      ${into !== undefined && link("Start a new deck on it", startAnother)}`);
  }
}
