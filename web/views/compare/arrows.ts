import { nothing, svg } from "lit";
import type { Comparison } from "../../generated/engine/engine.js";
import { arrow, wedge } from "../../ui/arrow.ts";
import { amount, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { placeLabels, textWidth } from "../../ui/labels.ts";
import { type Box, plot, pointerIn, xAxis, yAxis } from "../../ui/plot.ts";
import { scaleLinear } from "../../ui/scale.ts";
import type { Content, Context } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";

type Tip = [number, number];
type Move = (name: string, tip: Tip) => void;

const KEYS: Record<string, Tip> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };

/** Two vectors on two of their dimensions. With `move`, their tips can be dragged. */
export function arrows(context: Context, comparison: Comparison, isSparse: boolean, move?: Move): Content {
  const { words, plane, angle, planeAngle, dimensions } = comparison;
  const tips = ([0, 1] as const).map((side): Tip => [plane[0]?.values[side] ?? 0, plane[1]?.values[side] ?? 0]);
  // The scale holds still during a drag, or the arrow would run away from the pointer.
  const [heldReach, holdReach] = context.transient<Tip | undefined>("reach", undefined);
  const longest = Math.max(...tips.flat().map(Math.abs)) || 1;
  const reachOf = (axis: 0 | 1) => Math.max(0.4 * longest, ...tips.map((tip) => tip[axis])) * 1.12 + (move ? 1 : 0);
  const reach = heldReach ?? [reachOf(0), reachOf(1)];
  const axisName = (at: number) =>
    isSparse ? (plane[at]?.dimension ?? "") : plane[at] ? `dimension ${plane[at].dimension}` : "";

  const draw = (box: Box) => {
    const { width, height, em } = box;
    const low = (axis: 0 | 1) => 1.15 * Math.min(0, ...tips.map((tip) => tip[axis]));
    const left = 3.6 * em;
    const bottom = height - 2.7 * em;
    // One scale for both axes, so that the angle on screen is the real one.
    const unit = Math.min((width - left - em) / (reach[0] - low(0)), (bottom - 0.6 * em) / (reach[1] - low(1)));
    const x = scaleLinear([low(0), low(0) + (width - left - em) / unit], [left, width - em]);
    const y = scaleLinear([low(1), low(1) + (bottom - 0.6 * em) / unit], [bottom, 0.6 * em]);
    const texts = tips.map((tip, side) => `${words[side]} (${tip.map((value) => amount(value)).join(", ")})`);
    const places = placeLabels(
      tips.map((tip, side) => ({ x: x(tip[0]), y: y(tip[1]), width: textWidth(texts[side] ?? "", em) + em })),
      { ...box, height: bottom, em: 1.2 * em },
    );

    const vector = (tip: Tip, side: number) => {
      const name = words[side] ?? "";
      const moveTo = (next: number[]) => {
        const [across = 0, up = 0] = next.map((value) => Math.max(0, Math.round(value)));
        if (across !== tip[0] || up !== tip[1]) move?.(name, [across, up]);
      };
      const grab = (event: PointerEvent) => {
        (event.target as Element).setPointerCapture(event.pointerId);
        holdReach(reach);
      };
      const drag = (event: PointerEvent) => {
        const handle = event.target as SVGElement;
        if (!handle.hasPointerCapture(event.pointerId)) return;
        const [across, up] = pointerIn(handle.ownerSVGElement as SVGSVGElement, event);
        moveTo([x.invert(across), y.invert(up)]);
      };
      const nudge = (event: KeyboardEvent) => {
        const step = KEYS[event.key];
        if (!step) return;
        event.preventDefault();
        moveTo([tip[0] + step[0], tip[1] + step[1]]);
      };
      const place = places[side];
      const tipX = x(tip[0]);
      const tipY = y(tip[1]);
      const label =
        place &&
        svg`<text text-anchor="middle" dy="0.35em" x=${tipX + place.dx} y=${tipY + place.dy}>${texts[side]}</text>`;
      const handle = svg`<circle class="handle" role="button" tabindex="0" aria-label="Move ${name} with the arrow keys"
        cx=${tipX} cy=${tipY} r=${0.9 * em} @pointerdown=${grab} @pointermove=${drag}
        @lostpointercapture=${() => holdReach(undefined)} @keydown=${nudge} />`;
      return svg`<g class="arrow ${side ? "" : "target"}">
        ${arrow([x(0), y(0)], [tipX, tipY], em)}
        ${label}
        ${move ? handle : nothing}
      </g>`;
    };
    const [from = 0, to = 0] = tips.map(([across, up]) => Math.atan2(up, across));
    const wedgeRadius = Math.min(3.2 * em, 0.7 * unit * Math.min(...tips.map((tip) => Math.hypot(...tip))));
    return svg`${yAxis(x, y, em)}${xAxis(x, y, em, axisName(0))}<line class="axis" x1=${x(0)} x2=${x(0)} y1=${bottom}
      y2=${0.6 * em} />
      <text class="tick" text-anchor="middle"
        transform="translate(${0.8 * em} ${bottom / 2}) rotate(-90)">${axisName(1)}</text>
      ${planeAngle === undefined ? nothing : wedge([x(0), y(0)], from, to, wedgeRadius)}
      ${tips.map(vector)}`;
  };
  const degrees = (value: number | undefined) =>
    value === undefined
      ? "undefined"
      : why(`${value.toFixed(1)}°`, `The angle whose cosine is ${real(Math.cos((value * Math.PI) / 180), 4)}.`);
  const rows = () => [["word", axisName(0), axisName(1)], ...tips.map((tip, side) => [words[side], ...tip])];
  return html`${plot(`${words.join(" and ")} as arrows`, draw, rows)}
    <p class="legend">
      <span>Angle here: ${degrees(planeAngle)}</span>
      ${dimensions > 2 ? html`<span>Angle in all ${amount(dimensions)} dimensions: ${degrees(angle)}</span>` : ""}
    </p>`;
}
