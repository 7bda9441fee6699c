import type { Answered } from "../../generated/engine/engine.js";
import { clamp } from "../../project/fields.ts";
import { iconButton } from "../../ui/controls.ts";
import { amount, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { target } from "../../ui/words.ts";
import { gauge, pickableRow } from "../shared/charts.ts";
import { explainComparison } from "../shared/comparison.ts";
import { PICKED } from "../shared/picked.ts";
import { STATE } from "./manifest.ts";
import { headline } from "./score.ts";
import { useReport } from "./tests.ts";

export function synonyms(context: Context): Screen {
  const { report, explored, credit, howRead, screen } = useReport(context, "synonyms");
  const items = report?.items ?? [];
  const [{ questionNumber }, update] = context.state(STATE);
  const number = clamp(questionNumber, 1, items.length);
  const item: Answered | undefined = items[number - 1];
  const [word = "", ...choices] = item?.words ?? [];
  const cosineOf = (choice: string) => item?.cosines[choices.indexOf(choice)] ?? 0;
  // Of equals the last is taken, since a tie is not a right answer.
  const answer = choices.reduce(
    (best, choice) => (cosineOf(choice) >= cosineOf(best) ? choice : best),
    choices[0] ?? "",
  );
  const [picked, pick] = context.field(PICKED);
  const chosen = choices.includes(picked) ? picked : answer;
  const verdict = (choice: string) =>
    [choice === answer && "chosen", choice === choices[0] && "✓ right"].filter(Boolean).join(", ");
  const low = Math.min(0, ...(item?.cosines ?? []));
  const row = (choice: string) =>
    pickableRow(
      choice,
      [verdict(choice), real(cosineOf(choice)), gauge(cosineOf(choice), [low, 1])],
      choice === chosen,
      () => pick(choice),
    );
  const go = (questionNumber: number) => () => update({ questionNumber });
  const nextMiss = items.findIndex(({ isRight }, at) => at >= number && !isRight) + 1;
  const next = iconButton("next", "Next", go(number + 1), { disabled: number >= items.length });
  const toNextMiss = iconButton("next", "Next miss", go(nextMiss), { disabled: nextMiss === 0 });
  const player = html`<span class="buttons">${iconButton("back", "Back", go(number - 1), { disabled: number <= 1 })}
    ${next}${toNextMiss}</span>`;
  return {
    ...screen,
    question: "Can it pass a vocabulary test?",
    sentence: "The model answers each question with the choice that has the highest cosine.",
    controls: [{ name: "position", content: player }, ...screen.controls],
    main:
      report &&
      html`${headline(report.score, "synonyms")}
        ${
          item &&
          html`<div class="question"><p class="muted">Question ${amount(number)} of ${amount(items.length)}</p>
            <p class="headline"><strong>${target(word)}</strong> is closest in meaning to:</p>
            <table class="numbers"><tbody>${choices.toSorted().map(row)}</tbody></table></div>`
        }${credit}${howRead}`,
    explain:
      explored.context &&
      explainComparison(explored.context, item && [word, chosen], { settings: {}, axis: "rows" }).content,
    tryThis: "Go to the next miss. Is the model’s choice a synonym, or only a word from the same topic?",
  };
}
