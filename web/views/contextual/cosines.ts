// A study's cosines, raw or standardised, and how each is worked out.

import { segmented } from "../../ui/controls.ts";
import { amount, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { listing, sumOf } from "../../ui/listing.ts";
import { tableRow } from "../../ui/table.ts";
import type { Content, Context, Control } from "../../ui/view.ts";
import { STATE } from "./manifest.ts";
import type { Shown } from "./studies.ts";

export const STANDARDISING =
  "Vectors crowd into a narrow cone (anisotropy), so in GPT-2 even unrelated words have a cosine near 1. " +
  "Standardising gives each dimension mean 0 and standard deviation 1, over the words of these sentences.";

const LISTED_TERMS = 4;

/** Two occurrences, by their places in a study. */
type Pair = [number, number];

export interface Cosines {
  isStandardised: boolean;
  /** For each layer, every pair's. */
  layers(shown: Shown): number[][][];
  /** For each layer, the mean with the sentences' other words. */
  baseline(shown: Shown): number[] | undefined;
  working(shown: Shown, layer: number, pair: Pair): Content;
  control: Control | false;
}

function terms([v = [], w = []]: (number[] | undefined)[], dot: number, squares: number[]): Content {
  const products = v.map((value, at) => value * (w[at] ?? 0));
  const row = (product: number, at: number) =>
    tableRow(`no. ${at + 1}`, ...[v[at], w[at], product].map((value) => real(value, 3)));
  return listing({
    head: ["dimension", "one", "other", "product"],
    items: products,
    first: LISTED_TERMS,
    noun: "dimension",
    row,
    rest: (listed) => [real(dot - sumOf(listed, (product) => product), 3)],
    foot: [
      tableRow("sum", "", "", real(dot, 3)),
      tableRow("sum of squares", ...squares.map((square) => real(square, 3)), ""),
    ],
  });
}

function working(shown: Shown, layer: number, pair: Pair, isStandardised: boolean): Content {
  const ofPair = (all: number[][] | undefined) => all?.[pair[0]]?.[pair[1]] ?? 0;
  const raw = real(ofPair(shown.layers[layer]), 4);
  const standardised = real(ofPair(shown.standardised?.[layer]), 4);
  const operands = shown.operands?.[layer];
  if (!operands) return html`<span>It is ${raw}.</span>`;
  const dots = isStandardised ? operands.standardisedDots : operands.dots;
  const vectors = pair.map((at) =>
    isStandardised ? operands.standardisedVectors[at] : shown.occurrences[at]?.layers[layer],
  );
  const squares = pair.map((at) => dots[at]?.[at] ?? 0);
  const length = (side: number) => ["√", math.num(amount(squares[side] ?? 0))];
  const quotient = math.over(math.num(amount(ofPair(dots))), [length(0), "×", length(1)]);
  return [
    math.equation(math.name("cos"), quotient, math.result(isStandardised ? standardised : raw)),
    terms(vectors, ofPair(dots), squares),
    html`<span class="muted">${
      isStandardised
        ? `These numbers are standardised. The raw cosine is ${raw}.`
        : `These numbers are raw. The standardised cosine is ${standardised}.`
    }</span>`,
  ];
}

export function useCosines(context: Context, usual: "standardised" | "raw", all: (Shown | undefined)[]): Cosines {
  const [{ cosines = usual }, update] = context.state(STATE);
  const hasBoth = all.every((shown) => !shown || shown.standardised);
  const isStandardised = hasBoth && cosines === "standardised";
  const choices: [typeof cosines, string][] = [
    ["standardised", "Standardised"],
    ["raw", "Raw cosines"],
  ];
  const content = segmented("Cosines", choices, cosines, (cosines) => update({ cosines }));
  return {
    isStandardised,
    layers: (shown) => (isStandardised && shown.standardised) || shown.layers,
    baseline: (shown) => (isStandardised ? shown.standardisedBaseline : shown.baseline),
    working: (shown, layer, pair) => working(shown, layer, pair, isStandardised),
    control: hasBoth && { name: "cosines", content },
  };
}
