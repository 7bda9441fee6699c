import type { Changed } from "../../generated/engine/engine.js";
import { LIMITS } from "../../generated/tables.ts";
import { amount, counted, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { listing } from "../../ui/listing.ts";
import type { Content, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { target } from "../../ui/words.ts";
import { gauge, pickableRow } from "../shared/charts.ts";
import { moreText, type Shown } from "./history.ts";

const LISTED = 40;
const HEAD = ["word", "uses", "moved", "thin line: by chance", "score"];

export function ranking({ word, compared, history, pick, byGroups }: Shown): Screen {
  const { words = [], threshold = 0, names = [] } = compared ?? {};
  const beyond = words.filter(({ score }) => score > threshold).length;
  const furthest = words.reduce((most, { distance }) => Math.max(most, distance), 1);
  const row = (each: Changed) => {
    const score =
      each.score > threshold ? real(each.score, 1) : html`<span class="muted">${real(each.score, 1)}, noise</span>`;
    const cells = [
      each.uses.map((uses) => amount(uses)).join(byGroups ? "\u00a0: " : "\u00a0→ "),
      real(each.distance),
      gauge(each.distance, [0, furthest], [0, each.expected]),
      score,
    ];
    return pickableRow(each.word, cells, each.word === word, () => pick(each.word));
  };
  const reason =
    `The two ${byGroups ? "groups" : "periods"}’ documents were shuffled and dealt again, five times. ` +
    `No word in those controls scored over ${real(threshold, 1)}.`;
  const ends = byGroups ? "groups" : "the first and the last period";
  const span = byGroups ? `between ${names[0]} and ${names[1]}` : `from ${names[0]} to ${names.at(-1)}`;
  const chosen = words.find((each) => each.word === word);
  const company = (at: number) => {
    const nearest = history?.periods
      .at(at)
      ?.neighbours.slice(0, 4)
      .map(({ word }) => word);
    return html`<p><span class="muted">${names.at(at)}:</span> ${nearest?.join(", ")}</p>`;
  };
  return {
    question: byGroups ? "Which words do two groups use differently?" : "Which words changed their meaning?",
    sentence: "Any word moves between two samples of text, and rare words most. Only a move beyond that noise counts.",
    main:
      compared &&
      html`<p class="headline"><strong>${amount(beyond)}</strong> of ${counted(words.length, "word")} moved
          ${why("beyond the noise", reason)} <span class="muted">${span}</span></p>
        <div class="scrolls changes">${listing({ head: HEAD, items: words, first: LISTED, noun: "word", row })}</div>`,
    takeaway: compared && beyond === 0 && `Every move here is within chance. ${moreText(byGroups)}`,
    explain:
      compared &&
      (chosen
        ? [explain(chosen, threshold), history && [company(0), company(-1)]]
        : html`<p class="muted">“${word}” is not ranked.
          It needs ${LIMITS.leastUsesInPeriod} uses in both ${ends}.</p>`),
    tryThis: `Select a word, and open Neighbours to see ${byGroups ? "how each group uses" : "what happened to"} it.`,
  };
}

function explain({ word, distance, expected, spread, score }: Changed, threshold: number): Content {
  const { equation, name, num, over, result } = math;
  const working = equation(
    over([name("moved"), "−", name("chance")], name("spread")),
    over([num(real(distance)), "−", num(real(expected))], num(real(spread, 3))),
    result(real(score, 1)),
  );
  return html`<h3>How ${target(word)} scores ${real(score, 1)}</h3>
    ${working}
    <p class="muted">“Moved” is 1 − the cosine of its two aligned vectors.
    “Chance” and “spread” are those of words as frequent and as bursty, in shuffled text.
      With the documents shuffled,
    ${score > threshold ? "no word scores this high." : "some words score this high, so this move is within chance."}</p>`;
}
