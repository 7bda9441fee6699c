// Curves from each lit line to the lit row of the next stage.
import { type PropertyValues, svg, type TemplateResult } from "lit";
import { define, SizedPart } from "../../ui/element.ts";
import { html } from "../../ui/html.ts";

/** Training starts again from the text, so no wire reaches it. */
const JOINED = [
  ["text", "count"],
  ["count", "weight"],
  ["weight", "compress"],
];

/** By the layout alone, so that a stage that is still sliding in, or a scaled slide, makes no difference. */
function cornerOf(element: HTMLElement | null): { x: number; y: number } {
  if (!element) return { x: 0, y: 0 };
  const { x, y } = cornerOf(element.offsetParent as HTMLElement | null);
  return { x: x + element.offsetLeft, y: y + element.offsetTop };
}

class Wires extends SizedPart {
  static override properties = { scene: {} };
  /** Only there so that a new one draws the wires again. */
  declare scene: unknown;

  /** A slide drops rows and shrinks its type after it has been drawn, which moves the wires' ends. */
  readonly #rows = new ResizeObserver(() => this.requestUpdate());

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#rows.disconnect();
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has("scene")) return;
    this.#rows.disconnect();
    for (const row of this.parentElement?.querySelectorAll("li, tr") ?? []) this.#rows.observe(row);
  }

  protected override render(): TemplateResult {
    const origin = cornerOf(this);
    const ends = (stage: string | undefined, across: 0 | 1) =>
      [...(this.parentElement?.querySelectorAll<HTMLElement>(`.${stage}:not(.later) :is(li, tbody tr).lit`) ?? [])]
        .filter(({ offsetWidth }) => offsetWidth > 0)
        .map((row) => {
          const { x, y } = cornerOf(row);
          return { x: x - origin.x + across * row.offsetWidth, y: y - origin.y + row.offsetHeight / 2 };
        });
    const wires = JOINED.flatMap(([first, second]) =>
      ends(first, 1).flatMap((from) =>
        ends(second, 0)
          .filter((to) => first !== "count" || Math.abs(to.y - from.y) < 4)
          .map((to) => {
            const middle = (from.x + to.x) / 2;
            return svg`<path d="M${from.x},${from.y}C${middle},${from.y} ${middle},${to.y} ${to.x},${to.y}" />`;
          }),
      ),
    );
    return html`<svg aria-hidden="true">${wires}</svg>`;
  }
}

define("tesguino-wires", Wires);
