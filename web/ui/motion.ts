// Things move from where they were. The theme's `--travel` says for how long, and is 0 under reduced motion.
import { noChange } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";

function travelMs(element: Element): number {
  return 1000 * (Number.parseFloat(getComputedStyle(element).getPropertyValue("--travel")) || 0);
}

class Travels extends Directive {
  render(): unknown {
    return noChange;
  }

  override update(part: ElementPart): unknown {
    const element = part.element as HTMLElement;
    if (!element.isConnected) return noChange;
    const from = element.offsetTop;
    // The rest of the template has been updated by then, and nothing has been painted.
    queueMicrotask(() => {
      const by = from - element.offsetTop;
      if (Math.abs(by) < element.offsetHeight / 2) return;
      const timing = { duration: travelMs(element), easing: "ease-in-out" };
      element.animate?.({ translate: [`0 ${by}px`, "0 0"] }, timing);
    });
    return noChange;
  }
}

/** On a keyed row: when its list is reordered, it slides to its new place. */
export const travels = directive(Travels);

interface Journey {
  from: number;
  to: number;
  startedAt: number;
}

/** Numbers in a drawing that ease to each new value. */
export class Gliding {
  readonly #element: Element;
  readonly #redraw: () => void;
  readonly #journeys = new Map<string, Journey>();
  #durationMs = 0;
  #frame?: number;

  constructor(element: Element, redraw: () => void) {
    this.#element = element;
    this.#redraw = redraw;
  }

  /** Where the number called `key` is on its way to `to`. A new one starts at `from`, or is there at once. */
  readonly glide = (key: string, to: number, from = to): number => {
    const now = performance.now();
    let journey = this.#journeys.get(key) ?? { from, to: from, startedAt: Number.NEGATIVE_INFINITY };
    if (journey.to !== to) {
      journey = { from: this.#placeOn(journey, now), to, startedAt: now };
      this.#durationMs = travelMs(this.#element);
    }
    this.#journeys.set(key, journey);
    if (now < journey.startedAt + this.#durationMs) {
      this.#frame ??= requestAnimationFrame(() => {
        this.#frame = undefined;
        this.#redraw();
      });
    }
    return this.#placeOn(journey, now);
  };

  #placeOn({ from, to, startedAt }: Journey, now: number): number {
    const done = (now - startedAt) / this.#durationMs;
    return done < 1 ? from + (to - from) * (0.5 - 0.5 * Math.cos(Math.PI * done)) : to;
  }
}
