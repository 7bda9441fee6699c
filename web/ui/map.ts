import { nothing, svg } from "lit";
import type { Picture, Point } from "../generated/engine/engine.js";
import { percent, real } from "./format.ts";
import { html } from "./html.ts";
import { type Box, plot } from "./plot.ts";
import { type Dot, labelled } from "./points.ts";
import { scaleLinear } from "./scale.ts";
import { pickable } from "./table-form.ts";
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
    const dots = points.map(
      (point): Dot => ({
        x: x(point.at[0]),
        y: y(point.at[1]),
        name: point.label,
        key: `${point.axis} ${point.label}`,
        title: `${point.label}: cosine ${real(point.cosine)} with ${chosen}`,
        role: point.axis === "columns" ? "context" : point.label === chosen ? "target" : undefined,
        select: () => onSelect(point),
      }),
    );
    const origin = svg`<line class="gridline" x1="0" x2=${box.width} y1=${y(0)} y2=${y(0)} />
      <line class="gridline" y1="0" y2=${box.height} x1=${x(0)} x2=${x(0)} />`;
    return [varianceShown === undefined ? origin : nothing, labelled(dots, box)];
  };
  const rows = () => [
    ["word", "across", "up", `cosine with ${chosen}`],
    ...points.map((point) => [pickable(point.label, () => onSelect(point)), ...point.at, real(point.cosine)]),
  ];
  const picture = plot(`Map of the words around ${chosen}`, draw, rows, "map");
  return html`${picture}<p class="legend">${caption(varianceShown)}</p>`;
}

function caption(varianceShown: number | undefined): Content {
  if (varianceShown === undefined) return "This is the space itself: words in one direction from the centre are alike.";
  const reason =
    "The vectors shown are scaled to length 1 and projected on the two directions in which they vary most (PCA). " +
    "This is those two directions’ share of their variance.";
  const advice = varianceShown < ROUGH ? ", so trust the cosines more than the distances" : "";
  const share = why(percent(varianceShown), reason);
  return html`<span>A flat picture keeps ${share} of the differences between these words${advice}.</span>`;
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
