// Lays a screen out afresh at a figure's size, out of sight, and traces it. A view needs to do nothing for this.
import { fitRows } from "../../embed/fit.ts";
import type { Widget } from "../../embed/widget.ts";
import { clamp } from "../../project/fields.ts";
import { SizedPart } from "../../ui/element.ts";
import { withSvg } from "../picture/mounted.ts";
import { svgOf, tag } from "../picture/svg.ts";
import { shapesOf } from "../picture/trace.ts";
import { checkShown, frameOf, putOffstage, settled } from "../slide/offstage.ts";
import { setProseAside } from "./caption.ts";
import { type Choices, POINTS_PER_MM, TYPEFACES } from "./choices.ts";
import { faultsOf } from "./faults.ts";
import paperCss from "./paper.css?inline";

/** The type is always laid out at this many pixels, and the box is scaled to suit. At 8 pt a thin line is 0.5 pt. */
const EM = 16;
const LEAST_POINTS = 6;
const SMALL_PRINT = 0.8;
/** In millimetres: a page, less room for a caption. */
const TALLEST = 230;
const MOST_GROWTHS = 12;
const MARGIN = 0.4 * EM;
const GROWTH_FOR_LABELS = 1.2;
const CALM_CHECKS = 2;

export interface Figure {
  svg: string;
  /** In millimetres. */
  width: number;
  height: number;
  /** The size of its smallest type. */
  leastPoints: number;
  /** What a reader would miss. */
  faults: string[];
}

const partsOf = (frame: Element) => [...frame.querySelectorAll<HTMLElement>(".panels, .panels *")];
const stretching = (frame: Element) => partsOf(frame).filter((part) => part instanceof SizedPart && part.offsetWidth);

/** How much taller it must be for nothing to scroll, but for the parts that show a piece of something larger. */
function excessOf(frame: Element, within = ".panels"): number {
  const own = stretching(frame);
  const scrolls = (box: HTMLElement) =>
    box.matches(".panels, .picture, .card") || /auto|scroll/.test(getComputedStyle(box).overflowY);
  const boxes = partsOf(frame).filter((box) => box.scrollHeight > box.clientHeight + 1 && scrolls(box));
  const free = boxes.filter((box) => box.closest(within) && !own.some((part) => part.contains(box)));
  return Math.max(0, ...free.map((box) => box.scrollHeight - box.clientHeight));
}

/** The room that a small matrix leaves under its last row. */
function slackOf(frame: Element): number {
  const [only, ...others] = stretching(frame);
  const table = others.length === 0 && only?.matches("tesguino-grid") && only.querySelector("table");
  return only && table ? Math.max(0, only.offsetHeight - table.offsetHeight - EM) : 0;
}

/** How far a plain list is scrolled is no part of a project, so the copy drops the rows that have gone by. */
function scrollLike(screen: Element, frame: Element): void {
  const rowsIn = (root: Element) => partsOf(root).filter((part) => part.matches(".picture :is(li, tbody > tr)"));
  const scrolled = partsOf(screen).filter((box) => box.scrollTop > 0);
  const [shown, copies] = [rowsIn(screen), rowsIn(frame)];
  const hasGoneBy = (row: Element) =>
    scrolled.some((box) => box.contains(row) && row.getBoundingClientRect().bottom < box.getBoundingClientRect().top);
  for (const [at, row] of shown.entries())
    copies[at]?.toggleAttribute("data-scrolled-past", shown.length === copies.length && hasGoneBy(row));
}

export class Proof {
  readonly widget = document.createElement("tesguino-widget") as Widget;
  readonly #screen: Widget;

