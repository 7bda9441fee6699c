// The playground's ways into a deck. Everything behind them is loaded when it is first wanted.
import { until } from "lit/directives/until.js";
import type { Widget } from "../../embed/widget.ts";
import { asTesguinoError, notLoaded } from "../../engine/errors.ts";
import { withoutPresentation } from "../../project/project.ts";
import { counted } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { onSource } from "../../views/work.ts";
import type { Listed } from "../storage/shelf.ts";
import { newDeckTitle } from "../storage/titles.ts";
import type { Workspace } from "../workspace.ts";

const WHEN = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" } as const;

const failure = (error: unknown) => html`<span class="alarm">${asTesguinoError(error).message}</span>`;

export function addButton(widget: Widget, workspace: Workspace): Content {
  const { building } = workspace;
  const add = () =>
    import("./add.ts").catch(notLoaded).then(
      ({ addToDeck }) => addToDeck(widget, workspace),
      (error) => workspace.announce(failure(error)),
    );
  return html`<button class="button primary" @click=${add}
    title=${building ? `Add this screen to “${building.title}”` : "Start a deck with this screen"}>Add to deck</button>`;
}

let templates: Promise<Content> | undefined;

export function deckMenu(widget: Widget, workspace: Workspace): Content {
  const { building, shelf } = workspace;
  const entry = (label: string, about: string, act: () => void) =>
    html`<button popovertarget="decks" @click=${act}><bdi>${label}</bdi><small>${about}</small></button>`;
  const own = ({ id, title, slides = 0 }: Listed) => {
    const { savedAt } = shelf.listed.find((listed) => listed.id === id) ?? {};
    const when = savedAt && new Date(savedAt).toLocaleString("en-GB", WHEN);
    const about = [counted(slides, "slide"), id === building?.id && "being built", when && `saved ${when}`];
    return entry(title, about.filter(Boolean).join(", "), () => workspace.editDeck(id));
  };
  const others = shelf.listed.filter(({ id, slides }) => slides !== undefined && id !== building?.id);
  const start = () => {
    const [home, title] = [onSource(widget.project, widget.source), newDeckTitle(shelf.listed)];
    workspace.openDeck({ ...home, options: withoutPresentation(home.options), deck: { title, slides: [{ title }] } });
  };
  const open = (event: Event) => {
    const input = event.target as HTMLInputElement;
    widget.openFiles([...(input.files ?? [])]);
    input.value = "";
    document.getElementById("decks")?.hidePopover();
  };
  const loadTemplates = () => {
    templates ??= import("./templates.ts")
      .catch(notLoaded)
      .then(
        ({ TEMPLATES }) =>
          TEMPLATES.map(({ kind, home }) =>
            entry(home.deck.title, `a ${kind} of ${counted(home.deck.slides.length, "slide")}`, () =>
              workspace.openDeck(home),
            ),
          ),
        failure,
      );
    // This also draws the menu again, now with something to wait for.
    workspace.announce(undefined);
  };
  return html`<button class="button leads-on" popovertarget="decks" @click=${loadTemplates}>Decks ▾</button>
    <div id="decks" class="choices-menu" popover>
      ${building && html`<p class="muted">Yours</p>${[building, ...others].map(own)}`}
      <p class="muted">Start one</p>
      ${entry("New deck", "on the text that is open", start)}
      <label><span>Open a deck’s file…</span><small>an offline page, a project or JSON</small>
        <input type="file" accept=".html,.tesguino,.json" @change=${open} /></label>
      <p class="muted">Templates, to remake on your own text</p>${until(templates)}</div>`;
}

let loading: Promise<Content> | undefined;

/** The element draws itself once its code has come. `held` is new each time, since the workspace never is. */
export function deckEditor(workspace: Workspace): Content {
  loading ??= import("./editor.ts").catch(notLoaded).then(
    () => undefined,
    (error) => html`<p class="notice" role="alert">${failure(error)}</p>`,
  );
  return html`${until(loading)}<tesguino-deck-editor .held=${{ workspace }}></tesguino-deck-editor>`;
}
