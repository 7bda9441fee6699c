// The table beside its copy. The copy has each word's amounts down its side, and the patterns' own rows under it.
import type { Gap, Pattern, Patterns } from "../../generated/engine/engine.js";
import { counted, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context } from "../../ui/view.ts";
import { contextWord, target } from "../../ui/words.ts";
import { leadsTo } from "../shared/neighbours.ts";
import { heatOf, tile } from "../shared/small-table.ts";

const SHOWN = 3;
/** On a slide, or in a narrow box. */
const FEW_COLUMNS = 4;

interface Moment {
  /** How many patterns are in use. */
  count: number;
  /** If not, the first few are spelt out. */
  followsNewest: boolean;
  gap?: Gap;
}

export function patternTables(context: Context, found: Patterns, { count, followsNewest, gap }: Moment): Content {
  const { words, contexts, weights, columns } = found;
  const used = found.patterns.slice(0, count);
  const { isOnSlide } = context;
  const most = isOnSlide ? 1 : SHOWN;
  const isBuilding = isOnSlide && count <= SHOWN;
  const shown = followsNewest || isBuilding ? used.slice(-most) : used.slice(0, most);
  // Columns from both ends, since each kind of word has its own.
  const ends = contexts.flatMap((_, at) => [at, contexts.length - 1 - at]);
  const few = [...new Set([found.gap?.context ?? 0, ...ends])].slice(0, FEW_COLUMNS);
  const isDrawn = (_: unknown, column: number) => !isOnSlide || few.includes(column);
  const roomFor = (column: number) => (few.includes(column) ? "" : "spare");
  const numberOf = (pattern: Pattern) => used.indexOf(pattern) + 1;
  const heat = heatOf(weights);
  const cellAt = (row: number, column: number) => [words[row] ?? "", contexts[column] ?? ""];

  const cells = (values: number[][], row: number, reason: (row: number, column: number) => Content) =>
    values[row]
      ?.map((value, column) => {
        const kind = column !== gap?.context ? "" : row === gap.word ? "gap" : row === gap.like ? "like" : "";
        return tile({ value, heat, kind: `${kind} ${roomFor(column)}`, reason: reason(row, column) });
      })
      .filter(isDrawn);
  const weightReason = (row: number, column: number) => html`<span>The weight of ${target(words[row] ?? "")} with
    ${contextWord(contexts[column] ?? "")} is ${real(weights[row]?.[column], 4)}.</span>
    ${leadsTo(context, { view: "weight", step: undefined, cell: cellAt(row, column) }, "See the formula →")}`;
  const rebuilt = used.at(-1)?.rebuilt ?? [];
  const rebuiltReason = (row: number, column: number) => {
    const products = used.map((pattern) => `${real(pattern.amounts[row])} × ${real(pattern.row[column])}`);
    const dimensions = count === found.patterns.length ? context.options.dimensions : count;
    return html`<span>For each pattern, multiply the word’s amount by the pattern’s number in this column. Then add up:
      ${products.join(" + ")} = ${real(rebuilt[row]?.[column])}.</span>
      ${leadsTo(context, { step: "rebuild", dimensions, cell: cellAt(row, column) }, "See the working →")}`;
  };

  const ageOf = (pattern: Pattern) => (pattern === shown.at(-1) ? "newest" : "older");
  const amountHeat = heatOf(found.patterns.map(({ amounts }) => amounts));
  const amountOf = (row: number) => (pattern: Pattern) => {
    const value = pattern.amounts[row] ?? 0;
    const reason =
      `“${words[row]}” has ${real(value)} of pattern ${numberOf(pattern)}${value < 0 ? ", so that row is taken away" : ""}. ` +
      `SVD works out the amounts that rebuild the table best.`;
    return tile({ value, heat: amountHeat, kind: `amount ${ageOf(pattern)}`, reason });
  };
  const rowHeat = heatOf(found.patterns.map(({ row }) => row));
  const hasRest = count > shown.length;
  const patternRow = (pattern: Pattern) => {
    const reason = `Part of the row of pattern ${numberOf(pattern)}, which is led by ${pattern.words.join(", ")}.`;
    return html`<tr class=${ageOf(pattern)}><th scope="row">pattern ${numberOf(pattern)}</th>
      ${shown.map((each) => html`<td class="amount ${ageOf(each)}"></td>`)}${hasRest && html`<td class="rest"></td>`}
      ${pattern.row.map((value, column) => tile({ value, heat: rowHeat, kind: roomFor(column), reason })).filter(isDrawn)}</tr>`;
  };

  const headings = contexts
    .map((name, column) => html`<th class="named ${roomFor(column)}" title=${name}>${contextWord(name)}</th>`)
    .filter(isDrawn);
  const name = (word: string) => html`<th scope="row" title=${word}>${target(word)}</th>`;
  const original = html`<section>
    <h3>${columns > headings.length ? "A corner of the table" : "The table"}
      <span class="muted aside">${counted(columns, "number")} a word</span></h3>
    <table class="tiles"><thead><tr><td></td>${headings}</tr></thead>
      <tbody>${words.map((word, row) => html`<tr>${name(word)}${cells(weights, row, weightReason)}</tr>`)}</tbody>
    </table></section>`;
  const amountHeading = (pattern: Pattern) =>
    html`<th class="amount ${ageOf(pattern)}" aria-label="amount of pattern ${numberOf(pattern)}">#${numberOf(pattern)}</th>`;
  const line = (word: string, row: number) => html`<tr>${name(word)}${shown.map(amountOf(row))}
    ${hasRest && html`<td class="rest muted">…</td>`}${cells(rebuilt, row, rebuiltReason)}</tr>`;
  const copy = html`<section>
    <h3>Rebuilt <span class="muted">${counted(count, "amount")} (#) for each word</span></h3>
    <table class="tiles"><thead><tr><td></td>${shown.map(amountHeading)}
      ${hasRest && html`<th class="rest muted" aria-label="other patterns">…</th>`}${headings}</tr></thead>
      <tbody>${words.map(line)}</tbody><tfoot>${shown.map(patternRow)}</tfoot>
    </table></section>`;
  return html`<div class="pair-of-tables">${original}<span aria-hidden="true">≈</span>${copy}</div>`;
}
