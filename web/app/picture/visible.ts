// How much of something the boxes that scroll or cut it leave in view.

export function overlap(a: DOMRect, b: DOMRect): DOMRect {
  const left = Math.max(a.left, b.left);
  const top = Math.max(a.top, b.top);
  const width = Math.min(a.right, b.right) - left;
  const height = Math.min(a.bottom, b.bottom) - top;
  return new DOMRect(left, top, Math.max(0, width), Math.max(0, height));
}

const cuts = (element: Element) => /auto|scroll|hidden|clip/.test(getComputedStyle(element).overflow);

/** Where an element's content can be seen, if the element can be seen within `outer`. */
export function visibleIn(element: Element, outer: DOMRect): DOMRect {
  return cuts(element) ? overlap(element.getBoundingClientRect(), outer) : outer;
}

/** Whether enough of a row's height shows for it to be read. */
export function isMostlyIn(row: DOMRect, visible: DOMRect): boolean {
  return Math.min(row.bottom, visible.bottom) - Math.max(row.top, visible.top) >= 0.75 * row.height;
}

export function isInView(row: Element): boolean {
  const box = row.getBoundingClientRect();
  for (let outer = row.parentElement; outer; outer = outer.parentElement)
    if (cuts(outer) && !isMostlyIn(box, outer.getBoundingClientRect())) return false;
  return true;
}
