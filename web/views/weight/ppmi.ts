import type { Cells, Explanation, PpmiWorking } from "../../generated/engine/engine.js";
import { amount, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import type { GridModel } from "../../ui/grid.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { C, cellHeading, W } from "../shared/counts.ts";
import { matrixGrid } from "../shared/matrix.ts";
import { goTo } from "../shared/neighbours.ts";
import { countsStep } from "./counts.ts";

const { call, equation, log, name, num, over, result, sub, sup, symbol } = math;
const WAS = "by the plain formula";

export function ppmiStep(context: Context, step: string, cell: Explanation | undefined): Screen {
  if (step === "counts") return countsStep(context, cell);
  const working = cell?.working.ppmi;
  const { addK, alpha } = context.settings;
  if (step === "probabilities") {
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
      explain: cell && working && probabilities(context, cell, working),
      tryThis: "Multiply a row’s margin by a column’s. Is their cell larger than that, or smaller?",
    };
  }
  const clips = step === "ppmi";
  const look = { label: clips ? "PPMI" : "PMI", format: real, unit: "bits", wasMeans: WAS, selected: cell };
  return {
    question: clips ? "Which neighbours are informative?" : "More often than chance, or less?",
    sentence: clips
      ? "Frequent words sit beside almost everything, so they say little. PPMI keeps what occurs more often than chance."
      : "PMI compares how often two words meet with how often they would if words were shuffled.",
    main: matrixGrid(context, { ...look, quantity: clips ? "weight" : "pmi", diverging: !clips }),
    explain: cell && working && pmi(context, cell, working, clips),
    tryThis:
      addK > 0
        ? "Set add-k back to 0. Which cells gain the most, and how large are their counts?"
        : clips
          ? "Raise add-k to 2. Which cells lose the most, and what do they have in common?"
          : "A pair that never meets gets −∞. Does the text really show that it never could?",
  };
}

function probability(value: number): string {
  return !(value > 0 && value < 0.005)
    ? real(value)
    : value >= 0.0005
      ? value.toFixed(3)
      : value.toExponential(0).replace("-", "−");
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
  { working: { count, addK } }: Explanation,
  { total, wordTotal, contextTotal, alpha, poweredTotal }: PpmiWorking,
) {
  const [all, column] = [num(amount(total)), num(amount(contextTotal), "context")];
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

function probabilities(context: Context, cell: Explanation, working: PpmiWorking): Content {
  const { joint, word, context: column } = parts(cell, working);
  const line = ({ symbol, top, bottom }: typeof joint, value: number) =>
    equation(symbol, over(top, bottom), result(real(value, 4)));
  return html`${cellHeading(cell, probability(working.joint))}
    ${line(joint, working.joint)}${line(word, working.wordProbability)}${line(column, working.contextProbability)}
    <p class="muted">
      ${working.alpha === 1 ? "" : `${amount(working.poweredTotal)} is the sum of every column’s total to the power ${working.alpha}. `}
      ${goTo(context, { step: "counts" }, "← The counts and totals")}
    </p>`;
}

function pmi(context: Context, cell: Explanation, working: PpmiWorking, clips: boolean): Content {
  const { joint, word, context: column } = parts(cell, working);
  const inline = ({ top, bottom }: typeof joint) => [top, name("/"), bottom];
  // Millions over millions do not fit on a line.
  const isLong = working.total >= 10_000;
  const numbers = isLong
    ? over(num(real(working.joint, 4)), [
        num(real(working.wordProbability, 4), "target"),
        "×",
        num(real(working.contextProbability, 4), "context"),
      ])
    : over(inline(joint), [inline(word), "×", inline(column)]);
  const value = clips ? cell.working.value : working.shifted;
  const shifted = working.shift === 1 ? false : [num(real(working.pmi)), "−", log(2), num(working.shift)];
  const closing = clips
    ? (shifted || working.pmi < 0) && call("max", num(0), shifted || num(real(working.pmi)))
    : shifted;
  return html`${cellHeading(cell, real(value))}
    ${equation(name("PMI"), [log(2), over(joint.symbol, [word.symbol, math.space, column.symbol])], [log(2), numbers], result(real(working.pmi, 4)))}
    ${(closing && equation(name(clips ? "PPMI" : "shifted"), closing, result(real(value, 4)))) || ""}
    <p class="muted">
      ${meaning(working, clips)}${cell.plain !== undefined && clips ? ` The plain formula gives ${real(cell.plain, 4)}.` : ""}
      ${goTo(context, { step: "probabilities" }, "← The probabilities")}
    </p>`;
}

function meaning({ ratio, pmi, shifted, shift }: PpmiWorking, clips: boolean): string {
  if (Number.isNaN(pmi))
    return `One of the two never occurs at all, so PMI is undefined${clips ? " and PPMI is 0" : ""}.`;
  const often =
    ratio === 0
      ? "They never meet, and the logarithm of 0 is −∞."
      : `They meet ${real(ratio, ratio < 1.1 ? 2 : 1)} times as often as chance predicts.`;
  if (!clips) return often;
  return `${often} ${shifted > 0 ? "PPMI keeps it." : `That is no more than ${shift === 1 ? "chance" : `the shift of ${shift}`}, so PPMI is 0.`}`;
}
