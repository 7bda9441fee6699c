import { nothing, svg } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Point } from "./arrow.ts";
import { onActivate } from "./element.ts";
import { leaderTo, type Placement, placeLabels, specks, textWidth } from "./labels.ts";
import { type Box, smallPrint } from "./plot.ts";

export interface Dot {
  x: number;
  y: number;
  name: string;
  /** A dot that keeps its key glides to its next place. */
  key?: string;
  /** Shown on hover, instead of the name. */
  title?: string;
  /** A context is drawn as a square. */
  role?: "target" | "context" | "second";
  select?(): void;
}

/** The line from a point, at the origin, to a label that stands far from it. */
export function leader(place: Placement | undefined, width: number, size: number): unknown {
  if (!place?.far) return nothing;
  const [x, y] = leaderTo(place, width, size);
  return svg`<line class="leader" x2=${x} y2=${y} />`;
}

/**
 * Points with labels that do not overlap. The dots are in pixels, and earlier ones choose their places first.
 * Labels keep off `lines` if they can.
 */
export function labelled(dots: Dot[], box: Box, lines: [Point, Point][] = []): unknown {
  const size = smallPrint(box, 0.93);
  const anchors = dots.map(({ x, y, name }) => ({ x, y, width: textWidth(name, size) }));
  const places = placeLabels(anchors, { ...box, em: size }, { lines: lines.flatMap((ends) => specks(...ends, size)) });
  const mark = ({ x, y, name, title = name, role, select }: Dot, at: number) => {
    const place = places[at];
    const radius = (role === "target" ? 0.36 : 0.25) * box.em;
    const shape =
      role === "context"
        ? svg`<rect x=${-radius} y=${-radius} width=${2 * radius} height=${2 * radius} />`
        : svg`<circle r=${radius} />`;
    return svg`<g><title>${title}</title><g class="point ${role ?? ""}" role=${select ? "button" : "img"}
      tabindex=${select && place ? 0 : nothing} aria-label=${name} ?data-unlabelled=${!place && name !== ""}
      style=${styleMap({ translate: `${x}px ${y}px` })} @click=${select} @keydown=${select && onActivate(select)}>
      ${leader(place, anchors[at]?.width ?? 0, size)}
      ${shape}
      ${place ? svg`<text x=${place.dx} y=${place.dy} dy="0.35em" text-anchor="middle">${name}</text>` : nothing}
    </g></g>`;
  };
  return repeat(dots, ({ key }, at) => key ?? at, mark);
}
