// The SVD as patterns: add one at a time and the table comes back, with its gaps filled.
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Pattern, Patterns } from "../../generated/engine/engine.js";
import { useBeats } from "../../ui/beats.ts";
import { rangeInput } from "../../ui/controls.ts";
import { amount, counted, percent, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { contextWord, joined, target } from "../../ui/words.ts";
import { leadsTo } from "../shared/neighbours.ts";
import { heatOf, oneDecimal, tile } from "../shared/small-table.ts";
import { STATE } from "./manifest.ts";

const CARDS = 3;

export function patterns(context: Context): Screen {
  const found = context.use("patterns", { word: context.word });
  const frame = {
    question: "Can a few patterns stand for the table?",
    sentence: "SVD finds patterns, the strongest first. Each is a group of words that keep the same company.",
  };
  if (!found) return { ...frame, main: undefined };
  const kept = found.patterns.length;
  const stops = [...new Set([1, 2, 3, kept].filter((count) => count <= kept))];
  const nameOf = (count: number) => (count === kept && count > 1 ? `All ${count}` : counted(count, "pattern"));
  const beats = useBeats(context, [...stops.map(nameOf), "A gap"]);
  const [chosen, choose] = context.field(STATE.patterns);
  const isOnGap = beats.at > stops.length && chosen === undefined;
  const count = Math.min(chosen ?? stops[beats.at - 1] ?? found.gap?.patterns ?? kept, kept);
  const gap = isOnGap ? found.gap : undefined;
  const rebuilt = found.patterns[count - 1]?.rebuilt ?? [];
  const heat = heatOf(found.weights);

  const table = (title: string, values: number[][], reason: (row: number, column: number) => Content) => {
    const cell = (row: number) => (value: number, column: number) => {
      const isGap = row === gap?.word && column === gap.context;
      const kind = isGap ? "gap" : row === gap?.like && column === gap.context ? "like" : "";
      return tile({ value, heat, kind, reason: reason(row, column) });
    };
    const line = (word: string, row: number) =>
      html`<tr><th scope="row" title=${word}>${target(word)}</th>${values[row]?.map(cell(row))}</tr>`;
    return html`<section><h3>${title}</h3><table class="tiles">
      <thead><tr><td></td>${found.contexts.map((name) => html`<th title=${name}>${contextWord(name)}</th>`)}</tr></thead>
      <tbody>${found.words.map(line)}</tbody></table></section>`;
  };
  const cellAt = (row: number, column: number) => [found.words[row] ?? "", found.contexts[column] ?? ""];
  const weightReason = (row: number, column: number) => html`<span>The weight of ${target(found.words[row] ?? "")} with
    ${contextWord(found.contexts[column] ?? "")} is ${real(found.weights[row]?.[column], 4)}.</span>
    ${leadsTo(context, { view: "weight", step: undefined, cell: cellAt(row, column) }, "See the formula →")}`;
  const rebuiltReason = (row: number, column: number) => {
    const sums = found.patterns.slice(0, count).map(({ rebuilt }) => real(rebuilt[row]?.[column]));
    const working = {
      step: "rebuild",
      dimensions: count === kept ? context.options.dimensions : count,
      cell: cellAt(row, column),
    };
    return html`<span>Each pattern adds its part to this cell, or takes some away: ${sums.join(" → ")}.</span>
      ${leadsTo(context, working, "See the working →")}`;
  };
  return {
    ...frame,
    controls: [kept > 1 && { name: "patterns", content: rangeInput("Patterns", count, { min: 1, max: kept }, choose) }],
    main: html`<div class="pair-of-tables">
      ${table(found.columns > found.contexts.length ? "A corner of the table" : "The table", found.weights, weightReason)}
      <span aria-hidden="true">≈</span>
      ${table(`Rebuilt from ${counted(count, "pattern")}`, rebuilt, rebuiltReason)}</div>
      ${cards(found.patterns, count, chosen !== undefined)}`,
    takeaway: isOnGap ? gapSentence(context, found) : sentence(found, count),
    beats,
  };
}

/** The first few patterns, or the newest few while the user adds them. */
function cards(all: Pattern[], count: number, followsNewest: boolean): Content {
  const card = (pattern: Pattern) => {
    const strength = styleMap({ width: `${(100 * pattern.strength) / (all[0]?.strength ?? 1)}%` });
    return html`<li><strong>Pattern ${all.indexOf(pattern) + 1}</strong>
      <span title="Strength ${real(pattern.strength)}"><i style=${strength}></i></span>
      <p>${joined(
        pattern.words.map((word) => html`<bdi>${word}</bdi>`),
        ", ",
      )}</p></li>`;
  };
  const shown = followsNewest ? all.slice(0, count).slice(-CARDS) : all.slice(0, Math.min(count, CARDS));
  return html`<ol class="patterns">${repeat(shown, (pattern) => all.indexOf(pattern), card)}
    ${count > CARDS && html`<li class="rest muted">+ ${count - CARDS} more</li>`}</ol>`;
}

function sentence({ patterns, columns }: Patterns, count: number): Content {
  const { shareKept = 0, words = [] } = patterns[count - 1] ?? {};
  const reason = "The sum of the squares of the rebuilt table’s cells, as a share of the same sum for the real table.";
  const share = why(percent(shareKept), reason);
  if (count === patterns.length) {
    const saving = html`So each word needs only ${counted(count, "number")}, not ${amount(columns)}: how much it has of
      each pattern.`;
    return html`${counted(count, "pattern")} bring${count === 1 ? "s" : ""} back ${share} of the table.
      ${count < columns && saving}`;
  }
  const leaders = joined(words.slice(0, 2).map(target));
  if (count === 1)
    return html`The strongest pattern is led by ${leaders}. Alone it gives only a blur: ${share} of the table.`;
  return html`Add pattern ${count}, led by ${leaders}, and ${share} of the table is back.`;
}

function gapSentence({ settings }: Context, { gap, words, contexts, patterns }: Patterns): Content {
  if (!gap) return "Patterns can fill a word’s gaps from words that are like it. Among these words they fill none.";
  const value = patterns[gap.patterns - 1]?.rebuilt[gap.word]?.[gap.context] ?? 0;
  const [word, like] = [gap.word, gap.like].map((row) => target(words[row] ?? ""));
  const [never, did] = settings.context === "document" ? ["is not in", "is"] : ["never met", "did"];
  return html`${word} ${never} ${contextWord(contexts[gap.context] ?? "")}. But it shares its patterns with ${like}, which
    ${did}, so they fill in <strong>${oneDecimal(value)}</strong>. Compressing makes a guess.`;
}
