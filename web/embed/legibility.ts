// Whether a slide can be read from the back row.

/** No type should be smaller than this, on a screen of 1280 × 720. */
export const LEAST_TYPE = 18;
const SCREEN = { width: 1280, height: 720 };
/** Read as part of the symbol that they are on, or not drawn at all. */
const LEFT_OUT = ".unseen, sub, sup, :is(msub, msup, msubsup, munder, mover, munderover, mroot) > :not(:first-child)";

interface Writing {
  text: Text;
  /** In the window's pixels. */
  size: number;
  /** The boxes around it that hide what overflows them. */
  within: Element[];
}

const scaleOf = (box: Element) => box.getBoundingClientRect().width / (box as HTMLElement).offsetWidth || 1;

function* writingIn(element: Element, scale: number, outer: Element[] = []): Generator<Writing> {
  const style = getComputedStyle(element);
  if (style.display === "none" || style.opacity === "0" || element.matches(`${LEFT_OUT}, title`)) return;
  const { shadowRoot } = element;
  const own = shadowRoot || style.transform !== "none" ? scaleOf(element) : scale;
  const { a = own, b = 0 } = (element instanceof SVGGraphicsElement && element.getScreenCTM()) || {};
  const size = Number.parseFloat(style.fontSize) * Math.hypot(a, b);
  // An ellipsis says that there is more, and a picture chooses what it draws.
  const isMeant = style.textOverflow === "ellipsis" || Number(style.webkitLineClamp) > 0 || element.matches("svg");
  const within = isMeant ? [] : style.overflow === "visible" ? outer : [...outer, element];
  for (const child of (shadowRoot ?? element).childNodes) {
    if (child instanceof Element) yield* writingIn(child, own, within);
    else if (child instanceof Text && child.data.trim() && style.visibility === "visible" && size > 0)
      yield { text: child, size, within };
  }
}

/** The size in pixels of the smallest type that shows, were `element` to fill the screen. Infinity if it has none. */
export function smallestType(element: Element): number {
  const { width, height } = element.getBoundingClientRect();
  let least = Number.POSITIVE_INFINITY;
  for (const { size } of writingIn(element, scaleOf(element))) least = Math.min(least, size);
  return Math.round(10 * least * Math.min(SCREEN.width / width, SCREEN.height / height)) / 10;
}

/** Whether some of its writing is outside it, or could be reached only by scrolling. */
export function isCutOff(element: Element): boolean {
  const range = document.createRange();
  for (const { text, size, within } of writingIn(element, scaleOf(element), [element])) {
    range.selectNodeContents(text);
    const { left, right, top, bottom, width } = range.getBoundingClientRect();
    const leaves = (box: DOMRect) =>
      Math.max(box.left - left, right - box.right, box.top - top, bottom - box.bottom) > size / 3;
    if (width > 0 && within.some((box) => leaves(box.getBoundingClientRect()))) return true;
  }
  return false;
}
