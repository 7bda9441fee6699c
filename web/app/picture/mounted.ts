import { offstage } from "../slide/offstage.ts";

/** Lays an SVG out unseen and beyond the reach of the page's styles, so that its text can be measured. */
export function withSvg<T>(svg: string, use: (root: SVGSVGElement) => Promise<T> | T): Promise<T> {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement as unknown as SVGSVGElement;
  const holder = document.createElement("div");
  // At its own size, a unit is a pixel.
  const { width, height } = root.viewBox.baseVal;
  root.style.cssText = `width: ${width}px; height: ${height}px`;
  holder.attachShadow({ mode: "open" }).append(root);
  return offstage(holder, () => use(root));
}
