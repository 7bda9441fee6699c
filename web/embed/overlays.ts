// What lies over a screen: the More menu, which is a sheet in a stacked widget, and there also a tapped number's explanation.
import type { LitElement, ReactiveController } from "lit";
import { keepClear } from "../ui/sheet.ts";

export type Overlay = "more" | "explanation";

/** These act for themselves. Whatever else in a picture can be pressed selects something to be explained. */
const CONTROLS = `.button, .segmented, .why, .note, .opens, .link:not(td *, th *), [aria-label^="Remove"], label, select, summary`;
/** Of something larger than this, only the place under the finger is kept in view. */
const FINGER = 48;

function selects(target: Element): boolean {
  if (!target.closest(".picture, .neighbours") || target.closest(CONTROLS)) return false;
  return target.closest(".point, tesguino-atlas > svg") !== null || getComputedStyle(target).cursor === "pointer";
}

export class Overlays implements ReactiveController {
  open?: Overlay;
  readonly #widget: LitElement;
  /** How far down the widget the latest tap reached, until the sheet has made way for it. */
  #tapped?: number;
  #opener?: HTMLElement;
  #place?: string;

  constructor(widget: LitElement) {
    this.#widget = widget;
    widget.addController(this);
  }

  get #root(): ShadowRoot {
    return this.#widget.renderRoot as ShadowRoot;
  }

  show(overlay: Overlay | undefined): void {
    if (overlay === this.open) return;
    if (overlay === "more") this.#opener = (this.#root.activeElement ?? document.activeElement) as HTMLElement;
    this.open = overlay;
    this.#widget.requestUpdate();
  }

  /** For closing by a button or a key, after which the focus would otherwise be nowhere. */
  async close(): Promise<void> {
    const opener = this.open === "more" ? this.#opener : undefined;
    this.show(undefined);
    await this.#widget.updateComplete;
    opener?.focus({ preventScroll: true });
  }

  /** The frame's listener. It captures, since a handler further in may redraw what was tapped. */
  readonly listener = { capture: true, handleEvent: (event: Event) => this.#handle(event) };

  #handle(event: Event): void {
    const target = event.target as Element;
    if (event instanceof KeyboardEvent) {
      if (event.key !== "Escape" || !this.open) return;
      // A deck would take it for its own shortcut.
      event.preventDefault();
      this.close();
    } else if (target.closest(".more, .sheet")) return;
    else if (event.type === "pointerdown") {
      if (this.open === "more") this.show(undefined);
    } else if (target.closest(".stacked") && selects(target)) {
      const { bottom } = target.getBoundingClientRect();
      const { clientY, detail } = event as MouseEvent;
      this.#tapped = (detail ? Math.min(bottom, clientY + FINGER) : bottom) - this.#widget.getBoundingClientRect().top;
      this.open = "explanation";
      this.#widget.requestUpdate();
    } else this.show(undefined);
  }

  hostUpdate(): void {
    const place = ["view", "step"].map((name) => this.#widget.getAttribute(name)).join();
    if (place !== this.#place) this.open = undefined;
    this.#place = place;
  }

  hostUpdated(): void {
    const sheet = this.open && this.#root.querySelector<HTMLElement>(".panels > .sheet");
    if (!sheet) return;
    if (!sheet.matches(":popover-open")) {
      const { left, width } = this.#widget.getBoundingClientRect();
      sheet.style.setProperty("--sheet-left", `${left}px`);
      sheet.style.setProperty("--sheet-width", `${width}px`);
      sheet.showPopover();
      if (this.open === "more") sheet.querySelector("button")?.focus({ preventScroll: true });
    }
    const tapped = this.#tapped;
    this.#tapped = undefined;
    if (tapped === undefined || this.open !== "explanation") return;
    // The explanation is still on its way, and may come to fill the sheet.
    const height = Number.parseFloat(getComputedStyle(sheet).maxHeight);
    keepClear(sheet, height, () => this.#widget.getBoundingClientRect().top + tapped);
  }
}
