// A slide as SVG, with a caption in place of its controls.
import { asLines } from "../picture/lettering.ts";
import { svgOf, tag } from "../picture/svg.ts";
import { laidOut, shapesOf, type Tracing } from "../picture/trace.ts";

const CAPTION = { size: 19, leading: 1.25, margin: 10 };

/** In the largest type that fits. */
function captionIn(box: DOMRect, caption: string, frame: HTMLElement): string {
  const origin = frame.getBoundingClientRect();
  const { fontFamily, color } = getComputedStyle(frame);
  const room = new DOMRect(box.x, box.y, box.width, origin.height);
  for (let size = CAPTION.size; ; size--) {
    const look = { fontFamily, color, fontSize: `${size}px`, lineHeight: String(CAPTION.leading) };
    const pieces = laidOut(caption, box, look, room, origin);
    const spare = box.bottom - origin.top - (pieces.at(-1)?.baseline ?? 0) - 0.3 * size;
    if (spare < 0 && size > CAPTION.size / 2) continue;
    return tag("g", { class: "caption", transform: `translate(0 ${Math.round(spare / 2)})` }, asLines(pieces));
  }
}

/** `frame` must not be scaled. An untitled picture starts below the title. */
export function toSvg(frame: HTMLElement, caption: string, tracing: Tracing & { isUntitled?: boolean } = {}): string {
  const title = tracing.isUntitled ? frame.querySelector("header h2") : null;
  const origin = frame.getBoundingClientRect();
  const { width, height } = origin;
  const { backgroundColor, paddingLeft } = getComputedStyle(frame);
  // The caption stands where the controls do. Without any, the slide shrinks a little to leave it a strip.
  const view = frame.querySelector("tesguino-widget")?.shadowRoot ?? frame;
  const toolbar = view.querySelector(".toolbar")?.getBoundingClientRect();
  const stripHeight = toolbar || !caption ? 0 : CAPTION.size * CAPTION.leading + 2 * CAPTION.margin;
  const scale = 1 - stripHeight / height;
  const shift = (width * (1 - scale)) / 2;
  const indent = shift + Number.parseFloat(paddingLeft);
  const strip = new DOMRect(origin.x + indent, origin.bottom - stripHeight - 4, width - 2 * indent, stripHeight);
  const without = (element: Element) => element === title;
  const parts = [
    tag("rect", { width, height, fill: backgroundColor }),
    tag("g", { transform: `translate(${shift} 0) scale(${scale})` }, shapesOf(frame, { ...tracing, without })),
    caption && captionIn(toolbar ?? strip, caption, frame),
  ];
  // Tabs stand beside the title, and stay.
  const top =
    title && !frame.querySelector("header nav") ? Math.floor(title.getBoundingClientRect().bottom - origin.top) : 0;
  return svgOf({ width, height: height - top, viewBox: `0 ${top} ${width} ${height - top}` }, parts.join(""));
}
