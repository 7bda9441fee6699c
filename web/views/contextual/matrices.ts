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
import { aroundUse } from "../shared/marked.ts";
import { type Cosines, STANDARDISING, useCosines } from "./cosines.ts";
import { STATE } from "./manifest.ts";
import { type OneReader, usualFor } from "./one-reader.ts";
import { type Desk, markedUse, releasedStudy, type Shown, turnOf, useStudy } from "./studies.ts";

export function useLayer(context: Context, shown: Shown | undefined): [number, Control] {
  const last = (shown?.layers.length ?? 7) - 1;
  const [state, update] = context.state(STATE);
  const layer = clamp(state.layer ?? last, 0, last);
  const sliding = { max: last, format: (at: number) => (at === 0 && last > 0 ? "static" : `${at}`) };
  return [layer, { name: "position", content: rangeInput("Layer", layer, sliding, (layer) => update({ layer })) }];
}

/** `floor` is where colour starts, since one word's cosines are all high. */
function matrix(
  { labels }: Shown,
  sentences: Content[],
  cosines: number[][],
  floor: number,
  where: string,
  working: (row: number, column: number) => Content,
): Content {
  const cell = (row: number) => (cosine: number, column: number) => {
    const reason = [
      `The cosine of the word’s vectors in sentences ${labels[row]} and ${labels[column]}, ${where}. `,
      working(row, column),
    ];
    const shade = styleMap(heatStyle(cosine - floor, { largest: 1 - floor }));
    return html`<td data-value=${cosine} style=${shade}>${why(real(cosine), reason)}</td>`;
  };
  const line = (sentence: Content, row: number) =>
    html`<tr><th scope="row"><b>${labels[row]}</b> ${sentence}</th>${cosines[row]?.map(cell(row))}</tr>`;
  return html`<div class="scrolls"><table class="numbers pairs">${tableHead("", ...labels)}
    <tbody>${sentences.map(line)}</tbody></table></div>`;
}

function layerMatrix(shown: Shown, sentences: Content[], cosines: Cosines, layer: number): Content {
  const all = cosines.layers(shown);
  const where = layer ? `after layer ${layer}` : "before any layer";
  const working = (row: number, column: number) => cosines.working(shown, layer, [row, column]);
  const baseline = cosines.baseline(shown)?.[layer];
  const kind = why(cosines.isStandardised ? "Standardised" : "Raw", STANDARDISING);
  const unrelated = why(real(baseline), "The mean cosine of these uses with the other words of their sentences.");
  return [
    matrix(shown, sentences, all[layer] ?? [], Math.min(0.99, ...all.flat(2)), where, working),
    baseline !== undefined && html`<p class="legend"><span>${kind} cosines. Other words get ${unrelated}.</span></p>`,
  ];
}

export function similarity({ context }: Desk, shown: Shown | undefined, reader: OneReader): Screen {
  const [layer, control] = useLayer(context, shown);
  const cosines = useCosines(context, usualFor(reader), [shown]);
  const layers = shown ? cosines.layers(shown).map(([first = []]) => first) : [];
  const sentences = shown?.occurrences.map((each) => markedUse(shown, each)) ?? [];
  const rows = () => [
    ["layer", ...(shown?.labels ?? []).map((label) => `sentence ${label}`)],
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
        dy="0.35em">${shown?.labels[at]}</text>`;
    });
    return [frame, svg`<line class="axis" x1=${x(layer)} x2=${x(layer)} y1=${y.range[0]} y2=${y.range[1]} />`, curves];
  };
  return {
    question: "Which occurrences mean the same?",
    sentence: "They all begin as the same vector. Layer by layer, those with different meanings drift apart.",
    controls: [control],
    more: [cosines.control],
    main: shown && layerMatrix(shown, sentences, cosines, layer),
    explain:
      shown &&
      html`<h3>Each sentence against sentence ${shown.labels[0]}</h3>${plot("Cosines with the first occurrence, by layer", draw, rows)}`,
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
  const sentences = (shown?.occurrences ?? []).map((use) => {
    const [before, word, rest] = aroundUse(use.sentence, shown?.word ?? "", shown ? turnOf(shown, use) : 0);
    const after = isOneWay ? html`<s class="muted">${rest}</s>` : rest;
    return html`<span dir="auto">${before}<mark class="target">${word}</mark>${after}</span>`;
  });
  const cut = released?.cut ?? [];
  const asSaved = released && [
    matrix(
      released,
      sentences,
      cut,
      Math.min(0.99, ...cut.flat()),
      "each cut after the word",
      (a, b) => `It is ${real(cut[a]?.[b], 4)}.`,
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
    main: value ? layerMatrix(value, sentences, cosines, value.layers.length - 1) : [asSaved, slot],
    tryThis: "Move a sentence’s clue in front of the word. Can GPT now tell it from the others?",
  };
}
