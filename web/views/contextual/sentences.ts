// The two tabs that list the sentences: with their vectors, and with each word's influence.

import { styleMap } from "lit/directives/style-map.js";
import type { Studied } from "../../engine/encoder/encoder.ts";
import { real } from "../../ui/format.ts";
import { heatLegend, heatStyle } from "../../ui/heat.ts";
import { html } from "../../ui/html.ts";
import { listing } from "../../ui/listing.ts";
import { tableRow } from "../../ui/table.ts";
import { tableForm } from "../../ui/table-form.ts";
import type { Content, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { contextWord, target } from "../../ui/words.ts";
import { PICKED_NUMBER } from "../shared/picked.ts";
import { useCosines } from "./cosines.ts";
import type { Examples } from "./examples.ts";
import { useLayer } from "./matrices.ts";
import { type OneReader, usualFor } from "./one-reader.ts";
import { READERS } from "./readers.ts";
import { strip } from "./strip.ts";
import { type Desk, type Shown, spelt } from "./studies.ts";

const STRIP_CELLS = 96;

function numbered({ sentence }: Studied, label: string | undefined, { remove }: Examples, words: Content): Content {
  const button = html`<button class="muted remove" aria-label="Remove sentence ${label}"
    @click=${() => remove?.(sentence)}>×</button>`;
  return html`<p class="spans" dir="auto"><b>${label}</b>${words}${remove && button}</p>`;
}

export function vectors({ context, examples }: Desk, shown: Shown | undefined, reader: OneReader): Screen {
  const [layer, control] = useLayer(context, shown);
  const cosines = useCosines(context, usualFor(reader), [shown]);
  const drawn = (vector: number[] = []) => strip(vector.slice(0, STRIP_CELLS));
  const [first] = shown?.occurrences ?? [];
  const row = (each: Studied, at: number) => {
    const spans = each.words
      .slice(1, -1)
      .flatMap((word, place) =>
        word.map((span) =>
          place + 1 === each.at ? html`<mark class="target">${span}</mark>` : html`<span>${span}</span>`,
        ),
      );
    return html`<li>${numbered(each, shown?.labels[at], examples, spans)}${drawn(each.layers[layer])}</li>`;
  };
  const occurrences = shown?.occurrences ?? [];
  const size = first?.layers[0]?.length ?? 0;
  const numbers = () => [
    ["dimension", "static", ...occurrences.map((_, at) => `sentence ${shown?.labels[at]}`)],
    ...(first?.layers[0] ?? []).map((value, at) => [
      at + 1,
      value,
      ...occurrences.map(({ layers }) => layers[layer]?.[at]),
    ]),
  ];
  const withFirst = (layer: number, at: number) =>
    shown &&
    why(real(cosines.layers(shown)[layer]?.[0]?.[at]), [
      "The cosine of the two occurrences’ vectors. ",
      cosines.working(shown, layer, [0, at]),
    ]);
  const stored =
    shown &&
    (first?.layers.length ?? 0) > 1 &&
    html`<li><p><strong>Static:</strong> the one stored vector of
      ${target(shown.word)}</p>${drawn(first?.layers[0])}</li>`;
  const cosineRow = (at: number) => tableRow(shown?.labels[at], withFirst(0, at), withFirst(layer, at));
  return {
    question: "Can a word’s vector depend on its sentence?",
    sentence: `${READERS[reader].label} starts from a stored vector, and mixes in more of the sentence at each layer.`,
    controls: [control],
    more: [cosines.control],
    main:
      shown &&
      html`<div class="figure">${tableForm("The vectors’ numbers", numbers)}<ol class="sentences scrolls"
        tabindex="0">${stored}${shown.occurrences.map(row)}</ol></div>`,
    explain:
      shown &&
      html`<h3>${cosines.isStandardised ? "Standardised cosine" : "Cosine"}
        with ${target(shown.word)} in sentence ${shown.labels[0]}</h3>
        <table class="numbers"><thead><tr><th>sentence</th><th>static</th><th>in context</th></tr></thead>
        <tbody>${shown.occurrences.map((_, at) => at > 0 && cosineRow(at))}</tbody></table>
        <p class="muted">Each strip is ${size > STRIP_CELLS && `the first ${STRIP_CELLS} of`} ${size} numbers.
        ${reader !== "elmo" && "A word that the model has not stored is split into pieces, marked ##."}</p>`,
    tryThis: "Add a sentence with a third meaning. Which of the others is it closest to?",
  };
}

export function influence({ context, examples }: Desk, shown: Shown | undefined): Screen {
  const [picked = 1, pick] = context.field(PICKED_NUMBER);
  const shifts = ({ without }: Studied) => without.map((cosine) => (cosine === null ? 0 : 1 - cosine));
  const heat = { largest: Math.max(0.001, ...(shown?.occurrences.flatMap(shifts) ?? [])) };
  // GPT's raw cosines differ only in their third place.
  const fine = (value: number | null | undefined) => real(value, heat.largest < 0.05 ? 4 : 2);
  const number = Math.min(picked, (shown?.occurrences.length ?? 0) - 1);
  const chosen = shown?.occurrences[number];
  const row = (each: Studied, at: number) => {
    const shade = (place: number) => styleMap(heatStyle(shifts(each)[place] ?? 0, heat));
    const word = (spans: string[], place: number) =>
      place === each.at
        ? html`<mark class="target">${spelt(spans)}</mark>`
        : each.without[place] === null
          ? place > 0 && place < each.words.length - 1 && html`<s class="muted" title="Not read">${spelt(spans)}</s>`
          : html`<button title="Without it: cosine ${fine(each.without[place])}" style=${shade(place)}
            @click=${() => pick(at)}>${spelt(spans)}</button>`;
    const line = numbered(each, shown?.labels[at], examples, each.words.map(word));
    return html`<li class=${at === number ? "selected" : ""}>${line}</li>`;
  };
  const ranked = chosen?.without
    .flatMap((cosine, place) => (cosine === null ? [] : [{ cosine, word: spelt(chosen.words[place]) }]))
    .sort((a, b) => a.cosine - b.cosine);
  const table = listing({
    head: ["without", "cosine", "moved"],
    items: ranked ?? [],
    first: 7,
    noun: "word",
    row: ({ word, cosine }) => tableRow(contextWord(word), fine(cosine), fine(1 - cosine)),
  });
  return {
    question: "Which words decide the meaning?",
    sentence:
      "Each word is removed in turn and the model is run again. " +
      "The further the vector moves, the more that word mattered.",
    main:
      shown &&
      html`<ol class="sentences scrolls large">${shown.occurrences.map(row)}</ol>
        <p class="legend">${heatLegend(heat, fine, "moved (1 − cosine)")}</p>`,
    explain:
      shown &&
      html`<h3>${target(shown.word)} in sentence ${shown.labels[number]}, against itself</h3>
        ${table}`,
    tryThis: "Write a sentence with two clues to the same meaning. Does either matter much alone?",
  };
}
