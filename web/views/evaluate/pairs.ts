import type { Answered } from "../../generated/engine/engine.js";
import { amount, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { tableHead } from "../../ui/table.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { pickableRow, scatter } from "../shared/charts.ts";
import { explainComparison } from "../shared/comparison.ts";
import { PICKED } from "../shared/picked.ts";
import { headline } from "./score.ts";
import { useReport } from "./tests.ts";

const MISSES = 6;

export function pairs(context: Context): Screen {
  const { report, explored, credit, howRead, screen } = useReport(context, "pairs");
  const items = report?.items ?? [];
  const miss = ({ ranks }: Answered) => ranks[0] - ranks[1];
  const byMiss = items.toSorted((a, b) => miss(a) - miss(b));
  const worst = [...new Set([...byMiss.slice(0, MISSES / 2), ...byMiss.slice(-MISSES / 2).toReversed()])];
  const nameOf = ({ words }: Answered) => words.join(", ");
  const [picked, pick] = context.field(PICKED);
  const chosen = items.find((item) => nameOf(item) === picked);
  const select = (item: Answered) => () => pick(item === chosen ? "" : nameOf(item));
  const dots = [...new Set([...(chosen ? [chosen] : []), ...worst, ...items])].map((item) => {
    const role = item === chosen ? ("target" as const) : undefined;
    return {
      x: item.rating,
      y: item.cosines[0] ?? 0,
      name: nameOf(item),
      isLabelled: item === chosen || worst.includes(item),
      role,
      select: select(item),
    };
  });
  const row = (item: Answered) =>
    pickableRow(
      nameOf(item),
      [
        real(item.rating, 1),
        real(item.cosines[0]),
        item.ranks.map((rank) => amount(Math.round(rank))).join("\u2060→\u2060"),
      ],
      item === chosen,
      select(item),
    );
  const working =
    explored.context &&
    explainComparison(explored.context, chosen?.words as [string, string] | undefined, { settings: {}, axis: "rows" })
      .content;
  return {
    ...screen,
    question: "Do people agree?",
    sentence: "People rated how related two words are. Good vectors put the pairs in the same order by cosine.",
    main: report && [
      headline(report.score, "pairs"),
      items.length > 0 &&
        scatter("People’s ratings against cosines", dots, { across: "people’s rating", up: "cosine" }),
      howRead,
    ],
    explain:
      items.length > 0 &&
      html`${working}<h3>${items.length > MISSES ? "The worst misses, each way" : "Every pair"}</h3>
        <table class="numbers">${tableHead("pair", "rating", "cosine", "rank")}
          <tbody>${worst.map(row)}</tbody></table>${credit}`,
    tryThis: "What do the misses at the top left have in common? And those at the bottom right?",
  };
}
