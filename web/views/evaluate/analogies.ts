import type { Answered } from "../../generated/engine/engine.js";
import { changesOf } from "../../project/options.ts";
import { amount } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { STATE as ANALOGY } from "../analogy/manifest.ts";
import { gauge, pickableRow } from "../shared/charts.ts";
import { leadsTo } from "../shared/neighbours.ts";
import { PICKED_NUMBER } from "../shared/picked.ts";
import { figure, headline, intervalOf } from "./score.ts";
import { useReport } from "./tests.ts";

const readable = (section: string) => section.replace(/^gram\d-/, "").replaceAll("-", " ");

export function analogies(context: Context): Screen {
  const { report, credit, howRead, screen } = useReport(context, "analogies");
  const sections = report?.sections.map(([name, score], at) => ({ name, score, at })) ?? [];
  const scored = sections.filter(({ score }) => score.covered > 0);
  const [picked, pick] = context.field(PICKED_NUMBER);
  const chosen = scored.find(({ at }) => at === picked) ?? scored[0];
  const row = ({ name, score, at }: (typeof sections)[number]) => {
    const cells = [
      `${amount(score.covered)} of ${amount(score.total)}`,
      figure(score.value, "analogies"),
      gauge(score.value, [0, 1], score.interval),
    ];
    return pickableRow(readable(name), cells, at === chosen?.at, () => pick(at));
  };
  const example = ({ words: [a, b, c, wanted], answer, isRight }: Answered) => {
    const expression = `${b} - ${a} + ${c}`;
    const shape = { view: "analogy", step: "shape", ...changesOf(ANALOGY, { example: expression }) };
    const label = expression.replace(" - ", " − ");
    return html`<tr><td>${leadsTo(context, shape, label) || label}</td>
      <td>${isRight ? `${answer} ✓` : html`<span class="alarm">${answer}</span>, not ${wanted}`}</td></tr>`;
  };
  const skipped = sections.length - scored.length;
  const table = html`<table class="numbers tight"><thead>
      <tr><th>section</th><th>covered</th><th>right</th><th class="start">with its 95% interval</th></tr>
    </thead><tbody>${scored.map(row)}</tbody></table>`;
  const skippedNote = html`<p class="legend">No score for ${skipped} of ${sections.length} sections:
    they have no question that these vectors cover.</p>`;
  const examples = report?.items
    .filter(({ section }) => section === chosen?.at)
    .sort((a, b) => Number(a.isRight) - Number(b.isRight))
    .map(example);
  return {
    ...screen,
    question: "Does it solve analogies?",
    sentence: "Only the nearest word to b − a + c counts, once the three inputs are left out.",
    main:
      report &&
      html`${headline(report.score, "analogies")}
        <div class="scrolls" tabindex="0">${scored.length > 0 && table}</div>
        ${skipped > 0 && skippedNote}${howRead}`,
    explain:
      chosen &&
      html`<h3>${readable(chosen.name)}:
        ${figure(chosen.score.value, "analogies")} (${intervalOf(chosen.score, "analogies")})</h3>
        <table class="numbers"><tbody>${examples}</tbody></table>${credit}`,
    tryThis: "Look at the wrong answers of the worst section. How wrong are they?",
  };
}