  constructor(screen: Widget) {
    this.#screen = screen;
    const { project } = screen;
    const shown = { theme: "light", panels: "main", controls: "none", sequence: undefined };
    this.widget.project = { ...project, options: { ...project.options, ...shown } };
    this.widget.className = "printed";
    const paper = new CSSStyleSheet();
    paper.replaceSync(paperCss);
    const root = putOffstage(this.widget).renderRoot as ShadowRoot;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, paper];
  }

  #setHeight(pixels: number): void {
    this.widget.style.height = `${pixels}px`;
  }

  async #settle(signal: AbortSignal): Promise<void> {
    await settled(this.widget, signal, CALM_CHECKS);
    checkShown(this.widget);
    setProseAside(frameOf(this.widget));
    scrollLike(frameOf(this.#screen), frameOf(this.widget));
  }

  /** A plot has about as many lines of room as on screen. Anything else takes what it needs, up to a page. */
  #fitHeight(usual: number, tallest: number): number {
    const frame = frameOf(this.widget);
    // A list that is much too long for the screen is cut about where the screen cuts it.
    const isLongList = excessOf(frameOf(this.#screen), ".picture") > 0;
    const most = isLongList ? Math.min(tallest, 1.6 * usual) : tallest;
    let height = stretching(frame).length > 0 ? usual - slackOf(frame) : 2 * EM;
    for (let growths = 0; growths < MOST_GROWTHS; growths++) {
      this.#setHeight(height);
      const excess = excessOf(frame);
      if (excess === 0) break;
      if (height + excess > most) return isLongList ? usual : tallest;
      height += Math.max(excess, EM / 2);
    }
    return height;
  }

  async #makeRoomForLabels(tallest: number, signal: AbortSignal): Promise<void> {
    const frame = frameOf(this.widget);
    while (frame.querySelector("[data-unlabelled]") && GROWTH_FOR_LABELS * frame.offsetHeight < tallest) {
      this.#setHeight(GROWTH_FOR_LABELS * frame.offsetHeight);
      await this.#settle(signal);
    }
  }

  #usualHeight(width: number): number {
    const picture = frameOf(this.#screen).querySelector(".picture");
    const lines = picture ? picture.clientHeight / Number.parseFloat(getComputedStyle(picture).fontSize) : 0;
    return clamp(lines * EM, 0.6 * width, Math.max(0.9 * width, 22 * EM));
  }

  async figure(choices: Choices, panels: string, signal: AbortSignal): Promise<Figure> {
    const { widget } = this;
    const perMm = (POINTS_PER_MM * EM) / choices.points;
    const width = choices.width * perMm;
    const usual = Math.min(this.#usualHeight(width), TALLEST * perMm);
    widget.set({ panels });
    widget.toggleAttribute("data-tight", choices.height !== undefined);
    for (const [name, value] of Object.entries({
      width: `${width}px`,
      "aspect-ratio": "auto",
      "--tesguino-font-size": `${EM}px`,
      "--least-print": `${EM * Math.max(SMALL_PRINT, LEAST_POINTS / choices.points)}px`,
      "--typeface": TYPEFACES[choices.typeface],
    }))
      widget.style.setProperty(name, value);
    this.#setHeight(choices.height ? choices.height * perMm : usual);
    await this.#settle(signal);
    const frame = frameOf(widget);
    fitRows(frame, { keepsAll: true });
    this.#setHeight(choices.height ? choices.height * perMm : this.#fitHeight(usual, TALLEST * perMm));
    await this.#settle(signal);
    if (!choices.height) await this.#makeRoomForLabels(Math.min(1.4 * width, TALLEST * perMm), signal);
    fitRows(frame);
    const shapes = shapesOf(frame);
    return withSvg(svgOf({ viewBox: `0 0 ${width} ${frame.offsetHeight}` }, shapes), (root) => {
      const { top, bottom } = inkOf(root);
      const height = choices.height ?? Math.max(1, Math.ceil((bottom - top) / perMm));
      const sizes = [...root.querySelectorAll("[font-size]")].map((part) => getComputedStyle(part).fontSize);
      return {
        svg: onWhite(shapes, choices.height ? 0 : top, [choices.width, height], perMm),
        width: choices.width,
        height,
        leastPoints: (Math.min(...sizes.map(Number.parseFloat)) * choices.points) / EM,
        faults: faultsOf(root, frame, frameOf(this.#screen)),
      };
    });
  }
}

/** From above its first mark to below its last. */
function inkOf(root: SVGSVGElement): { top: number; bottom: number } {
  const { y, height } = root.getBBox();
  return { top: Math.max(0, y - MARGIN), bottom: Math.min(root.viewBox.baseVal.height, y + height + MARGIN) };
}

function onWhite(shapes: string, top: number, [across, down]: [number, number], perMm: number): string {
  const [width, height] = [across * perMm, down * perMm];
  const size = { width: `${across}mm`, height: `${down}mm`, viewBox: `0 0 ${width.toFixed(3)} ${height.toFixed(3)}` };
  const ground = tag("rect", { width, height, fill: "rgb(255, 255, 255)" });
  return svgOf(size, ground + tag("g", { transform: `translate(0 ${(-top).toFixed(2)})` }, shapes));
}
