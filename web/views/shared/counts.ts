// A count and its totals, as the counting and weighting views both show them.

import type { Cells, Explanation } from "../../generated/engine/engine.js";
import { amount, short, times } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import type { GridModel } from "../../ui/grid.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { contextWord, target } from "../../ui/words.ts";

const { equation, num, result, symbol } = math;
export const W = symbol("w", "target");
export const C = symbol("c", "context");

export function cellHeading({ word, context }: Explanation, value: string): Content {
  return html`<h3>How ${target(word)} × ${contextWord(context)} gets ${value}</h3>`;
}

export function countReason({ settings, summary }: Context, word: string, context: string, count: number): Content {
  const often = count === 0 ? "never" : times(count);
  const stands = count === 0 ? "never stands" : "stands";
  const reach = settings.window === 1 ? "one word" : `${settings.window} words`;
  return !summary.text
    ? html`The table gives ${amount(count)} for ${target(word)} with ${contextWord(context)}.`
    : settings.context === "document"
      ? html`${target(word)} ${count === 0 ? "never occurs" : `occurs ${often}`} in ${contextWord(context)}.`
      : html`${contextWord(context)} ${stands} within ${reach} of ${target(word)}${count === 0 ? "" : ` ${often}`}.`;
}

export function explainCount(context: Context, cell: Explanation, addK = 0): Content {
  const { settings, summary } = context;
  const { count } = cell.derivation;
  const meaning = countReason(context, cell.word, cell.context, count);
  const skips = settings.context === "window" && summary.text && summary.text.keptTokens < summary.text.tokens;
  const left = addK > 0 ? [math.call("count", W, C), "+", symbol("k")] : math.call("count", W, C);
  return html`${cellHeading(cell, amount(count + addK))}
    ${equation(left, addK > 0 && [num(amount(count)), "+", num(amount(addK))], result(amount(count + addK)))}
    <p class="muted">${meaning}${skips && " Rare words and stop words that were removed take up no room."}</p>`;
}

/** Row and column totals for a grid of counts. */
export function totals(
  { settings, summary }: Context,
  total: number | undefined,
  addK = 0,
): (cells: Cells) => Pick<GridModel, "margins" | "footer"> {
  const smoothed = addK > 0 ? `, after ${amount(addK)} is added to each` : "";
  const isPairs = summary.text && settings.context === "window";
  const note = isPairs
    ? ` Each time a word occurs it adds one for each of its up to ${2 * settings.window} neighbours.`
    : "";
  const sum = (value: number | undefined, of: string) =>
    value !== undefined && why(short(value), `${amount(value)} is the sum of ${of}${smoothed}.${note}`);
  return ({ words, contexts, rowMargins, columnMargins }) => ({
    margins: [{ name: "total", cell: (row) => sum(rowMargins[row]?.[0], `all cells in the row “${words[row]}”`) }],
    footer: {
      name: "total",
      cell: (column) => sum(columnMargins[column], `all cells in the column “${contexts[column]}”`),
      corner: sum(total, "all cells"),
    },
  });
}
