// A 2 × 2 table, and the two scores that are worked out from it.

import type { LikelihoodDerivation } from "../../generated/engine/engine.js";
import { amount, real, roundedAs } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { tableHead, tableRow } from "../../ui/table.ts";
import type { Content } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";

const { call, equation, num, over, result, symbol } = math;
const [O, E] = [symbol("O"), symbol("E")];
const SIDES = [0, 1] as const;
type Side = (typeof SIDES)[number];

/** The cell's own row and column come first, and then all the rest. */
export interface TableNames {
  rows: [Content, Content];
  columns: [Content, Content];
}

/** The points of χ² with one degree of freedom, and how seldom chance passes each. */
const THRESHOLDS: [number, string][] = [
  [15.13, "10,000"],
  [10.83, "1,000"],
  [6.63, "100"],
  [3.84, "20"],
];

const toHundredths = new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** Even in millions it keeps its fraction, without which the term could not be worked out by hand. */
const expected = (count: number) => (count < 10 ? real(count, 3) : roundedAs(count, toHundredths.format(count)));

/** The counts with their totals. Each count can be asked what chance would give. */
export function contingencyTable(table: LikelihoodDerivation, { rows, columns }: TableNames): Content {
  const cell = (row: Side, column: Side) => why(amount(table.observed[row][column]), expectation(table, row, column));
  const line = (row: Side) => tableRow(rows[row], cell(row, 0), cell(row, 1), amount(table.rowTotals[row]));
  return html`<div class="contingency" tabindex="0" role="region" aria-label="The 2 × 2 table"><table class="numbers">
    ${tableHead("", ...columns, "total")}<tbody>${SIDES.map(line)}</tbody>
    <tfoot>${tableRow("total", ...[...table.columnTotals, table.total].map((sum) => amount(sum)))}</tfoot>
  </table></div>`;
}

/** What chance would put in a cell. */
export function expectation(table: LikelihoodDerivation, row: Side = 0, column: Side = 0): Content {
  const product = [num(amount(table.rowTotals[row])), "×", num(amount(table.columnTotals[column]))];
  return equation(E, over(product, num(amount(table.total))), result(expected(table.expected[row][column])));
}

export function explainPmi(table: LikelihoodDerivation): Content {
  const ratio = over(num(amount(table.observed[0][0])), num(expected(table.expected[0][0])));
  return equation(math.name("PMI"), [math.log(2), over(O, E)], [math.log(2), ratio], result(real(table.pmi)));
}

/** G², term by term, and what a score of that size means. */
export function explainLikelihood(table: LikelihoodDerivation, { rows, columns }: TableNames): Content {
  const line = (row: Side, column: Side) => {
    const [seen, chance, term] = [table.observed[row][column], table.expected[row][column], table.terms[row][column]];
    const product = [num(amount(seen)), "×", call("ln", over(num(amount(seen)), num(expected(chance))))];
    const working = [
      html`<span>${rows[row]}, ${columns[column]}</span>`,
      expectation(table, row, column),
      seen > 0 ? equation(product, result(real(term, 3))) : "A count of 0 adds nothing.",
    ];
    return tableRow(amount(seen), expected(chance), why(real(term), working));
  };
  const sum = [num(2), "×", num(real(table.logLikelihood / 2))];
  const formula = [num(2), math.space, "Σ", math.space, O, math.space, call("ln", over(O, E))];
  return html`<table class="numbers">${tableHead("seen, O", "by chance, E", "O ln(O / E)")}
      <tbody>${SIDES.flatMap((row) => SIDES.map((column) => line(row, column)))}</tbody></table>
    ${equation(math.sup(symbol("G"), num(2)), formula, sum, result(real(table.logLikelihood)))}
    <p class="muted">${strength(table)}</p>`;
}

function strength({ logLikelihood, ratio }: LikelihoodDerivation): string {
  const [threshold, odds] = THRESHOLDS.find(([least]) => logLikelihood >= least) ?? [];
  if (!threshold) return "Under 3.84, the gap between seen and expected could well be chance.";
  return (
    `That is ${ratio < 1 ? "fewer" : "more"} than chance would give. If words fell at random, G² would pass ` +
    `${threshold} about once in ${odds} tries. Real words come in bursts, so trust the order more than the odds.`
  );
}
