// U, Σ and Vᵀ, read as patterns: which words go with which contexts, and how strongly.

import type { Factor, Factors, Spectrum } from "../../generated/engine/engine.js";
import { clamp } from "../../project/fields.ts";
import { rangeInput } from "../../ui/controls.ts";
import { amount, range, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { plot } from "../../ui/plot.ts";
import { tableHead, tableRow } from "../../ui/table.ts";
import { pickable, type TableRows } from "../../ui/table-form.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { contextWord, joined, target } from "../../ui/words.ts";
import { useSelection } from "../shared/neighbours.ts";
import { weightName } from "../shared/settings.ts";
import { type Block, blocksOf, type Entry, type Line } from "./factor-blocks.ts";
import { drawFactors } from "./factor-picture.ts";
import { singularValues } from "./spectrum.ts";

const MOST_LINES = 32;
const LISTED_PATTERNS = 16;
const DRAWN_PATTERNS = 4;
const MEMBERS = 4;
const NAMED_MEMBERS = 3;
/** A label is named only if it weighs this much of the strongest. */
const NAMED_SHARE = 1 / 6;

export function factors(context: Context, spectrum: Spectrum | undefined): Screen {
  const [[block, ...place], ask] = useSelection(context, "entry");
  const [[bar], choose] = useSelection(context, "singular value");
  const [row = 0, column = 0, kept = 0] = place.map((text) => Math.max(0, Math.floor(Number(text)) || 0));
  const entry = block === undefined ? undefined : { block, row, column };
  const rank = spectrum?.rank ?? 1;
  const asked = block === "U" ? column : block === "A" ? kept : block ? row : Math.floor(Number(bar)) || 0;
  const pattern = clamp(asked, 0, Math.max(0, rank - 1));
  const from = Math.min(pattern - (pattern % DRAWN_PATTERNS), Math.max(0, rank - DRAWN_PATTERNS));
  const patterns = range(Math.min(DRAWN_PATTERNS, rank)).map((at) => from + at);
  const also: [number[], number[]] = [
    block === "A" || block === "U" ? [row] : [],
    block === "A" || block === "Vᵀ" ? [column] : [],
  ];
  const dimensions = Math.min(rank, Math.max(LISTED_PATTERNS, from + DRAWN_PATTERNS));
  const telling = { dimensions: patterns, word: context.word, also };
  const found = context.use("factors", spectrum && { lines: MOST_LINES, dimensions, extremes: MEMBERS, telling });
  const noun = context.settings.context === "document" ? "document" : "context";
  const slider = rangeInput("Pattern", pattern + 1, { min: 1, max: rank }, (number) => choose(number - 1));
  const screen = {
    question: "What are U, Σ and Vᵀ?",
    sentence: `SVD splits the table into patterns. U has each pattern’s words, Vᵀ its ${noun}s, and Σ its strength.`,
    controls: [rank > 1 && { name: "pattern", content: slider }],
  };
  if (!spectrum || !found) return { ...screen, main: undefined };

  const blocks = blocksOf(found, spectrum);
  const select = ({ block, row, column }: Entry) => ask(block, row, column, pattern);
  const look = { patterns, pattern, entry, also, word: context.word, select };
  const rows = Object.assign(() => listed(blocks, select), { apart: () => matrices(blocks) });
  const chosen = blocks.find(({ name }) => name === block);
  const [words, columns] = [amount(spectrum.rows), amount(spectrum.columns)];
  return {
    ...screen,
    main: html`${plot("The table and its three factors", (box) => drawFactors(blocks, box, look), rows, "factors")}
      <p class="legend"><span>Blue is positive and red is negative.</span>
        <span class="end">In full, A (${weightName(context.settings)}) is ${words} × ${columns},
          U ${words} × ${rank} and Vᵀ ${rank} × ${columns}.</span></p>`,
    takeaway: takeaway(found, pattern),
    explain: [
      entry && chosen && explain(chosen, entry),
      members(found, pattern, spectrum, noun),
      singularValues(context, spectrum, "pattern"),
    ],
    tryThis:
      pattern + 1 < rank
        ? `Move Pattern to ${pattern + 2}, and read its words. What would you call it?`
        : "Select a cell of U. What does its number say?",
  };
}

/** The labels that weigh most in a pattern, whatever their sign. */
function strongest({ highest, lowest }: Factor, pattern: number) {
  const both = [...(highest[pattern] ?? []), ...(lowest[pattern] ?? [])];
  return both.sort((a, b) => Math.abs(b.score) - Math.abs(a.score)).slice(0, MEMBERS);
}

/** Those of the listed labels that matter on one side of a pattern. */
function sideOf(factor: Factor, pattern: number, sign: number): string[] {
  const listed = strongest(factor, pattern);
  const least = NAMED_SHARE * Math.abs(listed[0]?.score ?? 0);
  return listed.flatMap(({ word, score }) => (sign * score >= least ? word : [])).slice(0, NAMED_MEMBERS);
}

/** A word and a context of the same sign multiply to something positive, so those are the ones that go together. */
function takeaway({ left, right }: Factors, pattern: number): Content {
  const sign = Math.sign(strongest(left, pattern)[0]?.score ?? 1);
  const [words, contexts, opposed] = [
    sideOf(left, pattern, sign),
    sideOf(right, pattern, sign),
    sideOf(left, pattern, -sign),
  ];
  const named = joined(words.map(target));
  const claim =
    contexts.length === 0
      ? html`keeps ${named} away from ${joined(sideOf(right, pattern, -sign).map(contextWord))}`
      : contexts.every((context) => words.includes(context))
        ? html`is mostly about ${named}, as words and as contexts`
        : html`links ${named} with ${joined(contexts.map(contextWord))}`;
  const against = opposed.length > 0 && html` At its other end: ${joined(opposed.map(target))}.`;
  return html`Pattern ${pattern + 1} ${claim}.${against}`;
}

function members({ left, right }: Factors, pattern: number, { values }: Spectrum, noun: string): Content {
  const list = (factor: Factor, head: string[], mark: (word: string) => Content) =>
    html`<table class="numbers">${tableHead(...head)}
      <tbody>${strongest(factor, pattern).map(({ word, score }) => tableRow(mark(word), real(score)))}</tbody></table>`;
  return html`<h3>Pattern ${pattern + 1} has strength ${real(values[pattern])}</h3>
    <div class="members">${list(left, ["word", "U"], target)}${list(right, [noun, "Vᵀ"], contextWord)}</div>`;
}

const inOwnOrder = (lines: Line[]) => lines.toSorted((a, b) => a.id - b.id);

function listed(blocks: Block[], select: (entry: Entry) => void): ReturnType<TableRows> {
  const lines = ({ name, rows, columns, value }: Block) =>
    inOwnOrder(rows).flatMap((row) =>
      inOwnOrder(columns).map((column) => [
        pickable(`${name}: ${row.label}, ${column.label}`, () =>
          select({ block: name, row: row.id, column: column.id }),
        ),
        value(row, column),
      ]),
    );
  // The factors come first, since other views list the matrix.
  return [["cell", "value"], ...[...blocks.slice(1), ...blocks.slice(0, 1)].flatMap(lines)];
}

function matrices(blocks: Block[]): Record<string, (string | number)[][]> {
  const matrix = ({ name, rows, columns, value }: Block) => {
    const across = inOwnOrder(columns);
    const line = (row: Line) => [row.label, ...across.map((column) => value(row, column))];
    return [name, [["", ...across.map(({ label }) => label)], ...inOwnOrder(rows).map(line)]];
  };
  return Object.fromEntries(blocks.map(matrix));
}

function explain({ name, rows, columns, value, meaning }: Block, entry: Entry): Content {
  const row = rows.find(({ id }) => id === entry.row);
  const column = columns.find(({ id }) => id === entry.column);
  if (!row || !column) return undefined;
  return html`<h3>${real(value(row, column), 4)} in ${name}</h3><p class="muted">${meaning(row, column)}</p>`;
}
