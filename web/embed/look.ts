// A widget's theme and arrangement, which follow its surroundings unless it is told otherwise.
import { NARROW } from "../ui/sheet.ts";

/** Light text around the widget means a dark host. */
function hostIsDark(widget: HTMLElement): boolean {
  const colour = getComputedStyle(widget).color;
  const [red = 0, green = 0, blue = 0] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
  if (colour.startsWith("ok")) return red > 0.6;
  return (0.3 * red + 0.6 * green + 0.1 * blue) / (colour.startsWith("rgb") ? 255 : 1) > 0.55;
}

export function isStacked(widget: HTMLElement, isOnSlide: boolean): boolean {
  return !isOnSlide && widget.clientWidth > 0 && widget.clientWidth < NARROW;
}

/** The value of the `look` attribute, which the styles select on. */
export function lookOf(widget: HTMLElement, isOnSlide: boolean): string {
  const theme = widget.getAttribute("theme");
  const isDark = theme === "dark" || (theme !== "light" && hostIsDark(widget));
  return `${isDark ? "dark" : "light"}${isStacked(widget, isOnSlide) ? " stacked" : ""}`;
}

/** Calls back when the colour of the text around the widget has changed. widget.css has the other half. */
export function onHostColour(widget: HTMLElement, changed: () => void): void {
  widget.addEventListener("transitionend", (event) => {
    if (event.pseudoElement === "::before" && event.composedPath()[0] === widget) changed();
  });
}
