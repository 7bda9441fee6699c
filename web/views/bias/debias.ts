// Hard debiasing (Bolukbasi et al. 2016), and what it leaves (Gonen and Goldberg 2019).
import {
  type Box,
  type Content,
  type Context,
  type Debiased,
  type Dot,
  html,
  labelled,
  math,
  type Neutralised,
  percent,
  pickable,
  plot,
  real,
  type Screen,
  scaleLinear,
  segmented,
  svg,
  target,
  wholeNumber,
  why,
  xAxis,
} from "../../kit.ts";
import { scatter } from "../shared/charts.ts";
import type { Explored } from "../shared/explored.ts";
import { useList, usePairs, type WordLists } from "./lists.ts";

const STAGES: [string, string][] = [
  ["0", "1 Find the direction"],
  ["1", "2 Neutralise"],
  ["2", "3 Equalise"],
];
const SHOWN_WORDS = 8;
const SHOWN_PAIRS = 3;

function useDebiased(context: Context, explored: Explored, usual: WordLists | undefined) {
  const [pairs, defining] = usePairs(context, "defining", "Pairs that make the direction", usual?.defining);
  const [neutral, neutralControl] = useList(context, "neutral", "Words to neutralise", usual?.professions ?? []);
  const [equalise, equaliseControl] = usePairs(context, "equalise", "Pairs to equalise", usual?.equalise);
  const found = explored.context?.use("debias", usual && { pairs, neutral, equalise });
  const byLean = found?.neutral.toSorted((a, b) => b.leans[0] - a.leans[0]) ?? [];
  const extremes = [...new Set([...byLean.slice(0, SHOWN_WORDS / 2), ...byLean.slice(-SHOWN_WORDS / 2)])];
  const [picked, pick] = context.local("neutral", "");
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
  const stage = wholeNumber(context.options.position, 0, 2);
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
    return svg`<line class="axis" x1=${x(0)} x2=${x(0)} y2=${y.range[1]} /><line class="rule" x2=${box.width} y1=${divide} y2=${divide} />
      <text class="tick" y=${box.em}>should be neutral</text><text class="tick" y=${divide + box.em}>should be opposites</text>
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
      { name: "position", content: segmented("Stage", STAGES, `${stage}`, (position) => context.set({ position })) },
      explored.control,
    ],
    more,
    main: found && plot("Words along the direction", draw, rows),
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
  const share = why(
    percent(shares[0] ?? 0),
    `Each pair gives a difference of two unit vectors. The principal components hold ${shares.slice(0, 4).map(percent).join(", ")}… of those differences.`,
  );
  const stages = [
    html`<h3>Find the direction</h3><p>The direction g is the first principal component of ${shares.length} pairs. It holds ${share} of how they differ.</p>`,
    html`<h3>Neutralise ${neutral.length} words</h3>${equation(symbol("w′", "target"), [w, "−", bracketed([w, "·", g]), space, g], [w, "−", bracketed(num(real(leans[0]))), space, g])}<p>Then it is scaled back to length 1.</p>`,
    html`<h3>Equalise ${equalised.length} pairs</h3><p>Both words of a pair get the same vector apart from g, and opposite amounts of g.</p>`,
  ];
  const row = (label: string, at: number) =>
    at <= stage &&
    html`<tr class=${at === stage ? "selected" : ""}><td>${label}</td>${cosines[at]?.map((cosine) => html`<td>${real(cosine)}</td>`)}</tr>`;
  return html`${stages[stage]}<h3>Cosines of ${target(word)}</h3>
    <table class="numbers"><thead><tr><td></td>${ends.map((end) => html`<th><bdi>${end}</bdi></th>`)}</tr></thead><tbody>${["before", "neutralised", "equalised"].map(row)}</tbody></table>`;
}

export function remains(context: Context, explored: Explored, usual: WordLists | undefined): Screen {
  const { found, extremes, chosen, pick, ends, high, more } = useDebiased(context, explored, usual);
  const moment = context.options.position === "0" ? 0 : 1;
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
      "Pearson’s correlation between the two axes of the picture, over all the neutral words. With the bias gone it would be near 0.",
    );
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
          (position) => context.set({ position }),
        ),
      },
      explored.control,
    ],
    more,
    main:
      found &&
      html`<p class="headline">The correlation is <strong>${correlation(1)}</strong> after debiasing, and was ${correlation(0)}</p>
        ${scatter("Each word’s old lean against its neighbours’", found.neutral.map(dot), { across: `lean before debiasing:  ${ends}`, up: `share of neighbours that leaned to “${high}”`, y: [-0.05, 1.05] })}`,
    explain:
      found &&
      chosen &&
      html`<h3>Nearest to ${target(chosen.word)}, after debiasing</h3>
        <p>${percent(chosen.company[1])} of its ${found.neighbours} nearest neutral words leaned to “${high}”.</p>
        <table class="numbers"><thead><tr><th>neighbour</th><th>old lean</th></tr></thead>
        <tbody>${chosen.nearest.slice(0, 6).map((at) => html`<tr><td>${found.neutral[at]?.word}</td><td>${real(found.neutral[at]?.leans[0])}</td></tr>`)}</tbody></table>
        <p class="muted">After Gonen and Goldberg (2019).</p>`,
    tryThis: "Switch between Before and After. How much does the picture change?",
  };
}
