// How a widget lives inside a slide deck or a page that is not ours.
import type { LitElement, ReactiveController } from "lit";
import type { Changes } from "../project/options.ts";
import { sequenceOf } from "../project/options.ts";
import { onHostColour } from "./look.ts";

const CLICKER = ["PageDown", "PageUp"];
const TYPED_IN = 'textarea, input:not([type="range"], [type="checkbox"], [type="file"])';

interface Host extends LitElement {
  resting?: boolean;
  set(changes: Changes): void;
}

export class DeckLife implements ReactiveController {
  readonly #widget: Host;
  readonly #fragments = new MutationObserver(() => this.followDeck());
  #inSequence?: number;

  constructor(widget: Host) {
    this.#widget = widget;
    widget.addController(this);
    keepTypingFromHost(widget);
    onHostColour(widget, () => widget.requestUpdate());
  }

  get isOnSlide(): boolean {
    return this.#widget.hasAttribute("fit") || isInDeck(this.#widget);
  }

  get isResting(): boolean {
    return this.#widget.resting === true || isHidden(this.#widget);
  }

  /** Moves along the `sequence`, and gives false at either end of it. */
  advance(by: number): boolean {
    const index = (this.#inSequence ?? 0) + by;
    const changes = sequenceOf(this.#widget.getAttribute("sequence"))[index];
    if (!changes) return false;
    this.#inSequence = index;
    this.#widget.set(changes);
    return true;
  }

  /** Goes to the item of the sequence that the deck has reached. */
  followDeck(): void {
    const shown = syncFragments(this.#widget) ?? this.#inSequence ?? 0;
    if (shown !== this.#inSequence) this.advance(shown - (this.#inSequence ?? 0));
  }

  hostConnected(): void {
    this.followDeck();
    this.#fragments.observe(this.#widget, { childList: true, subtree: true, attributeFilter: ["class"] });
  }

  hostDisconnected(): void {
    this.#fragments.disconnect();
  }

  hostUpdated(): void {
    keepOnSlide(this.#widget);
    if (!this.#widget.hasUpdated) leaveFocusToDeck(this.#widget.renderRoot as ShadowRoot, () => this.isOnSlide);
  }
}

/** A deck cannot see into a shadow root, so it would take typing for its shortcuts. A clicker's keys still pass. */
export function keepTypingFromHost(widget: HTMLElement): void {
  const stop = (event: KeyboardEvent) => {
    const origin = event.composedPath()[0] as Element;
    const typing = origin.matches("input, textarea, select");
    const pressing = origin.matches("button") && (event.key === " " || event.key === "Enter");
    if (!CLICKER.includes(event.key) && (typing || pressing || event.defaultPrevented)) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress", "keyup"] as const) widget.addEventListener(type, stop);
}

/** After a click, the arrow keys must still move the slides. Only a box for typing keeps the focus. */
function leaveFocusToDeck(root: ShadowRoot, isOnSlide: () => boolean): void {
  const release = () => (root.activeElement as HTMLElement | null)?.blur();
  root.addEventListener("mousedown", (event) => {
    if (!isOnSlide() || (event.target as Element).closest("input, textarea, select, [role=listbox]")) return;
    event.preventDefault();
    release();
  });
  let byPointer = false;
  root.addEventListener("pointerdown", () => {
    byPointer = true;
  });
  root.addEventListener("keydown", () => {
    byPointer = false;
  });
  for (const type of ["pointerup", "change"]) {
    root.addEventListener(type, ({ target }) => {
      const isDone = type === "change" || (target as Element).matches('[type="range"]');
      if (isOnSlide() && byPointer && isDone && !(target as Element).matches(TYPED_IN)) release();
    });
  }
}

/** Under a heading there may be less room than a widget's width asks for. */
function keepOnSlide(widget: HTMLElement): void {
  const slide = widget.closest<HTMLElement>(".reveal section, .slidev-layout, foreignObject > section");
  if (!slide?.offsetWidth || !widget.offsetWidth) return;
  // A slide of reveal.js is as tall as its content, and the box around it has the deck's size.
  const { offsetHeight } = slide.closest<HTMLElement>(".reveal .slides") ?? slide;
  const { top, width } = slide.getBoundingClientRect();
  const above = ((widget.getBoundingClientRect().top - top) * slide.offsetWidth) / width;
  const room = Math.floor(offsetHeight - above);
  // Less than this is a slide that is too full whatever the widget does, or a deck that has not started.
  if (room > offsetHeight / 3) widget.style.setProperty("--room-on-slide", `${room}px`);
}

function isInDeck(widget: HTMLElement): boolean {
  return widget.closest(".reveal, .slidev-page, foreignObject, .marpit") !== null;
}

/** Decks hide a slide in many ways, and an observer sees only some of them. */
function isHidden(widget: HTMLElement): boolean {
  const isDrawn = widget.checkVisibility?.({ opacityProperty: true, visibilityProperty: true }) ?? true;
  return !isDrawn || (widget.closest(".reveal section:not(.present)") !== null && widget.closest(".pdf-page") === null);
}

/**
 * reveal.js steps through its "fragments" before it leaves a slide, and prints a page for each. So the widget
 * holds an invisible one for each later item of its sequence. Gives how many the deck has shown.
 */
function syncFragments(widget: HTMLElement): number | undefined {
  if (!widget.closest(".reveal")) return undefined;
  const wanted = Math.max(0, sequenceOf(widget.getAttribute("sequence")).length - 1);
  const fragments = [...widget.querySelectorAll(":scope > .fragment")];
  for (const extra of fragments.slice(wanted)) extra.remove();
  for (let count = fragments.length; count < wanted; count++) {
    widget.append(Object.assign(document.createElement("span"), { className: "fragment" }));
  }
  return fragments.filter((fragment) => fragment.classList.contains("visible")).length;
}
