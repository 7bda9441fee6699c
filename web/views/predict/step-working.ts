// The formulas of one step, with the numbers that the step used.

import type { CellFit, OutputRow, StepDetail } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";
import { amount, counted, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { listing } from "../../ui/listing.ts";
import { tableRow } from "../../ui/table.ts";
import type { Content } from "../../ui/view.ts";
import { abilitiesOf } from "../shared/models.ts";

const { bracketed, call, equation, name, num, over, result, separated, space, sup, symbol } = math;
const h = symbol("h");
const u = symbol("u");
const g = symbol("g");
const LISTED_TERMS = 2;

export const signed = (value: number): string => (value > 0 ? `+${real(value)}` : real(value));
const factor = (value: number, places = 2) => math.operand(real(value, places));
const ln = (term: math.Term) => [name("ln"), space, term];

export function dotProduct(names: [string, string], left: math.Term, a: number[], b: number[], dot: number): Content {
  const products = a.slice(0, LISTED_TERMS).map((x, at) => [factor(x), "×", factor(b[at] ?? 0)]);
  const isCut = a.length > LISTED_TERMS;
  const row = (x: number, at: number) =>
    tableRow(`no. ${at + 1}`, real(x, 4), real(b[at], 4), real(x * (b[at] ?? 0), 4));
  return [
    equation(left, separated(isCut ? [...products, name("…")] : products, "+"), result(real(dot, 4))),
    isCut && listing({ head: ["dimension", ...names, "product"], items: a, first: 0, noun: "product", row }),
  ];
}

export function explainOutput(step: StepDetail, settings: Settings, hidden: number, output: OutputRow): Content {
  const score = output.scores[hidden] ?? 0;
  const prediction = output.predictions[hidden] ?? 0;
  const gradient = output.gradients[hidden] ?? 0;
  const softmax = abilitiesOf(settings).usesSoftmax;
  const reals = step.outputs.reduce((sum, { target }) => sum + target, 0);
  const guess = softmax
    ? over(sup(symbol("e"), factor(score)), ["Σ", space, sup(symbol("e"), name("dot"))])
    : call("σ", num(real(score)));
  const expected = softmax && reals > 1 ? [num(reals), "×", num(real(prediction, 3))] : num(real(prediction, 3));
  const gradientLine = equation(
    g,
    [name("rate"), "×", name("error")],
    [num(real(step.rate, 3)), "×", bracketed([num(output.target), "−", expected])],
    result(real(gradient, 4)),
  );
  return html`<h3>The numbers for “<bdi>${output.row.label}</bdi>”</h3>
    ${dotProduct(["h", "u"], [h, "·", u], step.hidden[hidden] ?? [], output.row.before, score)}
    ${equation(name("guess"), guess, result(real(prediction, 4)))}
    ${gradientLine}
    <p class="muted">
      Its row u gains g × h, and h gains g × u: they move ${gradient > 0 ? "together" : "apart"}.
      ${hiddenMeaning(step, settings)}
    </p>
    <h3>The loss of this step</h3>
    ${loss(step, softmax)}`;
}

function hiddenMeaning({ inputs, hidden }: StepDetail, settings: Settings): string {
  if (abilitiesOf(settings).hasHiddenLayer)
    return "h is the tanh layer, and its error flows back to the weights and the words before it.";
  if (hidden.length > 1) return `h is the input’s row. The ${hidden.length} inputs are applied in turn.`;
  return inputs.length === 1
    ? `h is the row of “${inputs[0]?.label}”.`
    : `h is the mean of ${counted(inputs.length, "row")}, so each gets 1/${inputs.length} of its change.`;
}

function loss({ outputs, hidden, loss }: StepDetail, softmax: boolean): Content {
  const counted = softmax ? outputs.filter(({ target }) => target > 0) : outputs;
  const term = ({ target, predictions: [guess = 0] }: OutputRow): math.Term[] => [
    "−",
    target > 1 ? [num(target), space] : [],
    ln(num(real(target > 0 ? guess : 1 - guess, softmax ? 3 : 2))),
  ];
  const isCut = counted.length > 3 || hidden.length > 1;
  const working = equation(
    name("loss"),
    [...counted.slice(0, isCut ? 2 : 3).flatMap(term), ...(isCut ? ["−", name("…")] : [])],
    result(real(loss, 4)),
  );
  const meaning = softmax
    ? "The cross-entropy: it is small when the real word was likely."
    : "Each term is the probability that was given to the right answer.";
  const terms = hidden.flatMap((_, at) =>
    counted.map(({ row, target, predictions }) => {
      const guess = predictions[at] ?? 0;
      return { word: row.label, chance: target > 0 ? guess : 1 - guess, uses: Math.max(1, target) };
    }),
  );
  const row = ({ word, chance, uses }: (typeof terms)[number]) =>
    tableRow(
      html`<bdi>${word}</bdi>${uses > 1 && ` × ${amount(uses)}`}`,
      real(chance, 4),
      real(-uses * Math.log(chance), 4),
    );
  return html`${working}
    ${isCut && listing({ head: ["word", "probability", "−ln"], items: terms, first: 0, noun: "term", row })}
    <p class="muted">${meaning}</p>`;
}

export function explainFit(
  { inputs, outputs, loss, rate }: StepDetail,
  { count, fullWeightCount, weight, dot, biases, difference, divisors }: CellFit,
): Content {
  const w = symbol("w", "target");
  const c = symbol("c", "context");
  const first = (vector: math.Term) => math.sub(vector, num(1));
  const change = over(
    [num(`−${rate}`), "×", num(real(weight, 4)), "×", factor(difference), "×", factor(outputs[0]?.row.before[0] ?? 0)],
    num(real(divisors[0]?.[0])),
  );
  const gapLine = equation(
    name("gap"),
    [num(real(dot)), "+", factor(biases[0]), "+", factor(biases[1]), "−", ln(num(real(count)))],
    result(real(difference, 4)),
  );
  const weightLine = equation(
    name("weight"),
    call("min", num(1), sup(bracketed([num(real(count)), name("/"), num(fullWeightCount)]), num(0.75))),
    result(real(weight, 4)),
  );
  const moved = (inputs[0]?.after[0] ?? 0) - (inputs[0]?.before[0] ?? 0);
  return html`<h3>The numbers for this cell</h3>
    ${dotProduct(["w", "c"], [w, "·", c], inputs[0]?.before ?? [], outputs[0]?.row.before ?? [], dot)}
    ${gapLine}
    ${weightLine}
    ${equation(name("loss"), [name("½"), "×", name("weight"), "×", sup(name("gap"), num(2))], result(real(loss, 4)))}
    ${equation([name("Δ"), first(w)], change, result(real(moved, 4)))}
    <p class="muted">Each number of w moves by rate × weight × gap × that of c, and c likewise.
    AdaGrad’s divisor grows with past moves.</p>`;
}
