import { LitElement } from "lit";

/** Registers an element, unless another copy of the script already has. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}

/** A component inside a widget. It has no shadow root of its own, so the widget's styles reach it. */
export class Part extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** A part that draws to fit its box. Sizes are in layout pixels, which a scaled slide does not change. */
export class SizedPart extends Part {
  protected box = { width: 0, height: 0, em: 16, floor: 0, isPrinted: false };
  readonly #observer = new ResizeObserver(() => this.#measure());

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.#measure();
  }

  #measure(): void {
    if (this.clientWidth === 0) return;
    const style = getComputedStyle(this);
    const em = Number.parseFloat(style.fontSize);
    const leastPrint = Number.parseFloat(style.getPropertyValue("--least-print")) || 0;
    const hasFloor = this.closest(".frame.large") !== null && this.closest("[data-shrunk]") === null;
    this.box = {
      width: this.clientWidth,
      height: this.clientHeight,
      em,
      floor: hasFloor ? em : leastPrint,
      isPrinted: leastPrint > 0,
    };
    this.requestUpdate();
  }
}

export function inputValue(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** Enter and Space, for things in a picture that act as buttons. */
export function onActivate(act: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    act();
  };
}
