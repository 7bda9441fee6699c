// A score as it is shown everywhere: with its interval and its coverage.

import type { Score, TestKind } from "../../generated/engine/engine.js";
import { amount, percent, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";

const FEW = 30;

export function figure(value: number | undefined, kind: TestKind): string {
  return value === undefined ? "no score" : kind === "pairs" ? real(value) : percent(value);
}

export function explained({ value, covered }: Score, kind: TestKind): Content {
  if (value === undefined) return "no score";
  const reason =
    kind === "pairs"
      ? `The ${amount(covered)} pairs are ranked by rating and by cosine. Spearman’s ρ is the correlation of the ` +
        `two ranks: ${real(value, 4)}. The same order gives 1, and chance gives 0.`
      : `${amount(Math.round(value * covered))} of ${amount(covered)} are right.`;
  return why(figure(value, kind), reason);
}

export function intervalOf({ interval }: Score, kind: TestKind): Content {
  const method = kind === "pairs" ? "Fisher’s transformation" : "Wilson’s formula";
  const reason =
    `Other items of the same sort would give a somewhat different score. ` +
    `This is the 95% confidence interval, by ${method}.`;
  return interval && why(`${figure(interval[0], kind)} to ${figure(interval[1], kind)}`, reason);
}

export function headline(score: Score, kind: TestKind): Content {
  const { value, covered, total } = score;
  const coverage = why(
    `${amount(covered)} of ${amount(total)}`,
    "An item is skipped if one of its words has no vector. Capitals are ignored.",
  );
  const items = kind === "pairs" ? "pairs" : "questions";
  if (value === undefined)
    return html`<p class="headline"><strong>No score.</strong> These vectors cover ${coverage} ${items}.</p>`;
  const figureInWords =
    kind === "pairs"
      ? html`Spearman’s ρ <strong>${explained(score, kind)}</strong>`
      : html`<strong>${explained(score, kind)}</strong> right`;
  const doubt = covered < FEW ? "too few to mean much" : covered < total / 2 && "under half the test";
  const warning = doubt && html`<span class="alarm">: ${doubt}</span>`;
  return html`<p class="headline">${figureInWords}
    <span class="muted">(95%: ${intervalOf(score, kind)}) on ${coverage} ${items}</span>${warning}</p>`;
}
