// The SVD as patterns: add one at a time and the table comes back, with its gaps filled.
import type { Patterns } from "../../generated/engine/engine.js";
import { useBeats } from "../../ui/beats.ts";
import { rangeInput } from "../../ui/controls.ts";
import { amount, counted, percent } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { contextWord, target } from "../../ui/words.ts";
import { oneDecimal } from "../shared/small-table.ts";
import { STATE } from "./manifest.ts";
import { patternTables } from "./pattern-tables.ts";

/** An amount smaller than this does little to a row. */
const VISIBLE = 0.15;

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

function sentence({ patterns, columns, words }: Patterns, count: number): Content {
  const { shareKept = 0, amounts = [] } = patterns[count - 1] ?? {};
  const reason = "The sum of the squares of the rebuilt table’s cells, as a share of the same sum for the real table.";
  const share = why(percent(shareKept), reason);
  if (count === patterns.length) {
    const saving = html`So a word needs only its ${counted(count, "amount")}, not ${amount(columns)} numbers.`;
    return html`${counted(count, "pattern")} bring${count === 1 ? "s" : ""} back ${share} of the whole table.
      ${count < columns && saving}`;
  }
  if (count === 1)
    return html`A pattern is one typical row, and each word takes some amount of it. With only one, every row looks the
      same: a blur, with ${share} of the whole table.`;
  const [most, least] = [Math.max(...amounts), Math.min(...amounts)];
  const [adds, takes] = [most, least].map((value) => target(words[amounts.indexOf(value)] ?? ""));
  const effect =
    most >= VISIBLE && least <= -VISIBLE
      ? html`is added to ${adds} and taken away from ${takes}, which sets them apart`
      : most - least >= VISIBLE
        ? html`changes ${most > -least ? adds : takes} most`
        : "treats these words alike";
  return html`Pattern ${count} ${effect}. Now ${share} of the whole table is back.`;
}

function gapSentence({ settings }: Context, { gap, words, contexts, patterns }: Patterns): Content {
  if (!gap) return "Patterns can fill a word’s gaps from words that are like it. Among these words they fill none.";
  const value = patterns[gap.patterns - 1]?.rebuilt[gap.word]?.[gap.context] ?? 0;
  const [word, like] = [gap.word, gap.like].map((row) => target(words[row] ?? ""));
  const [never, did] = settings.context === "document" ? ["is not in", "is"] : ["never met", "did"];
  return html`${word} ${never} ${contextWord(contexts[gap.context] ?? "")}. But its amounts are like those of ${like}, which
    ${did}, so they fill in <strong>${oneDecimal(value)}</strong>. Compressing makes a guess.`;
}
