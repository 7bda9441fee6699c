// The two tabs that compare every pair of occurrences.

import { svg } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { clamp } from "../../project/fields.ts";
import { rangeInput, segmented } from "../../ui/controls.ts";
import { real } from "../../ui/format.ts";
import { heatStyle } from "../../ui/heat.ts";
import { html } from "../../ui/html.ts";
import { type Box, path, plot } from "../../ui/plot.ts";
import { tableHead } from "../../ui/table.ts";
import type { Content, Context, Control, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { framed } from "../shared/charts.ts";
import { STATE } from "./manifest.ts";
import { type OneReader, usualFor } from "./one-reader.ts";
import {
  type Cosines,
  type Desk,
  markedUse,
  releasedStudy,
  type Shown,
  STANDARDISING,
  spelt,
  useCosines,
  useStudy,
} from "./studies.ts";

export function useLayer(context: Context, shown: Shown | undefined): [number, Control] {
  const last = (shown?.layers.length ?? 7) - 1;
  const [state, update] = context.state(STATE);
  const layer = clamp(state.layer ?? last, 0, last);
  const sliding = { max: last, format: (at: number) => (at === 0 && last > 0 ? "static" : `${at}`) };
  return [layer, { name: "position", content: rangeInput("Layer", layer, sliding, (layer) => update({ layer })) }];
}

/** `floor` is where colour starts, since one word's cosines are all high. */
function matrix(
  labels: Content[],
  cosines: number[][],
  floor: number,
  exact: (row: number, column: number) => string,
): Content {
  const cell = (row: number) => (cosine: number, column: number) => {
    const reason = `The cosine of the word’s vectors in sentences ${row + 1} and ${column + 1}, ${exact(row, column)}.`;
    const shade = styleMap(heatStyle(cosine - floor, { largest: 1 - floor }));
    return html`<td data-value=${cosine} style=${shade}>${why(real(cosine), reason)}</td>`;
  };
  const line = (label: Content, row: number) =>
    html`<tr><th scope="row"><b>${row + 1}</b> ${label}</th>${cosines[row]?.map(cell(row))}</tr>`;
  return html`<div class="scrolls"><table class="numbers pairs">${tableHead("", ...labels.map((_, at) => `${at + 1}`))}
    <tbody>${labels.map(line)}</tbody></table></div>`;
}

function layerMatrix(shown: Shown, labels: Content[], cosines: Cosines, layer: number): Content {
  const all = cosines.layers(shown);
  const where = layer ? `after layer ${layer}` : "before any layer";
  const exact = (row: number, column: number) => `${where}: ${cosines.both(shown, layer, row, column)}`;
  const baseline = cosines.baseline(shown)?.[layer];
  const kind = why(cosines.isStandardised ? "Standardised" : "Raw", STANDARDISING);
  const unrelated = why(real(baseline), "The mean cosine of these uses with the other words of their sentences.");
  return [
    matrix(labels, all[layer] ?? [], Math.min(0.99, ...all.flat(2)), exact),
    baseline !== undefined && html`<p class="legend"><span>${kind} cosines. Other words get ${unrelated}.</span></p>`,
  ];
}

export function similarity({ context }: Desk, shown: Shown | undefined, reader: OneReader): Screen {
  const [layer, control] = useLayer(context, shown);
  const cosines = useCosines(context, usualFor(reader), [shown]);
  const layers = shown ? cosines.layers(shown).map(([first = []]) => first) : [];
  const labels = shown?.occurrences.map((each) => markedUse(shown, each)) ?? [];
  const rows = () => [
    ["layer", ...(layers[0] ?? []).map((_, at) => `sentence ${at + 1}`)],
    ...layers.map((cosines, at) => [at, ...cosines]),
  ];
  const draw = (box: Box) => {
    const { x, y, frame } = framed(
      { ...box, width: box.width - box.em },
      {
        across: "layer (0 is the static vector)",
        up: "cosine",
        x: [0, layers.length - 1],
        y: [Math.min(0.9, ...layers.flat()) - 0.02, 1],
      },
    );
    let below = Number.NEGATIVE_INFINITY;
    const ends = [...(layers.at(-1) ?? []).entries()].slice(1).sort((a, b) => b[1] - a[1]);
    const curves = ends.map(([at, end]) => {
      below = Math.max(y(end), below + box.em);
      const curve = path(layers.map((cosines, layer) => [x(layer), y(cosines[at] ?? 0)]));
      return svg`<path class="curve" d=${curve} /><text x=${x.range[1] + 0.4 * box.em} y=${below}
        dy="0.35em">${at + 1}</text>`;
    });
    return [frame, svg`<line class="axis" x1=${x(layer)} x2=${x(layer)} y1=${y.range[0]} y2=${y.range[1]} />`, curves];
  };
  return {
    question: "Which occurrences mean the same?",
    sentence: "They all begin as the same vector. Layer by layer, those with different meanings drift apart.",
    controls: [control],
    more: [cosines.control],
    main: shown && layerMatrix(shown, labels, cosines, layer),
    explain:
      shown &&
      html`<h3>Each sentence against sentence 1</h3>${plot("Cosines with the first occurrence, by layer", draw, rows)}`,
    tryThis: "Slide back to the static vector, and then forward. At which layer do the meanings part?",
  };
}

export function oneWay(desk: Desk): Screen {
  const { context } = desk;
  const [{ direction }, update] = context.state(STATE);
  const isOneWay = direction === "cut";
  const { value, slot } = useStudy(desk, isOneWay ? "gpt" : "bert");
  const released = isOneWay && slot ? releasedStudy(desk) : undefined;
  const shown = value ?? released;
  const cosines = useCosines(context, usualFor(isOneWay ? "gpt" : "bert"), [shown]);
  const labels = shown?.occurrences.map(({ words, at }) => {
    const text = (from: number, to: number) =>
      words
        .slice(from, to)
        .map(spelt)
        .join(" ")
        .replace(/ ([.,;:!?])/g, "$1");
    const after = isOneWay ? html`<s class="muted">${text(at + 1, -1)}</s>` : text(at + 1, -1);
    return html`<span dir="auto">${text(1, at)} <mark class="target">${text(at, at + 1)}</mark> ${after}</span>`;
  });
  const cut = released?.cut ?? [];
  const asSaved = released && [
    matrix(
      labels ?? [],
      cut,
      Math.min(0.99, ...cut.flat()),
      (a, b) => `each cut after the word: ${real(cut[a]?.[b], 4)}`,
    ),
    html`<p class="legend">As this file saved them: BERT on sentences cut after the word, in place of GPT.</p>`,
  ];
  const directions: [typeof direction, string][] = [
    ["cut", "Left to right: GPT"],
    ["whole", "Both ways: BERT"],
  ];
  const choice = segmented("Reading", directions, direction, (direction) => update({ direction }));
  return {
    question: "What if it cannot read ahead?",
    sentence:
      "BERT and ELMo read both ways. GPT reads left to right, so later words cannot change an earlier word’s vector.",
    controls: [{ name: "picture", content: choice }],
    more: [cosines.control],
    main: value ? layerMatrix(value, labels ?? [], cosines, value.layers.length - 1) : [asSaved, slot],
    tryThis: "Move a sentence’s clue in front of the word. Can GPT now tell it from the others?",
  };
}
