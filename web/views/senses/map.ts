import { svg } from "lit";
import type { SenseMap } from "../../generated/engine/engine.js";
import { counted, percent } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { textWidth } from "../../ui/labels.ts";
import { type Box, plot } from "../../ui/plot.ts";
import { pickable } from "../../ui/table-form.ts";
import type { Content } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { fitted, SHAPE_PATHS } from "../shared/charts.ts";

/** Each sense has a shape as well as a colour. */
export const SHAPES = ["●", "■", "▲", "◆", "▼", "✚"];

export function senseMap(
  { uses, typical, varianceShown }: SenseMap,
  sentences: [string, string][],
  picked: number | undefined,
  pick: (sentence: number | undefined) => void,
  note: string,
): Content {
  const draw = (box: Box) => {
    const { width, em } = box;
    const [x, y] = fitted(
      uses.map(({ place }) => place),
      box,
    );
    const size = (uses.length > 200 ? 0.22 : 0.4) * em;
    const marks = uses.map(({ sentence, sense, place }) => {
      const isPicked = sentence === picked;
      const scale = isPicked ? 0.55 * em : size;
      return svg`<path class="use sense-${sense} ${isPicked ? "picked" : ""}" d=${SHAPE_PATHS[sense]}
        transform="translate(${x(place[0])} ${y(place[1])}) scale(${scale})"
        @click=${() => pick(isPicked ? undefined : sentence)} />`;
    });
    const rows: number[] = [];
    const names = typical.map((words, sense) => {
      const own = uses.filter((use) => use.sense === sense);
      const middle = (axis: 0 | 1) => own.reduce((sum, { place }) => sum + place[axis], 0) / own.length;
      const text = `${SHAPES[sense]} ${words
        .slice(0, width > 30 * em ? 3 : 2)
        .map(([word]) => word)
        .join(", ")}`;
      const half = textWidth(text, em) / 2 + 0.4 * em;
      // Names take separate rows, so that they cannot overlap.
      const wanted = Math.round(y(middle(1)) / (1.8 * em));
      const row =
        [0, 1, -1, 2, -2, 3, -3].map((step) => wanted + step).find((row) => row > 0 && !rows.includes(row)) ?? wanted;
      rows.push(row);
      const centre = Math.min(width - half, Math.max(half, x(middle(0))));
      return svg`<g class="name sense-${sense}" transform="translate(${centre} ${row * 1.8 * em})">
        <rect x=${-half} y=${-0.8 * em} width=${2 * half} height=${1.6 * em} rx=${0.4 * em} />
        <text dy="0.35em" text-anchor="middle">${text}</text></g>`;
    });
    return [svg`<g aria-hidden="true">${marks}</g>`, names];
  };
  const rows = () => [
    ["use", "sense", "cosine with it"],
    ...uses.map(({ sentence, sense, cosines }) => [
      pickable(sentences[sentence]?.[0] ?? "", () => pick(sentence)),
      sense + 1,
      cosines[sense],
    ]),
  ];
  const reason =
    "The picture shows the first two principal components of the uses’ vectors. " +
    "The senses were found in the full space.";
  const kept = why(percent(varianceShown), reason);
  return html`${plot("Each use of the word, marked by its sense", draw, rows)}
    <p class="legend"><span>${counted(uses.length, "use")}; the picture keeps ${kept} of their
    differences.${note}</span></p>`;
}
