import { styleMap } from "lit/directives/style-map.js";
import type { Cells } from "../../generated/engine/engine.js";
import { amount, real, short } from "../../ui/format.ts";
import { heatStyle } from "../../ui/heat.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { target } from "../../ui/words.ts";

import { explainComparison } from "../shared/comparison.ts";
import { useSelection } from "../shared/neighbours.ts";
import { explainedSum, useListedNumbers } from "../shared/own-numbers.ts";
import { RAW_COUNTS, wordPicker } from "../shared/settings.ts";

const WORDS = 3;
const DIMENSIONS = 5;

export function oneHot(context: Context): Screen {
  const shape = context.use("arrange", { focus: context.word });
  const rows = shape?.leadingRows.slice(0, WORDS);
  const columns = shape?.leadingColumns.length ? shape.leadingColumns.slice(0, DIMENSIONS) : [0, 1, 2, 3, 4];
  const cells = context.use("grid", rows && { rows, columns, quantity: "count" });
  const settings = { ...RAW_COUNTS, measure: "cosine" as const };
  const cosines = context.use("pairwise", cells && { words: cells.words, axis: "rows" }, { settings })?.scores;
  const [[selected], select] = useSelection(context, "vector");
  const [numbers] = useListedNumbers(context);
  const wholeRows = cells?.words.map((word, row) => {
    const found = context.use("compare", { words: [word, word], terms: 0, numbers }, { settings, slot: `row ${row}` });
    const label = `All the numbers of ${word}`;
    return found && explainedSum(context, { ...found.own[0], isSparse: true }, found.sizes[0].sum, "…", label);
  });
  const other = cells?.words[1];
  return {
    question: "Why not just number the words?",
    sentence: "An index tells words apart, but cannot say that two of them are alike. A vector can.",
    controls: [wordPicker(context)],
    main:
      rows &&
      cells &&
      cosines &&
      html`<div class="idea">${asIndex(cells.words, rows)}${asVector(cells, cosines, select, wholeRows)}</div>`,
    explain:
      selected !== undefined
        ? explainComparison(context, [context.word, selected], { settings, axis: "rows" }).content
        : html`<h3>As an index</h3>
            <p>Each word is ${amount(context.summary.vocabulary - 1)} zeros and a single 1: a “one-hot” vector.
            No two words have their 1 in the same place, so every cosine is 0.</p>
            <h3>As a vector</h3>
            <p>Each word is its counts of nearby words. Words that keep the same company get similar numbers.</p>`,
    tryThis: other && `Select the cosine of “${other}” in each table. Which products are not zero?`,
  };
}

function table(
  title: string,
  heads: string[],
  words: string[],
  value: (row: number, column: number) => number,
  largest: number,
  cosine: (row: number) => Content,
  rest: (row: number) => Content,
): Content {
  const cell = (number: number) => html`<td style=${styleMap(heatStyle(number, { largest }))}>${short(number)}</td>`;
  const line = (word: string, row: number) => {
    const cells = heads.map((_, column) => cell(value(row, column)));
    return html`<tr><td>${row ? word : target(word)}</td>${cells}
      <td>${rest(row)}</td><td>${row ? cosine(row) : ""}</td></tr>`;
  };
  const heading = (name: string) => html`<th class="turns"><span>${name}</span></th>`;
  return html`<div class="company"><h3>${title}</h3><table class="numbers vectors">
    <thead><tr><td></td>${heads.map(heading)}<td></td>${heading("cosine")}</tr></thead>
    <tbody>${words.map(line)}</tbody>
  </table></div>`;
}

function asIndex(words: string[], ids: number[]): Content {
  const places = ids.toSorted((a, b) => a - b);
  const number = (id = 0) => `no. ${amount(id + 1)}`;
  const cosine = (row: number) =>
    why(
      real(0),
      `“${words[0]}” has its 1 at ${number(ids[0])} and “${words[row]}” at ${number(ids[row])}, ` +
        `so every product has a 0 in it.`,
    );
  return table(
    "Words as indices",
    places.map(number),
    words,
    (row, column) => Number(ids[row] === places[column]),
    3,
    cosine,
    (row) => why("…", "Every other number is 0.", `The other numbers of ${words[row]}`),
  );
}

function asVector(
  { words, contexts, values }: Cells,
  cosines: (number | undefined)[],
  select: (word?: string) => void,
  wholeRows: Content[] = [],
): Content {
  const cosine = (row: number) =>
    html`<button class="why" @click=${() => select(words[row])}><strong>${real(cosines[row])}</strong></button>`;
  return table(
    "Words as vectors",
    contexts,
    words,
    (row, column) => values[row * contexts.length + column] ?? 0,
    1.5 * Math.max(...values),
    cosine,
    (row) => wholeRows[row],
  );
}
