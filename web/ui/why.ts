import { nothing, type TemplateResult } from "lit";
import { define, Part } from "./element.ts";
import { html } from "./html.ts";
import { closeButton, keepClear, NARROW } from "./sheet.ts";
import type { Content } from "./view.ts";

/** A number that says where it came from when it is selected. */
export function why(shown: Content, reason: Content, label?: string): TemplateResult {
  return html`<tesguino-why .shown=${shown} .reason=${reason} .label=${label}></tesguino-why>`;
}

const MARGIN = 8;

class Why extends Part {
  static override properties = { shown: {}, reason: {}, label: {}, open: { state: true } };
  declare shown: Content;
  declare reason: Content;
  declare label: string | undefined;
  declare open: boolean;

  protected override render(): TemplateResult {
    const closed = (event: ToggleEvent) => {
      if (event.newState === "closed") this.open = false;
    };
    const toggle = (event: Event) => {
      event.stopPropagation();
      this.open = !this.open;
    };
    const close = () => this.querySelector<HTMLElement>(":scope > .note")?.hidePopover();
    // A tap on the sheet must not select the row or cell that the number is in.
    const sheet = html`<span class="note sheet" popover role="note" @toggle=${closed}
      @click=${(event: Event) => event.stopPropagation()}>${closeButton(close)}<span>${this.reason}</span></span>`;
    const beside = html`<span class="note" popover role="note" @toggle=${closed}>${this.reason}</span>`;
    const note = innerWidth < NARROW ? sheet : beside;
    return html`<button class="why" aria-label=${this.label ?? nothing} aria-expanded=${Boolean(this.open)}
      @click=${toggle}>${this.shown}</button>${this.open ? note : ""}`;
  }

  protected override async updated(): Promise<void> {
    // A list in the note has no height until it has drawn itself.
    const lists = [...this.querySelectorAll<Part>("tesguino-listing")];
    if (lists.length > 0) await Promise.all(lists.map((list) => list.updateComplete));
    const note = this.querySelector<HTMLElement>(":scope > .note");
    const button = this.querySelector("button");
    if (!note || !button) return;
    const isNew = !note.matches(":popover-open");
    if (isNew) note.showPopover();
    if (note.classList.contains("sheet")) {
      if (isNew) keepClear(note, note.offsetHeight, () => button.getBoundingClientRect().bottom);
      return;
    }
    note.style.maxHeight = "";
    const anchor = button.getBoundingClientRect();
    const left = Math.min(anchor.left, innerWidth - note.offsetWidth - MARGIN);
    const fitsBelow = anchor.bottom + note.offsetHeight + MARGIN < innerHeight;
    note.style.left = `${Math.max(MARGIN, left)}px`;
    const top = Math.max(MARGIN, fitsBelow ? anchor.bottom + 4 : anchor.top - note.offsetHeight - 4);
    note.style.top = `${top}px`;
    // A list in it may yet be opened, and must then scroll.
    note.style.maxHeight = `${innerHeight - top - MARGIN}px`;
  }
}

define("tesguino-why", Why);
