// Arranges a screen's parts, leaving out the panels and controls that the widget was told to hide.
import type { TemplateResult } from "lit";
import { kebab, type Options, splitList } from "../engine/options.ts";
import { html } from "../ui/html.ts";
import type { Content, Control, Screen } from "../ui/view.ts";

export interface Chrome {
  editor: Content;
  editorLabel: string;
  editing: boolean;
  toggleEditor(): void;
  moreIsOpen: boolean;
  toggleMore(): void;
  resetSettings(): void;
  /** Progress, or a remark about the screen. */
  status: Content;
}

export function layout(screen: Screen, options: Options, chrome: Chrome): TemplateResult {
  const panels = options.panels === undefined ? undefined : splitList(options.panels);
  const shows = (panel: string) => panels?.includes(panel) ?? true;
  const listed = options.controls === undefined ? undefined : splitList(options.controls).map(kebab);
  const present = (controls: (Control | false)[] = []) => controls.filter((control) => control !== false);
  const [first, rest] = [present(screen.controls), present(screen.more)];
  const controls = listed ? [...first, ...rest].filter(({ name }) => listed.includes(kebab(name))) : first;
  const steps = shows("steps") && screen.steps?.content;
  const tryThis = shows("try") && screen.tryThis;
  const neighbours = shows("neighbours") && screen.neighbours;
  const explain = shows("explain") && screen.explain;
  const more = html`<div class="more">
    <button class="button" aria-expanded=${chrome.moreIsOpen} @click=${chrome.toggleMore}>More</button>
    ${when(chrome.moreIsOpen, html`<div class="menu">${rest.map(({ content }) => content)}<button class="link" @click=${chrome.resetSettings}>Reset all settings</button></div>`)}
  </div>`;
  const edit = html`<button class="button" aria-pressed=${chrome.editing} @click=${chrome.toggleEditor}>${chrome.editorLabel}</button>`;
  return html`
    ${when(
      shows("title") || steps,
      html`<header>${when(shows("title"), html`<h2>${screen.question}</h2>`)}${when(steps, html`<nav>${steps}</nav>`)}
        ${when(shows("title"), html`<p class="muted">${screen.sentence}</p>`)}</header>`,
    )}
    ${when(
      controls.length > 0 || !listed,
      html`<div class="toolbar">${controls.map(({ content }) => content)}${when(!listed, html`<div class="buttons">${when(!panels, edit)}${more}</div>`)}</div>`,
    )}
    <div class="panels">
      ${when(panels ? shows("text") : chrome.editing, chrome.editor)}
      ${when(
        shows("main") || neighbours,
        html`<section class="card main">${when(shows("main"), html`<div class="picture">${screen.main}</div>`)}
          ${when(neighbours, html`<div class="neighbours">${neighbours}</div>`)}</section>`,
      )}
      ${when(
        explain || tryThis,
        html`<aside class="card side">${when(explain, html`<div class="explain" tabindex="0" role="region" aria-label="Explanation">${explain}</div>`)}
          ${when(tryThis, html`<p class="try"><strong>Try this.</strong> ${tryThis}</p>`)}</aside>`,
      )}
    </div>
    ${chrome.status}`;
}

function when(condition: unknown, content: Content): Content {
  return condition ? content : undefined;
}
