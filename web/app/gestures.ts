// Where one undo step ends and the next begins, and the keys for undo and redo.

/** After a pause this long, more typing or scrolling is a step of its own. */
const PAUSE_MS = 1000;
const TEXT_BOXES = 'textarea, input:is([type="text"], [type="search"], [type="number"])';

export class Gestures {
  #count = 0;
  #lastInput = 0;
  /** A box with typing in it that has not taken effect yet. The browser's own undo serves there. */
  #unfinished?: EventTarget;

  constructor(undo: () => void, redo: () => void) {
    // The window hears nothing when the focus moves inside the widget, so the box that is typed in is watched instead.
    let box: EventTarget | undefined;
    const begin = () => {
      box = undefined;
      this.#count++;
    };
    const goOn = () => {
      if (performance.now() - this.#lastInput > PAUSE_MS) begin();
      this.#lastInput = performance.now();
    };
    const listen = (type: string, listener: (event: Event) => void) => addEventListener(type, listener, true);
    for (const type of ["pointerdown", "click", "paste", "drop", "focusin", "popstate"]) listen(type, begin);
    listen("wheel", goOn);
    listen("input", (event) => {
      const [target] = event.composedPath();
      if (target === box && (target as Element).matches(`${TEXT_BOXES}, [type="range"]`)) goOn();
      else begin();
      this.#lastInput = performance.now();
      box = target;
      this.#unfinished = target;
    });
    listen("keydown", (event) => {
      const { key, ctrlKey, metaKey, shiftKey, altKey } = event as KeyboardEvent;
      if (key === "Enter") begin();
      else goOn();
      const letter = key?.toLowerCase();
      if (!(ctrlKey || metaKey) || altKey || (letter !== "z" && letter !== "y")) return;
      const [target] = event.composedPath();
      const isTyping = target === this.#unfinished && (target as Element).matches(TEXT_BOXES);
      if (isTyping || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      (letter === "y" || shiftKey ? redo : undo)();
    });
  }

  get current(): string {
    return String(this.#count);
  }

  /** Names the gesture that has just changed something. */
  took(): string {
    this.#unfinished = undefined;
    return this.current;
  }

  /** For a step that no gesture of the user's began. */
  begin(): void {
    this.#count++;
  }
}
