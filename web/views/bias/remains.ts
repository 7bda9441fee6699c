// What hard debiasing leaves (Gonen and Goldberg 2019).

import type { Neutralised } from "../../generated/engine/engine.js";
import { segmented } from "../../ui/controls.ts";
import { percent, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { listing } from "../../ui/listing.ts";
import type { Dot } from "../../ui/points.ts";
import { tableRow } from "../../ui/table.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { target } from "../../ui/words.ts";
import { missingNote, scatter } from "../shared/charts.ts";
import type { Explored } from "../shared/explored.ts";
import { useDebiased } from "./debias.ts";
import type { WordLists } from "./lists.ts";
import { STATE } from "./manifest.ts";

export function remains(context: Context, explored: Explored, usual: WordLists | undefined): Screen {
  const { found, extremes, chosen, pick, ends, high, more } = useDebiased(context, explored, usual);
  const [{ stage }, update] = context.state(STATE);
  const moment = stage === 0 ? 0 : 1;
  const dot = (each: Neutralised): Dot & { isLabelled: boolean } => {
    const { word, leans, company } = each;
    return {
      x: leans[0],
      y: company[moment],
      name: word,
      isLabelled: each === chosen || extremes.includes(each),
      role: each === chosen ? "target" : undefined,
      select: () => pick(word),
    };
  };
  const correlation = (at: number) =>
    why(
      real(found?.correlations[at]),
      "Pearson’s correlation between the two axes of the picture, over all the neutral words. " +
        "With the bias gone it would be near 0.",
    );
  const picture =
    found &&
    scatter("Each word’s old lean against its neighbours’", found.neutral.map(dot), {
      across: `lean before debiasing:  ${ends}`,
      up: `share of neighbours that leaned to “${high}”`,
      y: [-0.05, 1.05],
    });
  const row = (at: number) => tableRow(found?.neutral[at]?.word, real(found?.neutral[at]?.leans[0]));
  return {
    question: "Is the bias gone?",
    sentence:
      "Every neutral word now has a lean of 0. But words that leaned the same way are still each other’s neighbours.",
    controls: [
      {
        name: "position",
        content: segmented(
          "When",
          [
            ["0", "Before"],
            ["1", "After"],
          ],
          `${moment}`,
          (next) => update({ stage: Number(next) }),
        ),
      },
      explored.control,
    ],
    more,
    main:
      found &&
      html`<p class="headline">The correlation is <strong>${correlation(1)}</strong> after debiasing,
        and was ${correlation(0)}</p>
        ${picture}${missingNote(found.missing)}`,
    explain:
      found &&
      chosen &&
      html`<h3>Nearest to ${target(chosen.word)}, after debiasing</h3>
        <p>${percent(chosen.company[1])} of its ${found.neighbours} nearest neutral words leaned to “${high}”.</p>
        ${listing({ head: ["neighbour", "old lean"], items: chosen.nearest, first: 6, noun: "word", row })}
        <p class="muted">After Gonen and Goldberg (2019).</p>`,
    tryThis: "Switch between Before and After. How much does the picture change?",
  };
}
