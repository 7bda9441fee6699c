// Nobody can scroll a projected slide, so what would overflow is made to fit.
import type { LitElement } from "lit";

const SHRINKS = [0.93, 0.86, 0.79, 0.72];
const BOXES = ".columns, .idea, .dimensions, .step-body > div, .equation";
/** Only whole rows go: a list inside a row is part of it. */
const ROWS =
  ":is(li, tbody > tr, .reader > div):not(:is(li, tr, tesguino-grid, tesguino-lines, tesguino-table-form) *)";
/** Rows that the reader has chosen, or that say how many more there are. */
const KEPT = ".selected, .lit, :has(.opens, .gap, .like, [aria-pressed=true])";

const excessOf = (box: Element) => box.scrollHeight - box.clientHeight;
const isTooTall = (box: Element) => excessOf(box) > 1;
const isTooWide = (box: Element) => box.scrollWidth > box.clientWidth + 1;

/** A slide's picture shows fewer rows. Only what overflows even then, or an explanation, gets smaller type. */
export async function fitPanels(root: ShadowRoot): Promise<void> {
  await Promise.all([...root.querySelectorAll<LitElement>("tesguino-listing")].map((part) => part.updateComplete));
  unfit(root);
  for (const strip of root.querySelectorAll<HTMLElement>(".neighbours")) dropRows(strip);
  for (const panel of root.querySelectorAll<HTMLElement>(".picture, .explain")) {
    resize(panel, 1);
    if (panel.matches(".large .picture")) {
      turnHeadings(panel);
      dropRows(panel);
    }
    // A long list will scroll at any size, so it may as well stay readable.
    if (!fits(panel) && !SHRINKS.some((shrink) => fits(resize(panel, shrink)))) resize(panel, 1);
  }
}

function unfit(root: ParentNode): void {
  for (const mark of ["data-dropped", "data-turned"])
    for (const marked of root.querySelectorAll(`[${mark}]`)) marked.removeAttribute(mark);
}

/** For a figure, whose type never shrinks. */
export function fitRows(frame: HTMLElement, { keepsAll = false } = {}): void {
  unfit(frame);
  for (const panel of frame.querySelectorAll<HTMLElement>(".picture, .explain")) {
    turnHeadings(panel);
    if (!keepsAll) dropRows(panel);
  }
}

function resize(panel: HTMLElement, shrink: number): HTMLElement {
  panel.style.fontSize = shrink === 1 ? "" : `${shrink}em`;
  panel.toggleAttribute("data-shrunk", shrink < 1);
  return panel;
}

function fits(panel: HTMLElement): boolean {
  const overflows = (box: Element) =>
    (box.matches(".equation, .step-body > div") && isTooWide(box)) || (!box.matches(".equation") && isTooTall(box));
  return ![panel, ...panel.querySelectorAll(BOXES)].some(overflows);
}

/** Columns are narrower under upright headings. Tables in one picture turn together, so that their rows stay level. */
function turnHeadings(panel: HTMLElement): void {
  const tables = [...panel.querySelectorAll<HTMLElement>(".tiles, .company > table")];
  const overflows = (table: HTMLElement) => table.offsetWidth > (table.parentElement?.clientWidth ?? 0) + 1;
  if (tables.some(overflows)) for (const table of tables) table.toggleAttribute("data-turned");
}

/** A list's rows, those that matter most first. A scale from one extreme to another loses its middle. */
function byWorth(list: Element): Element[] {
  const rows = [...list.children];
  const depth = (row: Element) => Math.min(rows.indexOf(row), rows.length - 1 - rows.indexOf(row));
  return list.matches(".two-ended") ? rows.toSorted((a, b) => depth(a) - depth(b)) : rows;
}

/** Takes rows from the lists in each box that overflows, innermost box first. */
function dropRows(panel: HTMLElement): void {
  const lists = [...new Set([...panel.querySelectorAll(ROWS)].map((row) => row.parentElement as HTMLElement))];
  const around = [...panel.querySelectorAll("*")].filter((box) => lists.some((list) => box.contains(list)));
  const clipping = around.filter((box) => getComputedStyle(box).overflowY !== "visible");
  for (const box of [...clipping.reverse(), panel]) {
    if (!isTooTall(box)) continue;
    const isSpare = (row: Element, at: number) => at > 0 && !row.matches(`${KEPT}, [data-dropped]`);
    const spare = lists.filter((list) => box.contains(list)).map((list) => byWorth(list).filter(isSpare));
    // Every list keeps as many spare rows, so that lists side by side stay level.
    const excessWith = (count: number) => {
      for (const rows of spare)
        for (const [at, row] of rows.entries()) row.toggleAttribute("data-dropped", at >= count);
      return excessOf(box);
    };
    // No row goes in vain, when something else is too tall.
    const least = Math.max(1, excessWith(0));
    let [fitting, tooMany] = [0, 1 + Math.max(0, ...spare.map((rows) => rows.length))];
    while (tooMany - fitting > 1) {
      const middle = (fitting + tooMany) >> 1;
      if (excessWith(middle) <= least) fitting = middle;
      else tooMany = middle;
    }
    excessWith(fitting);
  }
}
