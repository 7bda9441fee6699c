// The ways from “Put on a slide” to a whole slide: in a deck here, or in a PowerPoint file.
import type { Widget } from "../../embed/widget.ts";
import { asTesguinoError, notLoaded } from "../../engine/errors.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import type { Make } from "../export/saver.ts";
import type { Workspace } from "../workspace.ts";
import type { Taking } from "./outputs.ts";

export function asADeck(preview: Widget, workspace: Workspace, save: Taking["save"], close: () => void): Content {
  const { view = "text", panels, controls } = preview.options;
  const add = () =>
    import("../editor/add.ts")
      .catch(notLoaded)
      .then(({ addToDeck }) => addToDeck(preview, workspace, { panels, controls }))
      .catch((error) => workspace.announce(html`<span class="alarm">${asTesguinoError(error).message}</span>`))
      .then(close);
  const pptx: Make = async (job) => {
    const { withScreen } = await import("../editor/from-screen.ts").catch(notLoaded);
    const { powerPoint } = await import("../give-out/powerpoint.ts").catch(notLoaded);
    return powerPoint(withScreen({ ...preview.project, deck: undefined }, preview, view, { panels, controls }), job);
  };
  return html`<div class="whole">
    <button class="button primary" @click=${add}>Add to deck</button>
    <p>Build a lecture here, with live slides.</p>
    <button class="button primary" ?disabled=${!preview.summary}
      @click=${() => save(`tesguino-${view}.pptx`, pptx)}>Save for PowerPoint</button>
    <p>A slide for each step. Also for Keynote and Google Slides.</p></div>
    <h3>Or put it in slides of your own</h3>`;
}
