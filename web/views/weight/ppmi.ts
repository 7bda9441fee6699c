import type { Cells, Explanation, PpmiDerivation } from "../../generated/engine/engine.js";
import { amount, real, roundedAs } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import type { GridModel } from "../../ui/grid.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { C, cellHeading, W } from "../shared/counts.ts";
import { matrixGrid } from "../shared/matrix.ts";
import { leadsTo } from "../shared/neighbours.ts";
import { countsTab } from "./counts.ts";

const { call, equation, log, name, num, over, result, sub, sup, symbol } = math;
const WAS = "by the plain formula";

export function ppmiTab(context: Context, tab: string, cell: Explanation | undefined): Screen {
  if (tab === "counts") return countsTab(context, cell);
  const derivation = cell?.derivation.ppmi;
  const { addK, alpha } = context.settings;
  if (tab === "probabilities") {
    return {
      question: "How likely is each pair?",
      sentence: "Dividing by the total turns counts into probabilities. The margins say how likely each word is alone.",
      main: matrixGrid(context, {
        label: "Probabilities",
        quantity: "probability",
        format: probability,
        wasMeans: WAS,
        selected: cell,
        margins: marginals(alpha),
      }),
      explain: cell && derivation && probabilities(context, cell, derivation),
      tryThis: "Multiply a row’s margin by a column’s. Is their cell larger than that, or smaller?",
    };
  }
  const clips = tab === "ppmi";
  const look = { label: clips ? "PPMI" : "PMI", format: real, unit: "bits", wasMeans: WAS, selected: cell };
  return {
    question: clips ? "Which neighbours are informative?" : "More often than chance, or less?",
    sentence: clips
      ? "Frequent words sit beside almost everything, so they say little. " +
        "PPMI keeps what occurs more often than chance."
      : "PMI compares how often two words meet with how often they would if words were shuffled.",
    main: matrixGrid(context, { ...look, quantity: clips ? "weight" : "pmi", diverging: !clips }),
    explain: cell && derivation && pmi(context, cell, derivation, clips),
    tryThis:
      addK > 0
        ? "Set add-k back to 0. Which cells gain the most, and how large are their counts?"
        : clips
          ? "Raise add-k to 2. Which cells lose the most, and what do they have in common?"
          : "A pair that never meets gets −∞. Does the text really show that it never could?",
  };
}

function probability(value: number): string {
  if (!(value > 0 && value < 0.005)) return real(value);
  return roundedAs(value, value >= 0.0005 ? value.toFixed(3) : value.toExponential(0).replace("-", "−"));
}

function marginals(alpha: number): (cells: Cells) => Pick<GridModel, "margins" | "footer"> {
  const powered = ` Each column’s total is first raised to the power ${alpha}, and the results are scaled to sum to 1.`;
  const margin = (value = 0, reason: string) => why(probability(value), `${real(value, 4)} is ${reason}`);
  return ({ words, contexts, rowMargins, columnMargins }) => ({
    margins: [
      {
        name: "P(w)",
        cell: (row) =>
          margin(rowMargins[row]?.[0], `the sum of the row “${words[row]}”: its total over the grand total.`),
      },
    ],
    footer: {
      name: alpha === 1 ? "P(c)" : "Pα(c)",
      cell: (column) =>
        margin(
          columnMargins[column],
          `the share of the column “${contexts[column]}” in the grand total.${alpha === 1 ? "" : powered}`,
        ),
    },
  });
}

/** The three probabilities, each by its symbol and by its numbers. */
function parts(
  { derivation: { count, addK } }: Explanation,
  { total, wordTotal, contextTotal, alpha, poweredTotal }: PpmiDerivation,
) {
  const all = num(amount(total));
  const column = num(amount(contextTotal), "context");
  return {
    joint: { symbol: call("P", W, C), top: num(amount(count + addK)), bottom: all },
    word: { symbol: call("P", W), top: num(amount(wordTotal), "target"), bottom: all },
    context:
      alpha === 1
        ? { symbol: call("P", C), top: column, bottom: all }
        : {
            symbol: call(sub(name("P"), symbol("α")), C),
            top: sup(column, num(alpha)),
            bottom: num(amount(poweredTotal)),
          },
  };
}

function probabilities(context: Context, cell: Explanation, derivation: PpmiDerivation): Content {
  const { joint, word, context: column } = parts(cell, derivation);
  const line = ({ symbol, top, bottom }: typeof joint, value: number) =>
    equation(symbol, over(top, bottom), result(real(value, 4)));
  const jointLine = line(joint, derivation.joint);
  const powerNote =
    derivation.alpha === 1
      ? ""
      : `${amount(derivation.poweredTotal)} is the sum of every column’s total to the power ${derivation.alpha}. `;
  return html`${cellHeading(cell, probability(derivation.joint))}
    ${jointLine}${line(word, derivation.wordProbability)}${line(column, derivation.contextProbability)}
    <p class="muted">
      ${powerNote}
      ${leadsTo(context, { step: "counts" }, "← The counts and totals")}
    </p>`;
}

function pmi(context: Context, cell: Explanation, derivation: PpmiDerivation, clips: boolean): Content {
  const { joint, word, context: column } = parts(cell, derivation);
  const inline = ({ top, bottom }: typeof joint) => [top, name("/"), bottom];
  // Millions over millions do not fit on a line.
  const isLong = derivation.total >= 10_000;
  const numbers = isLong
    ? over(num(real(derivation.joint, 4)), [
        num(real(derivation.wordProbability, 4), "target"),
        "×",
        num(real(derivation.contextProbability, 4), "context"),
      ])
    : over(inline(joint), [inline(word), "×", inline(column)]);
  const value = clips ? cell.derivation.value : derivation.shifted;
  const shifted = derivation.shift === 1 ? false : [num(real(derivation.pmi)), "−", log(2), num(derivation.shift)];
  const closing = clips
    ? (shifted || derivation.pmi < 0) && call("max", num(0), shifted || num(real(derivation.pmi)))
    : shifted;
  const working = equation(
    name("PMI"),
    [log(2), over(joint.symbol, [word.symbol, math.space, column.symbol])],
    [log(2), numbers],
    result(real(derivation.pmi, 4)),
  );
  const plainNote = cell.plain !== undefined && clips ? ` The plain formula gives ${real(cell.plain, 4)}.` : "";
  return html`${cellHeading(cell, real(value))}
    ${working}
    ${(closing && equation(name(clips ? "PPMI" : "shifted"), closing, result(real(value, 4)))) || ""}
    <p class="muted">
      ${meaning(derivation, clips)}${plainNote}
      ${leadsTo(context, { step: "probabilities" }, "← The probabilities")}
    </p>`;
}

function meaning({ ratio, pmi, shifted, shift }: PpmiDerivation, clips: boolean): string {
  if (Number.isNaN(pmi))
    return `One of the two never occurs at all, so PMI is undefined${clips ? " and PPMI is 0" : ""}.`;
  const often =
    ratio === 0
      ? "They never meet, and the logarithm of 0 is −∞."
      : `They meet ${real(ratio, ratio < 1.1 ? 2 : 1)} times as often as chance predicts.`;
  if (!clips) return often;
  if (shifted > 0) return `${often} PPMI keeps it.`;
  return `${often} That is no more than ${shift === 1 ? "chance" : `the shift of ${shift}`}, so PPMI is 0.`;
}
