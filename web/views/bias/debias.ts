// Hard debiasing (Bolukbasi et al. 2016).

import { svg } from "lit";
import type { Debiased, Neutralised } from "../../generated/engine/engine.js";
import { segmented } from "../../ui/controls.ts";
import { counted, percent, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { type Box, plot, xAxis } from "../../ui/plot.ts";
import { type Dot, labelled } from "../../ui/points.ts";
import { scaleLinear } from "../../ui/scale.ts";
import { tableHead } from "../../ui/table.ts";
import { pickable } from "../../ui/table-form.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { target } from "../../ui/words.ts";
import { missingNote } from "../shared/charts.ts";
import type { Explored } from "../shared/explored.ts";
import { PICKED } from "../shared/picked.ts";
import { useList, usePairs, type WordLists } from "./lists.ts";
import { STATE } from "./manifest.ts";

const STAGES: [string, string][] = [
  ["0", "1 Find the direction"],
  ["1", "2 Neutralise"],
  ["2", "3 Equalise"],
];
const SHOWN_WORDS = 8;
const SHOWN_PAIRS = 3;

export function useDebiased(context: Context, explored: Explored, usual: WordLists | undefined) {
  const [pairs, defining] = usePairs(context, "defining", "Pairs that make the direction", usual?.defining);
  const [neutral, neutralControl] = useList(context, "neutral", "Words to neutralise", usual?.professions ?? []);
  const [equalise, equaliseControl] = usePairs(context, "equalise", "Pairs to equalise", usual?.equalise);
  const found = explored.context?.use("debias", usual && { pairs, neutral, equalise });
  const byLean = found?.neutral.toSorted((a, b) => b.leans[0] - a.leans[0]) ?? [];
  const extremes = [...new Set([...byLean.slice(0, SHOWN_WORDS / 2), ...byLean.slice(-SHOWN_WORDS / 2)])];
  const [picked, pick] = context.field(PICKED);
  const chosen = byLean.find(({ word }) => word === picked) ?? byLean[0];
  const [high = "", low = ""] = pairs[0] ?? [];
  return {
    found,
    extremes,
    chosen,
    pick,
    ends: `← ${low}      ${high} →`,
    high,
    more: [defining, neutralControl, equaliseControl],
  };
}

export function debias(context: Context, explored: Explored, usual: WordLists | undefined): Screen {
  const { found, extremes, chosen, pick, ends, more } = useDebiased(context, explored, usual);
  const [{ stage = 0 }, update] = context.state(STATE);
  const draw = (box: Box) => {
    const pairs = found?.equalised.slice(0, SHOWN_PAIRS) ?? [];
    const most =
      1.35 *
      Math.max(
        0.1,
        ...[
          ...extremes.map(({ leans }) => leans[0]),
          ...pairs.flatMap(({ before, after }) => [...before, ...after]),
        ].map(Math.abs),
      );
    const x = scaleLinear([-most, most], [0, box.width]);
    const y = scaleLinear([-0.6, extremes.length + pairs.length + 0.4], [0, box.height - 2.6 * box.em]);
    const words = extremes.map(
      ({ word, leans }, row): Dot => ({
        x: x(leans[stage ? 1 : 0]),
        y: y(row),
        name: word,
        role: word === chosen?.word ? "target" : undefined,
        select: () => pick(word),
      }),
    );
    const paired = pairs.flatMap(({ words, before, after }, row) =>
      words.map(
        (name, side): Dot => ({
          x: x((stage > 1 ? after : before)[side] ?? 0),
          y: y(extremes.length + 0.8 + row),
          name,
          role: "second",
        }),
      ),
    );
    const trails = extremes.map(
      ({ leans }, row) => svg`<line class="trail" x1=${x(leans[0])} x2=${x(0)} y1=${y(row)} y2=${y(row)} />`,
    );
    const divide = y(extremes.length - 0.5);
    return svg`<line class="axis" x1=${x(0)} x2=${x(0)} y2=${y.range[1]} /><line class="gridline" x2=${box.width}
      y1=${divide} y2=${divide} />
      <text class="tick" y=${box.em}>should be neutral</text>
      <text class="tick" y=${divide + box.em}>should be opposites</text>
      ${trails}${xAxis(x, scaleLinear([0, 1], [y.range[1], 0]), box.em, ends)}${labelled([...words, ...paired], box)}`;
  };
  const rows = () => [
    ["word", "lean before", "lean after"],
    ...(found?.neutral ?? []).map(({ word, leans }) => [pickable(word, () => pick(word)), ...leans]),
    ...(found?.equalised ?? []).flatMap(({ words, before, after }) =>
      words.map((word, side) => [word, before[side], after[side]]),
    ),
  ];
  return {
    question: "Can the bias be taken out?",
    sentence:
      "Hard debiasing finds one direction, removes it from neutral words, and evens out the pairs that should keep it.",
    controls: [
      { name: "position", content: segmented("Stage", STAGES, `${stage}`, (next) => update({ stage: Number(next) })) },
      explored.control,
    ],
    more,
    main: found && [plot("Words along the direction", draw, rows), missingNote(found.missing)],
    explain: found && chosen && explainStage(found, chosen, stage),
    tryThis:
      stage < 2
        ? "Take the next stage, and watch the two cosines."
        : "The two cosines now match. Is the bias gone? See What remains.",
  };
}

function explainStage(
  { shares, equalised, neutral }: Debiased,
  { word, leans, cosines }: Neutralised,
  stage: number,
): Content {
  const { bracketed, equation, num, space, symbol } = math;
  const [w, g] = [symbol("w", "target"), symbol("g", "context")];
  const ends = equalised[0]?.words ?? ["first", "second"];
  const held = shares.map(percent).join(", ");
  const share = why(
    percent(shares[0] ?? 0),
    `Each pair gives a difference of two unit vectors. The principal components hold ${held} of those differences.`,
  );
  const working = equation(
    symbol("w′", "target"),
    [w, "−", bracketed([w, "·", g]), space, g],
    [w, "−", bracketed(num(real(leans[0]))), space, g],
  );
  const stages = [
    html`<h3>Find the direction</h3><p>The direction g is the first principal component of
      ${counted(shares.length, "pair")}.
      It holds ${share} of how they differ.</p>`,
    html`<h3>Neutralise ${neutral.length} words</h3>${working}<p>Then it is scaled back to length 1.</p>`,
    html`<h3>Equalise ${counted(equalised.length, "pair")}</h3>
      <p>Both words of a pair get the same vector apart from g,
      and opposite amounts of g.</p>`,
  ];
  const cells = (at: number) => cosines[at]?.map((cosine) => html`<td>${real(cosine)}</td>`);
  const row = (label: string, at: number) =>
    at <= stage && html`<tr class=${at === stage ? "selected" : ""}><td>${label}</td>${cells(at)}</tr>`;
  return html`${stages[stage]}<h3>Cosines of ${target(word)}</h3>
    <table class="numbers">${tableHead("", ...ends.map((end) => html`<bdi>${end}</bdi>`))}
      <tbody>${["before", "neutralised", "equalised"].map(row)}</tbody></table>`;
}
