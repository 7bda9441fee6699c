// How two vectors get their score, by each of the six measures.

import type { Axis, Comparison, Term } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";
import { splitList } from "../../project/text-form.ts";
import { optionLabel } from "../../ui/controls.ts";
import { amount, counted, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { tableHead, tableRow } from "../../ui/table.ts";
import type { Content, Context } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { contextWord, passageList, target } from "../../ui/words.ts";

const { bracketed, equation, length, name, num, over, result, sub, sup, symbol } = math;
const [v, w] = [symbol("v", "target"), symbol("w")];
const [vi, wi] = [sub(v, symbol("i")), sub(w, symbol("i"))];
const LISTED_TERMS = 5;

interface MeasureWording {
  /** The heading of the column of terms. */
  term: string;
  working(comparison: Comparison, score: math.Term): Content;
  meaning(comparison: Comparison): string;
}

const n = (value: number) => num(amount(value));

const MEASURES: Record<Settings["measure"], MeasureWording> = {
  cosine: {
    term: "product",
    working: ({ total, sizes: [a, b] }, score) =>
      equation(
        name("cos"),
        over([v, "·", w], [length(v), math.space, length(w)]),
        over(n(total), [num(amount(a.length), "target"), "×", n(b.length)]),
        score,
      ),
    meaning: ({ angle }) =>
      angle === undefined
        ? "A vector of zeros points nowhere, so it has no cosine."
        : `The vectors are ${Math.round(angle)}° apart. Their lengths do not matter.`,
  },
  dot: {
    term: "product",
    working: (_, score) => equation([v, "·", w], ["Σ", math.space, vi, wi], score),
    meaning: () => "Longer vectors score higher, so frequent words are close to everything.",
  },
  euclidean: {
    term: "difference²",
    working: ({ total }, score) =>
      equation(
        name("distance"),
        ["√", bracketed(["Σ", sup(bracketed([vi, "−", wi]), num(2))])],
        ["√", n(total)],
        score,
      ),
    meaning: () => "The straight line between the two tips. Smaller is closer, and length matters.",
  },
  jaccard: {
    term: "smaller",
    working: ({ total, sizes: [a, b] }, score) =>
      equation(
        name("Jaccard"),
        over(["Σ", math.space, math.call("min", vi, wi)], ["Σ", math.space, math.call("max", vi, wi)]),
        over(n(total), n(a.sum + b.sum - total)),
        score,
      ),
    meaning: () => "What the two share, out of what either has.",
  },
  dice: {
    term: "smaller",
    working: ({ total, sizes: [a, b] }, score) =>
      equation(
        name("Dice"),
        over([num(2), math.space, "Σ", math.space, math.call("min", vi, wi)], ["Σ", bracketed([vi, "+", wi])]),
        over([num(2), "×", n(total)], [n(a.sum), "+", n(b.sum)]),
        score,
      ),
    meaning: () => "What the two share, out of their average total.",
  },
  "jensen-shannon": {
    term: "bits",
    working(_, score) {
      const half = (side: math.Term) => [name("½"), math.space, math.call("KL", [side, "‖", symbol("m")])];
      return equation(name("JS"), [half(v), "+", half(w)], score);
    },
    meaning: () =>
      "Each vector is scaled to sum to 1, and m is their average. 0 bits is the same and 1 is nothing shared.",
  },
};

export interface Comparing {
  settings: Partial<Settings>;
  axis: Axis;
  slot?: string;
}

export function explainComparison(
  context: Context,
  words: [string, string] | undefined,
  { settings, axis, slot }: Comparing,
) {
  const question = words && { words, axis, terms: LISTED_TERMS, plane: splitList(context.options.plane) };
  const { value: comparison, error } = context.attempt("compare", question, { slot, settings });
  const { measure, model } = { ...context.settings, ...settings };
  const content = comparison
    ? working(comparison, measure, model === "sparse")
    : error && html`<p class="muted">${error.message}</p>`;
  return { comparison, content };
}

function working(comparison: Comparison, measure: Settings["measure"], isSparse: boolean): Content {
  const {
    words: [first = "", second = ""],
    score,
    terms,
    total,
    nonZeroTerms,
    sizes,
    passages,
  } = comparison;
  const wording = MEASURES[measure];
  const listed = terms.filter(({ term }) => term !== 0);
  const rest = nonZeroTerms - listed.length;
  const cell = (value: number) => html`<td>${amount(value)}</td>`;
  const row = ({ dimension, values, term }: Term) => html`<tr>
    <td>${isSparse ? contextWord(dimension) : `no. ${dimension}`}</td>${[...values, term].map(cell)}</tr>`;
  const lengthOf = (side: 0 | 1) => {
    const squares = terms
      .filter(({ values }) => values[side] !== 0)
      .map(({ values }) => sup(num(amount(Math.abs(values[side]))), num(2)));
    const sum = math.separated([...squares, ...(comparison.dimensions > terms.length ? [name("…")] : [])], "+");
    const { length: size } = sizes[side];
    return why(
      amount(size),
      equation(
        length(side ? w : v),
        ["√", bracketed(sum)],
        ["√", n(+(size ** 2).toPrecision(12))],
        result(real(size, 4)),
      ),
    );
  };
  const restTotal = amount(total - listed.reduce((sum, { term }) => sum + term, 0));
  const restLabel = counted(rest, "more dimension");
  const restRow = html`<tr class="muted"><td colspan="3">${restLabel}</td><td>${restTotal}</td></tr>`;
  const passagesTitle = isSparse ? "What they share most" : "In the text";
  return html`<h3>${optionLabel(measure)} of ${target(first)} and <bdi>${second}</bdi></h3>
    ${wording.working(comparison, result(real(score, 4)))}
    <p class="muted">${wording.meaning(comparison)}</p>
    <table class="numbers">
      ${tableHead("dimension", target(first), html`<bdi>${second}</bdi>`, wording.term)}
      <tbody>
        ${terms.map(row)}
        ${rest > 0 ? restRow : ""}
      </tbody>
      <tfoot>
        <tr><td colspan="3">sum</td><td>${amount(total)}</td></tr>
        ${measure === "cosine" && tableRow("length", lengthOf(0), lengthOf(1), "")}
      </tfoot>
    </table>
    ${passages.length > 0 ? html`<h3>${passagesTitle}</h3>${passageList(passages)}` : ""}`;
}
