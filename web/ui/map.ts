import { nothing, svg } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Picture, Point } from "../generated/engine/engine.js";
import { onActivate } from "./element.ts";
import { percent, real } from "./format.ts";
import { html } from "./html.ts";
import { placeLabels, textWidth } from "./labels.ts";
import { type Box, plot } from "./plot.ts";
import { scaleLinear } from "./scale.ts";
import type { Content } from "./view.ts";
import { why } from "./why.ts";

/** Below this share of the variance, distances on the map mislead. */
const ROUGH = 0.5;

/** Labelled points that glide when they move. Making room for `alsoFit` keeps the scale still while they do. */
export function wordMap(
  { points, varianceShown }: Picture,
  chosen: string,
  onSelect: (point: Point) => void,
  alsoFit: Point["at"][] = [],
): Content {
  const draw = (box: Box) => {
    const { x, y } = scales([...points.map(({ at }) => at), ...alsoFit], box, varianceShown === undefined);
    const size = 0.93 * box.em;
    const anchors = points.map(({ at, label }) => ({ x: x(at[0]), y: y(at[1]), width: textWidth(label, size) }));
    const placements = placeLabels(anchors, { ...box, em: size });
    const mark = (point: Point, index: number) => {
      const place = placements[index];
      const role = point.axis === "columns" ? "context" : point.label === chosen ? "target" : "";
      const radius = (role === "target" ? 0.36 : 0.24) * box.em;
      const select = () => onSelect(point);
      return svg`<g class="point ${role}" role="button" tabindex=${place ? 0 : -1} aria-label=${point.label}
        style=${styleMap({ translate: `${x(point.at[0])}px ${y(point.at[1])}px` })} @click=${select} @keydown=${onActivate(select)}>
        <title>${point.label}: cosine ${real(point.cosine)} with ${chosen}</title>
        ${place?.far ? svg`<line class="leader" x2=${place.dx - (Math.sign(place.dx) * (anchors[index]?.width ?? 0)) / 2} y2=${place.dy - Math.sign(place.dy) * 0.45 * size} />` : nothing}
        ${role === "context" ? svg`<rect x=${-radius} y=${-radius} width=${2 * radius} height=${2 * radius} />` : svg`<circle r=${radius} />`}
        ${place ? svg`<text x=${place.dx} y=${place.dy} dy="0.35em" text-anchor="middle">${point.label}</text>` : nothing}
      </g>`;
    };
    const origin = svg`<line class="rule" x1="0" x2=${box.width} y1=${y(0)} y2=${y(0)} /><line class="rule" y1="0" y2=${box.height} x1=${x(0)} x2=${x(0)} />`;
    return [
      varianceShown === undefined ? origin : nothing,
      repeat(points, ({ axis, label }) => `${axis} ${label}`, mark),
    ];
  };
  return html`${plot(`Map of the words around ${chosen}`, draw, "map")}<p class="legend">${caption(varianceShown)}</p>`;
}

function caption(varianceShown: number | undefined): Content {
  if (varianceShown === undefined) return "This is the space itself: words in one direction from the centre are alike.";
  const reason =
    "The vectors shown are scaled to length 1 and projected on the two directions in which they vary most (PCA). " +
    "This is those two directions’ share of their variance.";
  const advice = varianceShown < ROUGH ? ", so trust the cosines more than the distances" : "";
  return html`<span>A flat picture keeps ${why(percent(varianceShown), reason)} of the differences between these words${advice}.</span>`;
}

/** The space itself keeps its angles. A projection is stretched to fill the box. */
function scales(points: Point["at"][], { width, height, em }: Box, isSpaceItself: boolean) {
  const extent = (axis: 0 | 1) => {
    const values = [...points.map((at) => at[axis]), ...(isSpaceItself ? [0] : [])];
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, span: Math.max(high - low, 1e-6) };
  };
  const [across, up] = [extent(0), extent(1)];
  const room = [(width - 6 * em) / across.span, (height - 3 * em) / up.span] as const;
  const most = Math.min(...room) * (isSpaceItself ? 1 : 2.5);
  const scale = (middle: number, centre: number, pixels: number) =>
    scaleLinear([middle, middle + 1], [centre, centre + pixels]);
  return {
    x: scale(across.middle, width / 2, Math.min(room[0], most)),
    y: scale(up.middle, height / 2, -Math.min(room[1], most)),
  };
}
