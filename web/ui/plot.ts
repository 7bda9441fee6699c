// A picture that is drawn to fit its box, and the axes that pictures share.
import { nothing, svg, type TemplateResult } from "lit";
import { define, SizedPart } from "./element.ts";
import { short } from "./format.ts";
import { html } from "./html.ts";
import { Gliding } from "./motion.ts";
import type { Scale } from "./scale.ts";
import { type TableRows, tableForm } from "./table-form.ts";

export interface Box {
  width: number;
  height: number;
  em: number;
  /** The theme's floor for small print, in pixels. */
  floor: number;
  /** It is for paper, where nobody can point at a dot to learn its name. */
  isPrinted?: boolean;
}

/** Dots of one colour. `centres` has x and y in turn, in the box's pixels. */
export interface Dots {
  colour: string;
  opacity: number;
  radius: number;
  centres: number[];
}

/** A canvas that lists what it has painted is saved as shapes, and any other as pixels. */
export type DotCanvas = HTMLCanvasElement & { dots?: Dots[] };

/** The size in pixels of print that would like to be `ems` high. */
export const smallPrint = ({ em, floor }: Box, ems: number): number => Math.max(ems * em, floor);

export type Draw = (box: Box, glide: Gliding["glide"]) => unknown;

/** `rows` say the same as the picture. */
export function plot(label: string, draw: Draw, rows: TableRows, kind = ""): TemplateResult {
  return html`<tesguino-plot class=${kind} .description=${label} .draw=${draw} .rows=${rows}></tesguino-plot>`;
}

class Plot extends SizedPart {
  static override properties = { description: {}, draw: {}, rows: {} };
  declare description: string;
  declare draw: Draw;
  declare rows: TableRows;
  readonly #gliding = new Gliding(this, () => this.requestUpdate());

  protected override render(): unknown {
    const { width, height } = this.box;
    if (width === 0 || height === 0) return nothing;
    const picture = this.draw(this.box, this.#gliding.glide);
    const table = tableForm(this.description, this.rows);
    return html`${table}<svg viewBox="0 0 ${width} ${height}" role="group"
      aria-label=${this.description}>${picture}</svg>`;
  }
}

define("tesguino-plot", Plot);

const tickText = (value: number) =>
  Number.isInteger(value) ? short(value) : String(+value.toPrecision(6)).replace("-", "−");

/** Grid lines across the plot, with their values on the left. */
export function yAxis(x: Scale, y: Scale, em: number): unknown {
  const [left, right] = x.range;
  const [bottom, top] = y.range;
  return y.ticks(Math.max(2, (bottom - top) / (3.2 * em))).map(
    (tick) => svg`<line class=${tick === 0 ? "axis" : "gridline"} x1=${left} x2=${right} y1=${y(tick)} y2=${y(tick)} />
      <text class="tick" text-anchor="end" x=${left - 0.4 * em} y=${y(tick)} dy="0.35em">${tickText(tick)}</text>`,
  );
}

/** Values along the bottom, and the axis's name under them. */
export function xAxis(x: Scale, y: Scale, em: number, title: string, whole = false): unknown {
  const [left, right] = x.range;
  const [bottom] = y.range;
  const ticks = x.ticks(Math.max(2, (right - left) / (5 * em))).filter((tick) => !whole || Number.isInteger(tick));
  const label = (tick: number) =>
    svg`<text class="tick" text-anchor="middle" x=${x(tick)} y=${bottom + 1.15 * em}>${tickText(tick)}</text>`;
  return svg`${ticks.map(label)}
    <text class="tick" text-anchor="middle" x=${(left + right) / 2} y=${bottom + 2.25 * em}>${title}</text>`;
}

export function path(points: [number, number][]): string {
  return points.map(([x, y], at) => `${at ? "L" : "M"}${x.toFixed(1)},${y.toFixed(1)}`).join("");
}

/** Where a pointer is in a picture's own coordinates, however the slide is scaled. */
export function pointerIn(picture: SVGSVGElement, event: PointerEvent): [number, number] {
  const { left, top, width } = picture.getBoundingClientRect();
  const scale = picture.viewBox.baseVal.width / width;
  return [(event.clientX - left) * scale, (event.clientY - top) * scale];
}
