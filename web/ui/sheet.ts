// A panel that slides up from the bottom of a small screen, clear of whatever was tapped.
import { html } from "./html.ts";
import type { Content } from "./view.ts";

/** Below this width a widget is stacked, and the playground is laid out for a phone. */
export const NARROW = 680;
const GAP = 12;

export function closeButton(close: () => void): Content {
  return html`<button class="close-sheet" aria-label="Close" @click=${close}>×</button>`;
}

/**
 * Scrolls the page until `bottom()`, the lower edge of what was tapped, is above a sheet of this height. Where that
 * cannot be done, the sheet comes from the top instead.
 */
export function keepClear(sheet: HTMLElement, height: number, bottom: () => number): void {
  const covered = () => bottom() + GAP - (innerHeight - height);
  const start = scrollY;
  if (covered() > 0) scrollBy({ top: covered(), behavior: "instant" });
  const isInTheWay = covered() > 1;
  if (isInTheWay) scrollTo({ top: start, behavior: "instant" });
  sheet.toggleAttribute("data-from-top", isInTheWay);
}
