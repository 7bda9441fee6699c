// The deck's title, and what can be done with the whole of it.
import { live } from "lit/directives/live.js";
import { inputValue } from "../../ui/element.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import type { Workspace } from "../workspace.ts";
import type { Editing } from "./editing.ts";
import { icon } from "./fields.ts";
import { showGiveOut } from "./give-out.ts";

const ICONS = {
  undo: "M6 3 2.5 6.5 6 10M3 6.5h7a3.5 3.5 0 0 1 0 7H8",
  redo: "m10 3 3.5 3.5L10 10m3-3.5H6a3.5 3.5 0 0 0 0 7h2",
  play: "m4 2.5 9 5.5-9 5.5z",
};

export function topBar(
  { home, change }: Editing,
  workspace: Workspace,
  play: (mode: "talk" | "alone") => void,
): Content {
  const { hasFailed, isAtRisk } = workspace.draft;
  const saved = hasFailed ? "not saved" : isAtRisk ? "saving…" : "saved in this browser";
  const retitle = (event: Event) => change({ ...home, deck: { ...home.deck, title: inputValue(event) } });
  return html`<header>
    <button class="button" @click=${() => workspace.leaveEditor()}>← Playground</button>
    <h1><input dir="auto" aria-label="Title of the deck" placeholder="Untitled deck" .value=${live(home.deck.title)}
      @input=${retitle} /></h1>
    <span class="saved ${hasFailed ? "alarm" : "muted"}">${saved}</span>
    <span class="history">
      <button class="button" title="Ctrl+Z" ?disabled=${!workspace.canUndo} @click=${() => workspace.undo()}>
        ${icon(ICONS.undo)}Undo</button>
      <button class="button" aria-label="Redo" title="Redo (Ctrl+Shift+Z)" ?disabled=${!workspace.canRedo}
        @click=${() => workspace.redo()}>${icon(ICONS.redo)}</button></span>
    <button class="button" title="From this slide on" @click=${() => play("talk")}>
      ${icon(ICONS.play)}Present</button>
    <button class="button" @click=${() => play("alone")}>As a student</button>
    <button class="button primary" aria-haspopup="dialog"
      @click=${() => showGiveOut(home, (note) => workspace.noteInDeck(note))}>Give out</button></header>`;
}
