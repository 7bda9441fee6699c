// The SVD as patterns: add one at a time and the table comes back, with its gaps filled.
import type { Patterns } from "../../generated/engine/engine.js";
import { useBeats } from "../../ui/beats.ts";
import { rangeInput } from "../../ui/controls.ts";
import { amount, counted, percent, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { contextWord, target } from "../../ui/words.ts";
import { oneDecimal } from "../shared/small-table.ts";
import { STATE } from "./manifest.ts";
import { patternTables } from "./pattern-tables.ts";

/** A longer sum would not fit in the sentence. The cell itself still gives it. */
const MOST_TERMS = 3;

export function patterns(context: Context): Screen {
  const found = context.use("patterns", { word: context.word });
  const frame = {
    question: "Can a few patterns stand for the table?",
    sentence: "SVD finds a few typical rows, called patterns, and writes every word’s row as a mix of them.",
  };
  if (!found) return { ...frame, main: undefined };
  const kept = found.patterns.length;
  const stops = [...new Set([1, 2, 3, kept].filter((count) => count <= kept))];
  const nameOf = (count: number) => (count === kept && count > 1 ? `All ${count}` : counted(count, "pattern"));
  const beats = useBeats(context, [...stops.map(nameOf), "A gap"]);
  const [chosen, choose] = context.field(STATE.patterns);
  const isOnGap = beats.at > stops.length && chosen === undefined;
  const count = Math.min(chosen ?? stops[beats.at - 1] ?? found.gap?.patterns ?? kept, kept);
  return {
    ...frame,
    controls: [kept > 1 && { name: "patterns", content: rangeInput("Patterns", count, { min: 1, max: kept }, choose) }],
    main: patternTables(context, found, {
      count,
      followsNewest: chosen !== undefined,
      gap: isOnGap ? found.gap : undefined,
    }),
    takeaway: isOnGap ? gapSentence(context, found) : sentence(found, count),
    beats,
  };
}

/** The first word's heaviest cell, worked out from the amounts and the patterns. */
function example({ words, contexts, weights: [weights = []], patterns }: Patterns, count: number): Content {
  const column = weights.indexOf(Math.max(...weights));
  const used = patterns.slice(0, count);
  const products = used.map(({ amounts, row }) => `${real(amounts[0])} × ${real(row[column])}`);
  return html`${target(words[0] ?? "")} with ${contextWord(contexts[column] ?? "")} is ${products.join(" + ")} ≈
    ${oneDecimal(used.at(-1)?.rebuilt[0]?.[column] ?? 0)}, aiming at ${oneDecimal(weights[column] ?? 0)}.`;
}

function sentence(found: Patterns, count: number): Content {
  const { patterns, columns } = found;
  const { shareKept = 0 } = patterns[count - 1] ?? {};
  const reason =
    "100% would be a perfect copy, and 0% an empty one. It is measured by squaring every cell of each table, and adding up.";
  const share = why(percent(shareKept), reason);
  if (count === patterns.length)
    return count < columns
      ? html`SVD has shrunk each word from ${amount(columns)} numbers to ${counted(count, "amount")}, and kept ${share} of
        the whole table: its broad shape.`
      : html`${counted(count, "pattern")} bring${count === 1 ? "s" : ""} back ${share} of the whole table.`;
  if (count === 1)
    return html`SVD finds the one row that best fits all words: pattern 1. Each word takes an amount of it, so
      ${example(found, count)}`;
  const outcome = count <= MOST_TERMS ? html`Now ${example(found, count)}` : html`Now ${share} of the table is back.`;
  return html`Pattern ${count} mends what is still wrong. ${outcome}`;
}

function gapSentence({ settings }: Context, { gap, words, contexts, patterns }: Patterns): Content {
  if (!gap) return "Patterns can fill a word’s gaps from words that are like it. Among these words they fill none.";
  const value = patterns[gap.patterns - 1]?.rebuilt[gap.word]?.[gap.context] ?? 0;
  const [word, like] = [gap.word, gap.like].map((row) => target(words[row] ?? ""));
  const [never, did] = settings.context === "document" ? ["is not in", "is"] : ["never met", "did"];
  return html`${word} ${never} ${contextWord(contexts[gap.context] ?? "")}. But its amounts are like those of ${like}, which
    ${did}, so they fill in <strong>${oneDecimal(value)}</strong>. Compressing makes a guess.`;
}
