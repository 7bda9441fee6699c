// The top of the playground. A phone has one line, with everything else in two menus.
import { nothing } from "lit";
import type { Widget } from "../embed/widget.ts";
import { html } from "../ui/html.ts";
import type { Content } from "../ui/view.ts";
import { addButton, deckMenu } from "./editor/menu.ts";
import { showExports } from "./export/dialog.ts";
import { FIGURE_TITLE, makeFigure } from "./figure/open.ts";
import { lessonMenu } from "./lessons/menu.ts";
import { navigation, stageMenu } from "./navigation.ts";
import { share } from "./share.ts";
import { putOnASlide } from "./slide/dialog.ts";
import { sourceMenu } from "./sources.ts";
import type { Workspace } from "./workspace.ts";

const ARROW = html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d="M6 3 2.5 6.5 6 10M3 6.5h7a3.5 3.5 0 0 1 0 7H8" /></svg>`;
const BARS = html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d="M2 3.5h12M2 8h12M2 12.5h12" /></svg>`;

function tools(widget: Widget, workspace: Workspace, isDark: boolean): Content {
  const button = (label: string, act: () => void, title?: string) =>
    html`<button class="button" title=${title ?? nothing} @click=${act}>${label}</button>`;
  return html`${lessonMenu(workspace.guide)}${deckMenu(widget, workspace)}
    <span class="history">
      <button class="button" title="Undo (Ctrl+Z)" aria-label="Undo" ?disabled=${!workspace.canUndo}
        @click=${() => workspace.undo()}>${ARROW}</button>
      <button class="button" title="Redo (Ctrl+Shift+Z)" aria-label="Redo" ?disabled=${!workspace.canRedo}
        @click=${() => workspace.redo()}>${ARROW}</button>
    </span>
    ${sourceMenu(widget, workspace)}
    ${button(isDark ? "Light" : "Dark", () => widget.set({ theme: isDark ? "light" : "dark" }))}
    ${button("Export", () => showExports(widget, workspace.shelf))}
    ${button("Share", () => share(widget, workspace.lesson !== undefined))}
    ${button("Figure", () => makeFigure(widget), FIGURE_TITLE)}
    ${addButton(widget, workspace)}
    ${button("Put on a slide", () => putOnASlide(widget, workspace))}`;
}

/** The menu has done its work once something is chosen. Undo may be wanted again, and a menu leads on. */
function closeAfterChoice({ type, target, currentTarget }: Event): void {
  const isChoice = type === "change" || (target as Element).closest("button:not(.start, .leads-on, .history *)");
  if (isChoice) (currentTarget as HTMLElement).togglePopover(false);
}

export function header(widget: Widget, workspace: Workspace, isDark: boolean, isPhone: boolean): Content {
  const all = tools(widget, workspace, isDark);
  if (!isPhone) return html`<header><h1>Tesgüino</h1>${all}</header>${navigation(widget)}`;
  return html`<header><h1>Tesgüino</h1>${stageMenu(widget)}
    <button class="bars" aria-label="Menu" popovertarget="tools">${BARS}</button>
    <div id="tools" popover @click=${closeAfterChoice} @change=${closeAfterChoice}>${all}</div></header>`;
}
