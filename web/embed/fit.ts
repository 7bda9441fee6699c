// Nobody can scroll a projected slide, so what would overflow is made to fit.
import type { LitElement } from "lit";

const SHRINKS = [0.93, 0.86, 0.79, 0.72];
const BOXES = ".columns, .idea, .dimensions, .step-body > div, .equation";
const ROWS = "li, tbody > tr";
/** Rows that the reader has chosen, or that say how many more there are. */
const KEPT = ".selected, .lit, :has(.opens, [aria-pressed=true])";
/** A list keeps at least this many rows. */
const FEWEST = 2;

const isTooTall = (box: Element) => box.scrollHeight > box.clientHeight + 1;
const isTooWide = (box: Element) => box.scrollWidth > box.clientWidth + 1;

/** A slide's picture shows fewer rows. Only what overflows even then, or an explanation, gets smaller type. */
export async function fitPanels(root: ShadowRoot): Promise<void> {
  await Promise.all([...root.querySelectorAll<LitElement>("tesguino-listing")].map((part) => part.updateComplete));
  for (const row of root.querySelectorAll("[data-dropped]")) row.removeAttribute("data-dropped");
  for (const panel of root.querySelectorAll<HTMLElement>(".picture, .explain")) {
    resize(panel, 1);
    if (panel.matches(".large .picture")) dropRows(panel);
    // A long list will scroll at any size, so it may as well stay readable.
    if (!fits(panel) && !SHRINKS.some((shrink) => fits(resize(panel, shrink)))) resize(panel, 1);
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

/** Takes rows from the ends of the lists in each box that overflows, innermost box first. */
function dropRows(panel: HTMLElement): void {
  const all = [...panel.querySelectorAll(ROWS)].filter((row) => !row.closest("tesguino-grid, tesguino-table-form"));
  const lists = [...new Set(all.map((row) => row.parentElement as HTMLElement))];
  const around = [...panel.querySelectorAll("*")].filter((box) => lists.some((list) => box.contains(list)));
  const clipping = around.filter((box) => getComputedStyle(box).overflowY !== "visible");
  for (const box of [...clipping.reverse(), panel]) {
    const spare = lists
      .filter((list) => box.contains(list))
      .map((list) => [...list.children].slice(FEWEST).filter((row) => !row.matches(`${KEPT}, [data-dropped]`)));
    // The longest lists lose a row together, so that lists side by side stay level.
    const longest = Math.max(0, ...spare.map((rows) => rows.length));
    const keep = (count: number) => {
      for (const rows of spare)
        for (const [at, row] of rows.entries()) row.toggleAttribute("data-dropped", at >= count);
      return !isTooTall(box);
    };
    if (!isTooTall(box)) continue;
    let [fitting, tooMany] = [0, longest];
    while (tooMany - fitting > 1) {
      const middle = (fitting + tooMany) >> 1;
      if (keep(middle)) fitting = middle;
      else tooMany = middle;
    }
    keep(fitting);
  }
}
