// Arranges a screen's parts, leaving out the panels and controls that the widget was told to hide.
import type { TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Options } from "../project/options.ts";
import { kebab, splitList } from "../project/text-form.ts";
import { beatControl } from "../ui/beats.ts";
import { defined } from "../ui/glossary.ts";
import { html } from "../ui/html.ts";
import type { Content, Control, Screen } from "../ui/view.ts";

export interface Chrome {
  tabs: Content;
  editor: Content;
  editorLabel: string;
  editing: boolean;
  toggleEditor(): void;
  moreIsOpen: boolean;
  showMore(open: boolean): void;
  resetSettings(): void;
  /** False if the view has no state to reset. */
  resetView: false | (() => void);
  /** Whose data is on screen, if it is not the source's. */
  borrowed?: string;
  /** Progress, or a remark about the screen. */
  status: Content;
}

export function layout(screen: Screen, options: Options, chrome: Chrome): TemplateResult {
  const panels = options.panels === undefined ? undefined : splitList(options.panels);
  const shows = (panel: string) => panels?.includes(panel) ?? true;
  const listed = options.controls === undefined ? undefined : splitList(options.controls).map(kebab);
  const present = (controls: (Control | false)[] = []) => controls.filter((control) => control !== false);
  const first = present(screen.controls);
  const rest = present(screen.more);
  const controls = listed ? [...first, ...rest].filter(({ name }) => listed.includes(kebab(name))) : first;
  const steps = shows("steps") && chrome.tabs;
  const tryThis = shows("try") && screen.tryThis;
  const neighbours = shows("neighbours") && screen.neighbours;
  const explain = shows("explain") && screen.explain;
  const menu = html`<div class="menu">${rest.map(({ content }) => content)}
    <button class="link" @click=${chrome.resetSettings}>Reset all settings</button>
    ${chrome.resetView && html`<button class="link" @click=${chrome.resetView}>Reset this view</button>`}</div>`;
  const toggleMore = () => chrome.showMore(!chrome.moreIsOpen);
  const more = html`<div class="more">
    <button class="button" aria-expanded=${chrome.moreIsOpen} @click=${toggleMore}>More</button>
    ${chrome.moreIsOpen && menu}
  </div>`;
  const edit = html`<button class="button" aria-pressed=${chrome.editing}
    @click=${chrome.toggleEditor}>${chrome.editorLabel}</button>`;
  const closeMore = (event: Event) => {
    const closes =
      event instanceof KeyboardEvent ? event.key === "Escape" : !(event.target as Element).closest(".more");
    if (chrome.moreIsOpen && closes) chrome.showMore(false);
  };
  // A screen that is about the source itself has no picture but the editor.
  const editorLeads = screen.editing === true && screen.main === false;
  const hasEditor = editorLeads || (panels ? shows("text") : chrome.editing);
  const hasToolbar = controls.length > 0 || !listed;
  // The room that these parts want, in ems. The type is as large as lets that room fit the widget's box.
  const across = Math.max(
    12 * controls.length + (listed ? 4 : 22),
    44 + (explain || tryThis ? 22 : 0) + (hasEditor ? 14 : 0),
  );
  const down = 22 + (shows("title") ? 5 : steps ? 3 : 0) + (hasToolbar ? 3 : 0) + (neighbours ? 3 : 0);
  const borrowed = chrome.borrowed && html`<span class="borrowed">Data: ${chrome.borrowed}</span> `;
  const header = html`<header>${shows("title") && html`<h2>${screen.question}</h2>`}
    ${when(steps, html`<nav>${steps}</nav>`)}
    ${shows("title") && html`<p class="muted">${borrowed}${defined(screen.sentence)}</p>`}</header>`;
  const toolbar = html`<div class="toolbar" part="toolbar">${controls.map(({ content }) => content)}
    ${!listed && html`<div class="buttons">${!panels && !editorLeads && edit}${more}</div>`}</div>`;
  const takeaway = html`<div class="takeaway"><p part="takeaway" aria-live="polite">${screen.takeaway}</p>
    ${screen.beats && beatControl(screen.beats)}</div>`;
  const main = html`<section class="card main">
    ${shows("main") && html`<div class="picture" part="main">${screen.main}</div>${when(screen.takeaway, takeaway)}`}
    ${when(neighbours, html`<div class="neighbours" part="neighbours">${neighbours}</div>`)}</section>`;
  const explanation = html`<div class="explain" part="explain" tabindex="0" role="region"
    aria-label="Explanation">${explain}</div>`;
  const side = html`<aside class="card side">${when(explain, explanation)}
    ${when(tryThis, html`<p class="try" part="try"><strong>Try this.</strong> ${tryThis}</p>`)}</aside>`;
  const room = styleMap({ "--across": across, "--down": down });
  return html`<div class="frame" style=${room} @pointerdown=${closeMore} @keydown=${closeMore}>
    ${when(shows("title") || steps, header)}
    ${hasToolbar && toolbar}
    <div class="panels">
      ${hasEditor && chrome.editor}
      ${when(!editorLeads && (shows("main") || neighbours), main)}
      ${when(explain || tryThis, side)}
    </div>
    ${chrome.status}</div>`;
}

function when(condition: unknown, content: Content): Content {
  return condition ? content : undefined;
}
