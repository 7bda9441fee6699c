// The two tabs that list the sentences: with their vectors, and with each word's influence.

import { styleMap } from "lit/directives/style-map.js";
import type { Studied, Study } from "../../engine/encoder/encoder.ts";
import { real } from "../../ui/format.ts";
import { heatColour, heatLegend, heatStyle } from "../../ui/heat.ts";
import { html } from "../../ui/html.ts";
import { listing } from "../../ui/listing.ts";
import { tableRow } from "../../ui/table.ts";
import { tableForm } from "../../ui/table-form.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { contextWord, target } from "../../ui/words.ts";
import { marked } from "../shared/marked.ts";
import { PICKED_NUMBER } from "../shared/picked.ts";

export interface Shown extends Study {
  word: string;
  remove?(sentence: string): void;
}

const STRIP_CELLS = 96;

export const spelt = (spans: string[] = []) => spans.map((span) => span.replace(/^##/, "")).join("");

/** An occurrence's sentence, with only that occurrence marked. */
export function markedUse({ occurrences, word }: Shown, { sentence, at }: Studied): Content {
  const earlier = occurrences.filter((other) => other.sentence === sentence && other.at < at);
  return marked(sentence, word, new Set(earlier.map((other) => other.at)).size);
}

function numbered({ sentence }: Studied, at: number, shown: Shown, words: Content): Content {
  const remove =
    shown.remove &&
    html`<button class="muted remove" aria-label="Remove sentence ${at + 1}"
    @click=${() => shown.remove?.(sentence)}>×</button>`;
  return html`<p class="spans" dir="auto"><b>${at + 1}</b>${words}${remove}</p>`;
}

function strip(vector: number[] = []): Content {
  const cells = vector.slice(0, STRIP_CELLS);
  const heat = { largest: Math.max(...cells.map(Math.abs)) };
  const beginning = cells
    .slice(0, 3)
    .map((value) => real(value))
    .join(", ");
  const cell = (value: number, at: number) =>
    html`<i title="dimension ${at + 1}: ${real(value, 3)}"
      style=${styleMap({ background: heatColour(value, heat) })}></i>`;
  return html`<div class="strip" role="img" aria-label="A vector that begins ${beginning}">${cells.map(cell)}</div>`;
}

export function vectors(_: Context, shown: Shown | undefined): Screen {
  const [first] = shown?.occurrences ?? [];
  const row = (each: Studied, at: number) => {
    const spans = each.words
      .slice(1, -1)
      .flatMap((word, place) =>
        word.map((span) =>
          place + 1 === each.at ? html`<mark class="target">${span}</mark>` : html`<span>${span}</span>`,
        ),
      );
    return shown && html`<li>${numbered(each, at, shown, spans)}${strip(each.layers.at(-1))}</li>`;
  };
  const occurrences = shown?.occurrences ?? [];
  const numbers = () => [
    ["dimension", "static", ...occurrences.map((_, at) => `sentence ${at + 1}`)],
    ...(first?.layers[0] ?? []).map((value, at) => [
      at + 1,
      value,
      ...occurrences.map(({ layers }) => layers.at(-1)?.[at]),
    ]),
  ];
  const last = shown?.layers.at(-1)?.[0];
  const reason = "The cosine of the two occurrences’ vectors after the last layer, over all their dimensions.";
  const stored =
    shown &&
    (first?.layers.length ?? 0) > 1 &&
    html`<li><p><strong>Static:</strong> the one stored vector of
      ${target(shown.word)}</p>${strip(first?.layers[0])}</li>`;
  const cosineRow = (at: number) =>
    tableRow(`${at + 1}`, real(shown?.layers[0]?.[0]?.[at]), why(real(last?.[at]), reason));
  return {
    question: "Can a word’s vector depend on its sentence?",
    sentence: "A transformer starts from one stored vector for each word piece, and mixes in the rest of the sentence.",
    main:
      shown &&
      html`<div class="figure">${tableForm("The vectors’ numbers", numbers)}<ol class="sentences scrolls"
        tabindex="0">${stored}${shown.occurrences.map(row)}</ol></div>`,
    explain:
      shown &&
      html`<h3>Cosine with ${target(shown.word)} in sentence 1</h3>
        <table class="numbers"><thead><tr><th>sentence</th><th>static</th><th>in context</th></tr></thead>
        <tbody>${shown.occurrences.map((_, at) => at > 0 && cosineRow(at))}</tbody></table>
        <p class="muted">Each strip is the first ${STRIP_CELLS} of ${first?.cut.length} numbers.
        A word that the model has not stored is split into pieces, marked ##.</p>`,
    tryThis: "Add a sentence with a third meaning. Which of the others is it closest to?",
  };
}

export function influence(context: Context, shown: Shown | undefined): Screen {
  const [picked = 1, pick] = context.field(PICKED_NUMBER);
  const shifts = ({ without }: Studied) => without.map((cosine) => (cosine === null ? 0 : 1 - cosine));
  const heat = { largest: Math.max(0.01, ...(shown?.occurrences.flatMap(shifts) ?? [])) };
  const number = Math.min(picked, (shown?.occurrences.length ?? 0) - 1);
  const chosen = shown?.occurrences[number];
  const row = (each: Studied, at: number) => {
    const shade = (place: number) => styleMap(heatStyle(shifts(each)[place] ?? 0, heat));
    const word = (spans: string[], place: number) =>
      place === each.at
        ? html`<mark class="target">${spelt(spans)}</mark>`
        : each.without[place] !== null &&
          html`<button title="Without it: cosine ${real(each.without[place])}" style=${shade(place)}
            @click=${() => pick(at)}>${spelt(spans)}</button>`;
    return (
      shown &&
      html`<li class=${at === number ? "selected" : ""}>${numbered(each, at, shown, each.words.map(word))}</li>`
    );
  };
  const ranked = chosen?.without
    .flatMap((cosine, place) => (cosine === null ? [] : [{ cosine, word: spelt(chosen.words[place]) }]))
    .sort((a, b) => a.cosine - b.cosine);
  const table = listing({
    head: ["without", "cosine", "moved"],
    items: ranked ?? [],
    first: 7,
    noun: "word",
    row: ({ word, cosine }) => tableRow(contextWord(word), real(cosine), real(1 - cosine)),
  });
  return {
    question: "Which words decide the meaning?",
    sentence:
      "Each word is removed in turn and the model is run again. " +
      "The further the vector moves, the more that word mattered.",
    main:
      shown &&
      html`<ol class="sentences scrolls large">${shown.occurrences.map(row)}</ol>
        <p class="legend">${heatLegend(heat, real, "moved (1 − cosine)")}</p>`,
    explain:
      shown &&
      html`<h3>${target(shown.word)} in sentence ${number + 1}, against itself</h3>
        ${table}`,
    tryThis: "Write a sentence with two clues to the same meaning. Does either matter much alone?",
  };
}
