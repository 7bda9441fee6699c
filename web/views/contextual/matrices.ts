// The two tabs that compare every pair of occurrences.

import { svg } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { clamp } from "../../project/fields.ts";
import { rangeInput, segmented } from "../../ui/controls.ts";
import { real } from "../../ui/format.ts";
import { heatStyle } from "../../ui/heat.ts";
import { html } from "../../ui/html.ts";
import { type Box, path, plot } from "../../ui/plot.ts";
import { tableHead, tableRow } from "../../ui/table.ts";
import type { Content, Context, Control, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { target } from "../../ui/words.ts";
import { framed } from "../shared/charts.ts";
import { STATE } from "./manifest.ts";
import { markedUse, type Shown, spelt } from "./sentences.ts";

export function useLayer(context: Context, shown: Shown | undefined): [number, Control] {
  const last = (shown?.layers.length ?? 7) - 1;
  const [state, update] = context.state(STATE);
  const layer = clamp(state.layer ?? last, 0, last);
  const sliding = { max: last, format: (at: number) => (at === 0 && last > 0 ? "static" : `${at}`) };
  return [layer, { name: "position", content: rangeInput("Layer", layer, sliding, (layer) => update({ layer })) }];
}

function matrix(shown: Shown, labels: Content[], cosines: number[][] = [], where: string): Content {
  // One word's cosines are all high, so colour starts at the lowest that any layer has.
  const floor = Math.min(0.99, ...shown.layers.flat(2), ...shown.cut.flat());
  const cell = (row: number) => (cosine: number, column: number) => {
    const reason =
      `The cosine of the word’s vectors in sentences ${row + 1} and ${column + 1}, ${where}: ` + `${real(cosine, 4)}.`;
    const shade = styleMap(heatStyle(cosine - floor, { largest: 1 - floor }));
    return html`<td data-value=${cosine} style=${shade}>${why(real(cosine), reason)}</td>`;
  };
  const line = (label: Content, row: number) =>
    html`<tr><th scope="row"><b>${row + 1}</b> ${label}</th>${cosines[row]?.map(cell(row))}</tr>`;
  return html`<div class="scrolls"><table class="numbers pairs">${tableHead("", ...labels.map((_, at) => `${at + 1}`))}
    <tbody>${labels.map(line)}</tbody></table></div>`;
}

export function similarity(context: Context, shown: Shown | undefined): Screen {
  const [layer, control] = useLayer(context, shown);
  const layers = shown?.layers.map(([first = []]) => first) ?? [];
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
    main:
      shown &&
      matrix(
        shown,
        shown.occurrences.map((each) => markedUse(shown, each)),
        shown.layers[layer],
        layer ? `after layer ${layer}` : "before any layer",
      ),
    explain:
      shown &&
      html`<h3>Each sentence against sentence 1</h3>${plot("Cosines with the first occurrence, by layer", draw, rows)}`,
    tryThis: "Slide back to the static vector, and then forward. At which layer do the meanings part?",
  };
}

export function cut(context: Context, shown: Shown | undefined): Screen {
  const [{ reading }, update] = context.state(STATE);
  const isCut = reading === "cut";
  const readers: [typeof reading, string][] = [
    ["cut", "Left to right"],
    ["whole", "Both ways"],
  ];
  const labels = shown?.occurrences.map(({ words, at }) => {
    const text = (from: number, to: number) =>
      words
        .slice(from, to)
        .map(spelt)
        .join(" ")
        .replace(/ ([.,;:!?])/g, "$1");
    const after = isCut ? html`<s class="muted">${text(at + 1, -1)}</s>` : text(at + 1, -1);
    return html`<span dir="auto">${text(1, at)} <mark class="target">${text(at, at + 1)}</mark> ${after}</span>`;
  });
  const whole = shown?.layers.at(-1) ?? [];
  const pairs = shown?.cut.flatMap((row, a) =>
    row.slice(0, a).map((cosine, b) => ({ a: b + 1, b: a + 1, cut: cosine, whole: whole[a]?.[b] ?? 0 })),
  );
  const most = pairs?.sort((one, other) => other.cut - other.whole - (one.cut - one.whole))[0];
  const comparison =
    shown &&
    most &&
    html`<h3>Sentences ${most.a} and ${most.b}</h3><table class="numbers"><tbody>
      ${tableRow("read both ways", real(most.whole))}${tableRow(html`cut after ${target(shown.word)}`, real(most.cut))}
    </tbody></table>`;
  return {
    question: "What if it cannot read ahead?",
    sentence:
      "BERT and ELMo read both ways. GPT reads left to right, so later words cannot change an earlier word’s vector.",
    controls: [
      {
        name: "picture",
        content: segmented("Reading", readers, reading, (reading) => update({ reading })),
      },
    ],
    main:
      shown &&
      labels &&
      matrix(shown, labels, isCut ? shown?.cut : whole, isCut ? "each cut after the word" : "each read whole"),
    explain:
      shown &&
      html`${comparison}<p class="muted">This is the same encoder, shown only the words that a left-to-right model
        would have seen. It is not GPT itself.</p>`,
    tryThis: "Move a sentence’s clue in front of the word. Does cutting still hurt?",
  };
}
