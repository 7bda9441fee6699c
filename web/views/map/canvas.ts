// A map of up to 100,000 words: points on a canvas, and a few labels as text over it.

import { nothing, svg } from "lit";
import type { Atlas, Scored } from "../../generated/engine/engine.js";
import { define, SizedPart } from "../../ui/element.ts";
import { counted, range, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { pointerIn, smallPrint } from "../../ui/plot.ts";
import { leader } from "../../ui/points.ts";
import { pickable, type TableRows, tableForm } from "../../ui/table-form.ts";
import type { Content } from "../../ui/view.ts";
import { Camera } from "./camera.ts";
import { chooseLabels, paintPoints } from "./paint.ts";
import { COLOURS, headingsOf, type Regions } from "./regions.ts";

interface Shown {
  atlas: Atlas;
  chosen: string;
  near: Scored[];
  /** The words at the high and low end of each axis, if it is made of words. */
  axes: [string, string][];
  /** Clusters, to colour and name. The chosen word’s is ringed. */
  regions?: Regions;
  pick(word: string): void;
  zoom: number[] | undefined;
  onZoom(zoom: number[] | undefined): void;
}

export function atlasOf(shown: Shown): Content {
  return html`<tesguino-atlas .shown=${shown}></tesguino-atlas>`;
}

const SETTLE_MS = 80;
/** Of the chosen word’s cluster, this many words are labelled and this many ringed. */
const MOST_LABELLED = 6;
const MOST_RINGED = 2000;
/** On a map of fewer words than this, each is labelled if it can be. */
const FEW_WORDS = 100;
const PAN_KEYS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOM_KEYS: Record<string, number> = { "+": 1.6, "=": 1.6, "-": 1 / 1.6, "0": 0 };

function axisEnds([high, low]: [string, string], axis: number): Content {
  return axis
    ? html`<b class="end top">${high} ↑</b><b class="end bottom">${low} ↓</b>`
    : html`<b class="end right">${high} →</b><b class="end left">← ${low}</b>`;
}

class AtlasCanvas extends SizedPart {
  static override properties = { shown: {} };
  declare shown: Shown;

  #atlas?: Atlas;
  #chosen?: string;
  #words: string[] = [];
  #widths: number[] = [];
  #places = new Float32Array();
  #pixels = new Float32Array();
  #camera = new Camera(this.#places);
  readonly #pointers = new Map<number, [number, number]>();
  #dragged = 0;
  /** The zoom that the camera was last set from. */
  #given?: string;
  #settling?: ReturnType<typeof setTimeout>;

  /** Works out where every word is in the view. */
  #look(): void {
    const { atlas, chosen } = this.shown;
    if (atlas !== this.#atlas) {
      this.#atlas = atlas;
      this.#words = atlas.words.split("\n");
      this.#widths = [];
      this.#places = new Float32Array(atlas.places.slice().buffer);
      this.#pixels = new Float32Array(this.#places.length);
      this.#camera = new Camera(this.#places);
      this.#given = undefined;
    }
    const isGivenAnew = String(this.shown.zoom) !== this.#given;
    if (isGivenAnew) this.#camera.state = this.shown.zoom;
    this.#given = String(this.shown.zoom);
    const project = () => {
      for (const [axis, { scale, offset }] of this.#camera.transform(this.box).entries())
        for (let at = axis; at < this.#places.length; at += 2)
          this.#pixels[at] = offset + scale * (this.#places[at] ?? 0);
    };
    project();
    const id = chosen === this.#chosen || isGivenAnew ? -1 : this.#words.indexOf(chosen);
    const [x = 0, y = 0] = [this.#pixels[2 * id], this.#pixels[2 * id + 1]];
    this.#chosen = chosen;
    if (id < 0 || this.#isInView(id)) return;
    this.#camera.pan(this.box, this.box.width / 2 - x, this.box.height / 2 - y);
    project();
    this.#moved(0);
  }

  /** Draws at once, and makes the zoom part of the view's state when the hand has come to rest. */
  #moved(afterMs = SETTLE_MS): void {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.isConnected && this.shown.onZoom(this.#camera.state), afterMs);
    this.requestUpdate();
  }

  protected override render(): unknown {
    const { width, height, em } = this.box;
    if (width === 0) return nothing;
    this.#look();
    const { chosen, near, regions, pick, axes } = this.shown;
    const wanted = [chosen, ...near.map(({ word }) => word)]
      .map((word) => this.#words.indexOf(word))
      .filter((id) => this.#isInView(id));
    const few = this.#words.length < FEW_WORDS ? range(this.#words.length).filter((id) => this.#isInView(id)) : [];
    const at = (id: number) => `translate(${this.#pixels[2 * id]} ${this.#pixels[2 * id + 1]})`;
    const roleOf = (id: number) => (this.#words[id] === chosen ? "target" : wanted.includes(id) ? "close" : "");
    const size = smallPrint(this.box, 0.93);
    const regionAt = (id: number) => regions?.all[regions.of[id] ?? -1];
    const own = regionAt(this.#words.indexOf(chosen));
    const members = own?.ids.filter((id) => !wanted.includes(id) && this.#isInView(id)) ?? [];
    const headings = headingsOf(regions, own, (id) => this.#isInView(id), { ...this.box, em: size });
    const words = [...new Set([...wanted, ...members.slice(0, MOST_LABELLED), ...few])].map((id) => ({ id }));
    const named = [...words.slice(0, wanted.length), ...headings, ...words.slice(wanted.length)];
    const placed = chooseLabels(this.#words, this.#pixels, named, { ...this.box, em: size }, this.#widths, axes);
    // In a crowd, a reader of paper could not tell which dot a label is for.
    const ring = (id: number) =>
      this.box.isPrinted && !named.some((each) => each.id === id)
        ? svg`<circle class="ring" r=${0.17 * em} />`
        : nothing;
    const labels = placed.map((label) => {
      const { id, dx, dy, heading } = label;
      const region = regionAt(id);
      const word = this.#words[heading ? (region?.ids[0] ?? id) : id] ?? "";
      const role = heading ? `heading sense-${region?.colour}` : roleOf(id) || (region !== own ? "muted" : "");
      const score = near.find((each) => each.word === word)?.score;
      const title = score === undefined ? nothing : svg`<title>Cosine ${real(score)} with ${chosen}</title>`;
      return svg`<g class="point ${role}" transform=${at(id)}
        @click=${(event: Event) => this.#click(event, () => pick(word))}>
        ${title}${leader(label, label.width, size)}${ring(id)}
        <text x=${dx} y=${dy} dy="0.35em">${heading ?? word}</text></g>`;
    });
    const zoom = (label: string, sign: string, factor: number) =>
      html`<button class="button" aria-label=${label} @click=${() => this.#zoom(factor)}>${sign}</button>`;
    const radius = (id: number) => (roleOf(id) === "target" ? 0.36 : 0.24) * em;
    const dot = (id: number) => svg`<circle class=${roleOf(id)} transform=${at(id)} r=${radius(id)}
      ?data-unlabelled=${!placed.some((label) => label.id === id)} />`;
    const marked = regions
      ? ` in ${counted(regions.all.length, "cluster")}${own ? `, with that of “${chosen}” ringed` : ""}`
      : wanted.length > 1
        ? `, with “${chosen}” and its nearest neighbours marked`
        : "";
    const member = (id: number) => svg`<circle transform=${at(id)} r=${0.27 * em} />`;
    const layers = regions ? range(COLOURS).map((colour) => `sense-${colour}`) : [""];
    return html`${tableForm("The words in view", () => this.#inView())}
      ${layers.map((layer) => html`<canvas class=${layer}></canvas>`)}
      <svg viewBox="0 0 ${width} ${height}" tabindex="0" role="application"
        aria-label="Map of ${counted(this.#words.length, "word")}${marked}. Arrow keys move it, and plus and minus zoom."
        @keydown=${this.#onKey} @wheel=${{ handleEvent: (event: WheelEvent) => this.#onWheel(event), passive: false }}
        @pointerdown=${this.#onDown} @pointermove=${this.#onMove} @pointerup=${this.#onUp}
        @pointercancel=${this.#onUp} @click=${this.#onClick}>
        ${this.#zeroLines()}
        ${own ? svg`<g class="members">${members.slice(0, MOST_RINGED).map(member)}</g>` : nothing}
        ${wanted.toReversed().map(dot)}${labels}
      </svg>
      ${axes.map(axisEnds)}
      <div class="buttons">${zoom("Zoom in", "+", 2)}${zoom("Zoom out", "−", 0.5)}</div>`;
  }

  #isInView(id: number): boolean {
    const [x = -1, y = -1] = [this.#pixels[2 * id], this.#pixels[2 * id + 1]];
    return x >= 0 && y >= 0 && x <= this.box.width && y <= this.box.height;
  }

  #inView(): ReturnType<TableRows> {
    const { regions, pick } = this.shown;
    const cluster = (id: number) => (regions ? [(regions.of[id] ?? -1) + 1 || "none"] : []);
    const line = (word: string, id: number) =>
      this.#isInView(id)
        ? [[pickable(word, () => pick(word)), this.#places[2 * id], this.#places[2 * id + 1], ...cluster(id)]]
        : [];
    return [["word", "across", "up", ...(regions ? ["cluster"] : [])], ...this.#words.flatMap(line)];
  }

  #zeroLines(): unknown {
    const [x, y] = this.#camera.transform(this.box).map(({ offset }) => offset);
    return this.shown.axes.length > 0
      ? svg`<path class="zero" d="M${x} 0V${this.box.height}M0 ${y}H${this.box.width}" />`
      : nothing;
  }

  protected override updated(): void {
    const { regions } = this.shown;
    // Each colour has a canvas, on which the other words are out of view.
    const colourOf = (id: number) => regions?.all[regions.of[id] ?? -1]?.colour ?? COLOURS - 1;
    for (const [colour, canvas] of this.querySelectorAll("canvas").entries()) {
      const pixels = regions ? this.#pixels.map((x, at) => (colourOf(at >> 1) === colour ? x : -1)) : this.#pixels;
      paintPoints(canvas, pixels, this.box);
    }
  }

  /** Buttons and keys zoom towards the chosen word, if it is in view. */
  #zoom(factor: number): void {
    const id = this.#words.indexOf(this.shown.chosen);
    this.#camera.zoomBy(
      this.box,
      factor,
      ...(this.#isInView(id) ? [this.#pixels[2 * id], this.#pixels[2 * id + 1]] : []),
    );
    this.#moved(0);
  }

  #where(event: MouseEvent): [number, number] {
    return pointerIn(this.querySelector("svg") as SVGSVGElement, event as PointerEvent);
  }

  #onKey(event: KeyboardEvent): void {
    const pan = PAN_KEYS[event.key];
    const zoom = ZOOM_KEYS[event.key];
    if ((!pan && zoom === undefined) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (pan) this.#camera.pan(this.box, pan[0] * 4 * this.box.em, pan[1] * 4 * this.box.em);
    this.#zoom(zoom ?? 1);
  }

  #onWheel(event: WheelEvent): void {
    event.preventDefault();
    this.#camera.zoomBy(this.box, Math.exp(-event.deltaY / (event.deltaMode ? 12 : 400)), ...this.#where(event));
    this.#moved();
  }

  #onDown(event: PointerEvent): void {
    this.#pointers.set(event.pointerId, this.#where(event));
    this.#dragged = 0;
  }

  #onUp(event: PointerEvent): void {
    this.#pointers.delete(event.pointerId);
  }

  /** One pointer drags, and two pinch. */
  #onMove(event: PointerEvent): void {
    const before = this.#pointers.get(event.pointerId);
    if (!before || event.buttons === 0) return;
    const [x, y] = this.#where(event);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    const gap = ([x, y]: [number, number]) => Math.hypot(x - (other?.[0] ?? 0), y - (other?.[1] ?? 0)) || 1;
    if (other) this.#camera.zoomBy(this.box, gap([x, y]) / gap(before), ...other);
    else this.#camera.pan(this.box, x - before[0], y - before[1]);
    this.#dragged += Math.hypot(x - before[0], y - before[1]);
    if (this.#dragged > 4) this.querySelector("svg")?.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, [x, y]);
    this.#moved();
  }

  #click(event: Event, act: () => void): void {
    event.stopPropagation();
    if (this.#dragged <= 4) act();
  }

  #onClick(event: MouseEvent): void {
    const [x, y] = this.#where(event);
    const distance = (id: number) => Math.hypot((this.#pixels[2 * id] ?? 0) - x, (this.#pixels[2 * id + 1] ?? 0) - y);
    const nearest = this.#words.reduce((best, _, id) => (distance(id) < distance(best) ? id : best), 0);
    if (distance(nearest) < this.box.em) this.#click(event, () => this.shown.pick(this.#words[nearest] ?? ""));
  }
}

define("tesguino-atlas", AtlasCanvas);
