// How two vectors get their score, by each of the six measures.

import type { Axis, Comparison } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";
import { splitList } from "../../project/text-form.ts";
import { optionLabel } from "../../ui/controls.ts";
import { amount, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { listing, sumOf } from "../../ui/listing.ts";
import { tableRow } from "../../ui/table.ts";
import type { Content, Context } from "../../ui/view.ts";
import { target } from "../../ui/words.ts";
import { dimensionName, explainedLength, explainedSum, useListed, useListedNumbers } from "./own-numbers.ts";
import { samplePassages } from "./passages.ts";

const { bracketed, equation, length, name, num, over, result, sub, sup, symbol } = math;
const [v, w] = [symbol("v", "target"), symbol("w")];
const [vi, wi] = [sub(v, symbol("i")), sub(w, symbol("i"))];
const LISTED_TERMS = 5;

interface MeasureWording {
  /** The heading of the column of terms. */
  term: string;
  /** What else of each vector goes into the score. */
  size?: "length" | "sum";
  working(comparison: Comparison, score: math.Term): Content;
  meaning(comparison: Comparison): string;
}

const n = (value: number) => num(amount(value));

const MEASURES: Record<Settings["measure"], MeasureWording> = {
  cosine: {
    term: "product",
    size: "length",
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
        : `The vectors are ${Math.round(angle)}° apart. Dividing by their lengths leaves only that angle.`,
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
    size: "sum",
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
    size: "sum",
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
    size: "sum",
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

const useListedTerms = (context: Context) => useListed(context, "terms", LISTED_TERMS);

export function explainComparison(
  context: Context,
  words: [string, string] | undefined,
  { settings, axis, slot }: Comparing,
) {
  const [terms] = useListedTerms(context);
  const [numbers] = useListedNumbers(context);
  const question = words && { words, axis, terms, numbers, plane: splitList(context.options.plane) };
  const { value: comparison, error } = context.attempt("compare", question, { slot, settings });
  const { measure, model } = { ...context.settings, ...settings };
  const content = comparison
    ? working(context.under(settings), comparison, measure, model === "sparse")
    : error && html`<p class="muted">${error.message}</p>`;
  return { comparison, content };
}

function working(context: Context, comparison: Comparison, measure: Settings["measure"], isSparse: boolean): Content {
  const {
    words: [first = "", second = ""],
    score,
    terms,
    total,
    nonZeroTerms,
    sizes,
    own,
    passages,
  } = comparison;
  const wording = MEASURES[measure];
  const sizeOf = (side: 0 | 1) =>
    wording.size === "length"
      ? explainedLength(context, { ...own[side], isSparse }, sizes[side].length, side ? w : v)
      : explainedSum(context, { ...own[side], isSparse }, sizes[side].sum);
  const table = listing({
    head: ["dimension", target(first), html`<bdi>${second}</bdi>`, wording.term],
    items: terms,
    total: Math.max(terms.length, nonZeroTerms),
    first: LISTED_TERMS,
    noun: "dimension",
    onOpen: useListedTerms(context)[1],
    row: ({ dimension, values, term }) =>
      tableRow(dimensionName(dimension, isSparse), ...[...values, term].map((value) => amount(value))),
    rest: (listed) => [amount(total - sumOf(listed, ({ term }) => term))],
    foot: html`<tr><td colspan="3">sum</td><td>${amount(total)}</td></tr>
      ${wording.size && tableRow(wording.size === "sum" ? "total" : "length", sizeOf(0), sizeOf(1), "")}`,
  });
  const isByDocument = isSparse && context.settings.context === "document";
  const passagesTitle = isSparse ? "What they share most" : "In the text";
  return html`<h3>${optionLabel(measure)} of ${target(first)} and <bdi>${second}</bdi></h3>
    ${wording.working(comparison, result(real(score, 4)))}
    <p class="muted">${wording.meaning(comparison)}</p>
    ${table}
    ${passages.length > 0 ? html`<h3>${passagesTitle}</h3>${samplePassages(context, passages, isByDocument)}` : ""}`;
}
