// Arranges a screen's parts, leaving out the panels and controls that the widget was told to hide.
import { nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { type Options, sequenceOf } from "../project/options.ts";
import { kebab, splitList } from "../project/text-form.ts";
import { beatControl } from "../ui/beats.ts";
import { segmented } from "../ui/controls.ts";
import { defined } from "../ui/glossary.ts";
import { html } from "../ui/html.ts";
import { closeButton } from "../ui/sheet.ts";
import type { Content, Control, Screen } from "../ui/view.ts";
import type { Overlays } from "./overlays.ts";
import type { Tabs } from "./tabs.ts";

const MOST_CONTROLS = 3;

export const PANEL_LABELS = {
  title: "Title",
  steps: "Tabs",
  text: "Text box",
  main: "Picture",
  neighbours: "Neighbours",
  explain: "Explanation",
  try: "Try this",
};
/** A picture and its title have 52 × 29 ems, which makes an em just over 18 px across a deck that is 960 px wide. */
const SLIDE = { across: 52, extraDown: 2 };

export interface Chrome {
  isStacked: boolean;
  isOnSlide: boolean;
  tabs?: Tabs;
  overlays: Overlays;
  editor: Content;
  editorLabel: string;
  editing: boolean;
  toggleEditor(): void;
  resetSettings(): void;
  /** False if the view has no state to reset. */
  resetView: false | (() => void);
  /** Whose data is on screen, if it is not the source's. */
  borrowed?: string;
  /** Which groups the screen is limited to. */
  limit: Content;
  progress: Content;
  remark: Content;
}

/** What there is to show. A part that is left out is falsy. */
interface Parts {
  question: Content;
  borrowed: Content;
  sentence: Content;
  tabs: Content;
  controls: Content;
  /** Edit and More. */
  buttons: Content;
  menu: Content;
  editor: Content;
  picture: Content;
  neighbours: Content;
  side: Content;
}

/** The controls that show, and those under More. */
export function splitControls(screen: Pick<Screen, "controls" | "more">): { first: Control[]; rest: Control[] } {
  const present = (controls: (Control | false)[] = []) => controls.filter((control) => control !== false);
  const wanted = present(screen.controls);
  return { first: wanted.slice(0, MOST_CONTROLS), rest: [...wanted.slice(MOST_CONTROLS), ...present(screen.more)] };
}

export function layout(screen: Screen, options: Options, chrome: Chrome): TemplateResult {
  const { tabs, overlays, isStacked, isOnSlide } = chrome;
  const panels = options.panels === undefined ? undefined : splitList(options.panels);
  const shows = (panel: string) => panels?.includes(panel) ?? true;
  const listed = options.controls === undefined ? undefined : splitList(options.controls).map(kebab);
  const { first, rest } = splitControls(screen);
  const controls = listed ? [...first, ...rest].filter(({ name }) => listed.includes(kebab(name))) : first;
  const steps = shows("steps") && tabs?.inRow.length ? tabs : undefined;
  const tryThis = shows("try") && screen.tryThis;
  const neighbours = shows("neighbours") && screen.neighbours;
  const explain = shows("explain") && screen.explain;
  // A screen that is about the source itself has no picture but the editor.
  const editorLeads = screen.editing === true && screen.main === false;
  const hasEditor = editorLeads || (panels ? shows("text") : chrome.editing);
  const hasToolbar = controls.length > 0 || !listed;
  const hasPicture = !editorLeads && shows("main");
  const hasSide = Boolean(explain || tryThis);
  // A slide has no small print, unless it is asked to hold as much as the playground does.
  const isLarge = isOnSlide && !(hasToolbar && (hasSide || hasEditor));
  const hasSentence = shows("title") && !(isOnSlide && hasPicture && screen.takeaway);
  const isClicked = sequenceOf(options.sequence).some(({ beat }) => beat);

  const menu = !listed && overlays.open === "more" && moreMenu(rest, steps, chrome);
  const more = html`<div class="more">
    <button class="button" aria-expanded=${Boolean(menu)}
      @click=${() => overlays.show(menu ? undefined : "more")}>More</button>
    ${!isStacked && menu}
  </div>`;
  const edit = html`<button class="button" aria-pressed=${chrome.editing}
    @click=${chrome.toggleEditor}>${chrome.editorLabel}</button>`;
  const takeaway = html`<div class="takeaway"><p part="takeaway" aria-live="polite">${screen.takeaway}</p>
    ${screen.beats && !isClicked && beatControl(screen.beats, isOnSlide)}</div>`;
  const lacksQuery = screen.query && !controls.some(({ name }) => name === "query");
  const picture = html`${when(lacksQuery, html`<p class="subject">${screen.query}</p>`)}
    <div class="picture" part="main">${screen.main}</div>${when(screen.takeaway, takeaway)}`;
  const explanation = html`<div class="explain" part="explain" tabindex="0" role="region"
    aria-label="Explanation">${explain}</div>`;
  const isSheet = isStacked && Boolean(explain) && overlays.open === "explanation";
  const side = html`<aside class="card side ${isSheet ? "sheet" : ""}" popover=${isSheet ? "manual" : nothing}>
    ${isSheet && closeButton(() => overlays.close())}${when(explain, explanation)}
    ${when(tryThis && !isSheet, html`<p class="try" part="try"><strong>Try this.</strong> ${tryThis}</p>`)}</aside>`;
  const parts: Parts = {
    question: shows("title") && html`<h2>${screen.question}</h2>`,
    borrowed: shows("title") &&
      (chrome.borrowed || chrome.limit) && [
        chrome.borrowed && html`<span class="borrowed">Data: ${chrome.borrowed}</span> `,
        chrome.limit,
      ],
    sentence: hasSentence && html`${defined(screen.sentence)}`,
    tabs: steps && html`<nav>${segmented("Step", steps.inRow, steps.shown, steps.choose)}</nav>`,
    controls: controls.length > 0 && controls.map(({ content }) => content),
    buttons: !listed && html`<div class="buttons">${!panels && !editorLeads && edit}${more}</div>`,
    menu,
    editor: hasEditor && chrome.editor,
    picture: hasPicture && picture,
    neighbours: when(!editorLeads && neighbours, html`<div class="neighbours" part="neighbours">${neighbours}</div>`),
    side: when(hasSide, side),
  };

  // The room that these parts want, in ems. The type is as large as lets that room fit the widget's box.
  const across = Math.max(
    12 * controls.length + (listed ? 4 : 22),
    44 + (hasSide && hasPicture ? 22 : 0) + (hasEditor && hasPicture ? 14 : 0),
    isLarge ? SLIDE.across : 0,
  );
  const wanted = 22 + (shows("title") ? 5 : steps ? 3 : 0) + (hasToolbar ? 3 : 0) + (neighbours ? 3 : 0);
  const down = wanted + (isLarge ? SLIDE.extraDown : 0);
  const { listener } = overlays;
  const kind = isStacked ? "stacked" : isLarge ? "large" : "";
  return html`<div class="frame ${kind}" style=${styleMap({ "--across": across, "--down": down })}
    @pointerdown=${listener} @click=${listener} @keydown=${listener}>
    ${isStacked ? stacked(parts, editorLeads, chrome) : sideBySide(parts, chrome)}</div>`;
}

function moreMenu(controls: Control[], tabs: Tabs | undefined, chrome: Chrome): Content {
  const tab = ([id, label]: [string, string]) => {
    const choose = () => {
      chrome.overlays.close();
      tabs?.choose(id);
    };
    return html`<button class="button" @click=${choose}>${label}</button>`;
  };
  const otherTabs = html`<div class="other-tabs" role="group" aria-label="More to see">
    <span class="muted">More to see</span>${tabs?.underMore.map(tab)}</div>`;
  return html`<div class="menu">${when(tabs?.underMore.length, otherTabs)}${controls.map(({ content }) => content)}
    <button class="link" @click=${chrome.resetSettings}>Reset all settings</button>
    ${chrome.resetView && html`<button class="link" @click=${chrome.resetView}>Reset this view</button>`}</div>`;
}

function sideBySide(parts: Parts, { progress, remark }: Chrome): Content {
  const { question, borrowed, sentence, tabs, controls, buttons, editor, picture, neighbours, side } = parts;
  const header = html`<header>${question}${tabs}
    ${when(borrowed || sentence, html`<p class="muted">${borrowed}${sentence}</p>`)}</header>`;
  return html`${when(question || tabs, header)}
    ${when(controls || buttons, html`<div class="toolbar" part="toolbar">${controls}${buttons}</div>`)}
    <div class="panels">
      ${editor}
      ${when(picture || neighbours, html`<section class="card main">${picture}${neighbours}</section>`)}
      ${side}
    </div>
    ${progress ?? remark}`;
}

/** The picture leads. With More open, the controls and tabs rise with it as one sheet. */
function stacked(parts: Parts, editorLeads: boolean, { progress, remark, overlays }: Chrome): Content {
  const { question, borrowed, sentence, tabs, controls, buttons, menu, editor, picture, neighbours, side } = parts;
  const settings = html`<div class="settings ${menu ? "sheet" : ""}" popover=${menu ? "manual" : nothing}
    role="group" aria-label="Settings">
    ${when(menu, html`${closeButton(() => overlays.close())}<h3>Settings</h3>`)}
    ${when(controls, html`<div class="toolbar" part="toolbar">${controls}</div>`)}
    ${when(tabs || buttons, html`<div class="toolbar">${tabs}${buttons}</div>`)}${menu}</div>`;
  return html`${when(question, html`<header>${question}${when(borrowed, html`<p>${borrowed}</p>`)}</header>`)}
    <div class="panels">
      ${editorLeads ? editor : when(picture, html`<section class="card main">${picture}</section>`)}
      ${remark}
      ${when(sentence, html`<p class="muted">${sentence}</p>`)}
      ${when(controls || tabs || buttons, settings)}
      ${!editorLeads && editor}
      ${when(neighbours, html`<section class="card">${neighbours}</section>`)}
      ${side}
    </div>
    ${progress}`;
}

function when(condition: unknown, content: Content): Content {
  return condition ? content : undefined;
}
