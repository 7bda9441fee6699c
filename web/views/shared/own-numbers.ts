// A vector's length or sum, worked out from all of its own numbers.

import type { OwnNumbers } from "../../generated/engine/engine.js";
import { amount, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { listing, sumOf } from "../../ui/listing.ts";
import { tableRow } from "../../ui/table.ts";
import type { Content, Context } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { contextWord } from "../../ui/words.ts";

const LISTED = 12;

/** How many items of a listing to ask the engine for, and the listing's way to ask for more. */
export function useListed(context: Context, name: string, first: number): [number, (count?: number) => void] {
  const [count, onOpen] = context.transient<number | undefined>(`listed ${name}`, undefined);
  return [count ?? first, onOpen];
}

export const useListedNumbers = (context: Context) => useListed(context, "numbers", LISTED);

export const dimensionName = (dimension: string, isSparse: boolean): Content =>
  isSparse ? contextWord(dimension) : `no. ${dimension}`;

export interface Vector extends OwnNumbers {
  /** Whether its dimensions have names. */
  isSparse: boolean;
}

function numbersOf(context: Context, { largest, nonZeros, isSparse }: Vector, total: number, power: 1 | 2): Content {
  const columns = (number: Content, square: Content) => (power === 2 ? [number, square] : [number]);
  return listing({
    head: ["dimension", ...columns("number", "squared")],
    items: largest,
    total: nonZeros,
    first: LISTED,
    noun: "number",
    onOpen: useListedNumbers(context)[1],
    row: ([dimension, value]) =>
      tableRow(dimensionName(dimension, isSparse), ...columns(amount(value, 3), amount(value ** 2, 3))),
    rest: (listed) => [amount(total - sumOf(listed, ([, value]) => value ** power), 3)],
    foot: html`<tr><td colspan=${power}>sum</td><td>${amount(total, 3)}</td></tr>`,
  });
}

export function explainedLength(context: Context, vector: Vector, length: number, symbol: math.Term): Content {
  const squares = Number((length ** 2).toPrecision(12));
  const working = math.equation(math.length(symbol), ["√", math.num(amount(squares, 3))], math.result(real(length, 4)));
  return why(amount(length), [working, numbersOf(context, vector, squares, 2)]);
}

export function explainedSum(context: Context, vector: Vector, sum: number, shown = amount(sum), label?: string) {
  return why(shown, numbersOf(context, vector, sum, 1), label);
}
