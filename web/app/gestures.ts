// Where one undo step ends and the next begins, and the keys for undo and redo.

/** After a pause this long, more typing or scrolling is a step of its own. */
const PAUSE_MS = 1000;
const TEXT_BOXES = 'textarea, input:is([type="text"], [type="search"], [type="number"])';

/** A gesture goes on only by the means that began it. */
type Means = "keys" | "wheel";

export class Gestures {
  #count = 0;
  /** A box with typing in it that has not taken effect yet. The browser's own undo serves there. */
  #unfinished?: EventTarget;

  constructor(undo: () => void, redo: () => void) {
    // The window hears nothing when the focus moves inside the widget, so the box that is typed in is watched instead.
    let box: EventTarget | undefined;
    let last: { means: Means; time: number } | undefined;
    const begin = () => {
      box = undefined;
      last = undefined;
      this.#count++;
    };
    const goOn = (means: Means) => {
      if (last?.means !== means || performance.now() - last.time > PAUSE_MS) begin();
      last = { means, time: performance.now() };
    };
    const listen = (type: string, listener: (event: Event) => void) => addEventListener(type, listener, true);
    for (const type of ["pointerdown", "click", "paste", "drop", "focusin", "popstate"]) listen(type, begin);
    listen("wheel", () => goOn("wheel"));
    listen("input", (event) => {
      const [target] = event.composedPath();
      if (target !== box || !(target as Element).matches(`${TEXT_BOXES}, [type="range"]`)) begin();
      goOn("keys");
      box = target;
      this.#unfinished = target;
    });
    listen("keydown", (event) => {
      const { key, ctrlKey, metaKey, shiftKey, altKey } = event as KeyboardEvent;
      if (key === "Enter" || key === "Tab") begin();
      else goOn("keys");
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
