import type { Guessed } from "../../generated/engine/engine.js";
import { amount, counted, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { listing, sumOf } from "../../ui/listing.ts";
import { tableRow } from "../../ui/table.ts";
import type { Content } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { contextWord, target } from "../../ui/words.ts";

const LISTED = 5;

/** A guess's cosine as the sum of what each context word adds. */
export function explainGuess(
  { steps, clues, smoothing }: Guessed,
  at: number,
  index: number,
  unknown: string,
): Content {
  const step = steps[at];
  const guess = step?.best[index];
  const shares = step?.shares[index];
  if (!step || !guess || !shares)
    return html`<p class="muted">No word in ${at ? "these sentences" : "this sentence"} has a vector.</p>`;
  const { bracketed, equation, name, num, over, result, space, symbol } = math;
  const byWord = new Map<string, { clue: Guessed["clues"][number]; share: number }>();
  for (const [use, clue] of clues.slice(0, shares.length).entries())
    byWord.set(clue.word, { clue, share: (byWord.get(clue.word)?.share ?? 0) + (shares[use] ?? 0) });
  const rows = [...byWord.values()].sort((a, b) => Math.abs(b.share) - Math.abs(a.share));
  const weightOf = ({ word, rank, weight }: Guessed["clues"][number]) => {
    const a = num(real(smoothing, 4));
    const frequency = over(num(0.1), num(amount(rank)));
    const reason = html`“${word}” counts as number ${amount(rank)} by frequency, so it makes up about
      0.1/${amount(rank)} of all text.
      ${equation(name("weight"), over(a, [a, "+", frequency]), result(real(weight, 4)))}`;
    return smoothing > 1 ? real(weight) : why(real(weight), reason);
  };
  const formula = equation(symbol("guess", "target"), [
    "Σ",
    space,
    name("weight"),
    "×",
    bracketed([symbol("context", "context"), "−", name("mean word")]),
  ]);
  const table = listing({
    head: ["context", "weight", "adds"],
    items: rows,
    first: LISTED,
    noun: "word",
    row: ({ clue, share }) => tableRow(contextWord(clue.word), weightOf(clue), real(share)),
    rest: (listed) => [real(sumOf(rows.slice(listed.length), ({ share }) => share))],
    foot: html`<tr><td colspan="2">cosine with the guess</td><td>${real(guess.score)}</td></tr>`,
  });
  const whetherKnown =
    step.ownRank === undefined
      ? html`These vectors have never seen ${target(unknown)}. Its context words are left out of the answers.`
      : html`These vectors do know ${target(unknown)}, but that was hidden.
        It would have come in place ${amount(step.ownRank)}.`;
  return html`<h3>Why <bdi>${guess.word}</bdi> gets ${real(guess.score)} after ${counted(at + 1, "sentence")}</h3>
    ${formula}
    ${table}
    <p class="muted">${whetherKnown}</p>`;
}
