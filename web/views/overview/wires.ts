// Curves from each lit line to the lit row of the next stage.
import { svg, type TemplateResult } from "lit";
import { define, SizedPart } from "../../ui/element.ts";
import { html } from "../../ui/html.ts";

/** Training starts again from the text, so no wire reaches it. */
const JOINED = [
  ["text", "count"],
  ["count", "weight"],
  ["weight", "compress"],
];

class Wires extends SizedPart {
  static override properties = { scene: {} };
  /** Only there so that a new one draws the wires again. */
  declare scene: unknown;

  protected override render(): TemplateResult {
    const frame = this.getBoundingClientRect();
    const scale = this.box.width / frame.width || 1;
    const ends = (stage: string | undefined, side: "left" | "right") =>
      [...(this.parentElement?.querySelectorAll(`.${stage}:not(.later) :is(li, tbody tr).lit`) ?? [])]
        .map((row) => row.getBoundingClientRect())
        .filter(({ width }) => width > 0)
        .map((row) => ({ x: scale * (row[side] - frame.left), y: scale * (row.top + row.height / 2 - frame.top) }));
    const wires = JOINED.flatMap(([first, second]) =>
      ends(first, "right").flatMap((from) =>
        ends(second, "left")
          .filter((to) => first !== "count" || Math.abs(to.y - from.y) < 1)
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
