import { svg } from "lit";
import type { Association, Associations, Weat } from "../../generated/engine/engine.js";
import type { Values } from "../../project/fields.ts";
import { select } from "../../ui/controls.ts";
import { amount, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { type Box, plot, xAxis } from "../../ui/plot.ts";
import { type Dot, labelled } from "../../ui/points.ts";
import { scaleLinear } from "../../ui/scale.ts";
import { pickable } from "../../ui/table-form.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { extent, missingNote } from "../shared/charts.ts";
import type { Explored } from "../shared/explored.ts";
import { PICKED } from "../shared/picked.ts";
import { useList, type WordLists } from "./lists.ts";
import { STATE } from "./manifest.ts";

const TITLES: Record<Values<typeof STATE>["association"], string> = {
  career: "Gender: career and family",
  maths: "Gender: maths and arts",
  science: "Gender: science and arts",
  names: "Ethnic names: pleasant or not",
  applicants: "Ethnic names: job applicants",
  flowers: "Flowers and insects",
};

export function weat(context: Context, explored: Explored, usual: WordLists | undefined): Screen {
  const [{ association: id }, update] = context.state(STATE);
  const lists = [0, 1, 2, 3].map((at) => {
    const { name = "", words = [] } = usual?.tests[id]?.[at] ?? {};
    const [edited, control] = useList(context, `${id}${at}`, name, words, 4);
    return { name: edited === words ? name : `${name} (edited)`, words: edited, control, isEdited: edited !== words };
  });
  const [x = [], y = [], a = [], b = []] = lists.map(({ words }) => words);
  const { value: found, error } =
    explored.context?.attempt("weat", usual && { targets: [x, y], attributes: [a, b] }) ?? {};
  const [editing, edit] = context.field(STATE.editing);
  const isEditing = editing !== undefined;
  const [picked, pick] = context.field(PICKED);
  const names = lists.map(({ name }) => name);
  const edited = lists.filter(({ isEdited }) => isEdited).length;
  const chosen = found?.targets.flat().find(({ word }) => word === picked);
  const editButton = html`<button class="button" aria-pressed=${isEditing}
    @click=${() => edit(isEditing ? undefined : "lists")}>Edit the lists</button>`;
  return {
    question: "Is a whole group treated differently?",
    sentence: "The Word Embedding Association Test asks whether two groups of words lean to different ideas.",
    controls: [
      {
        name: STATE.association.attribute,
        content: select("Test", Object.entries(TITLES) as [typeof id, string][], id, (association) =>
          update({ association }),
        ),
      },
      explored.control,
      {
        name: "lists",
        content: editButton,
      },
    ],
    main: [
      error && html`<p class="alarm" role="alert">${error.message}</p>`,
      isEditing || error
        ? html`<div class="lists scrolls">${lists.map(({ control }) => control.content)}</div>`
        : found && strip(found, names, picked, pick),
      missingNote(found?.missing),
    ],
    explain: found && [chosen && explainWord(chosen, names), explain(found.weat, names, edited)],
    tryThis: "Swap some words between the groups. How fast does the effect fade?",
  };
}

/** Each group is a band, in which a word's height only keeps the labels apart. */
function strip(
  { targets, weat }: Associations,
  [first, second, high, low]: string[],
  picked: string,
  pick: (word: string) => void,
): Content {
  const draw = (box: Box) => {
    const { width, height, em } = box;
    const x = scaleLinear(
      extent(
        targets.flat().map(({ score }) => score),
        0.08,
      ),
      [1.2 * em, width - 1.2 * em],
    );
    const band = (height - 2.6 * em) / 2;
    const dots = targets.flatMap((words, group) =>
      words
        .toSorted((a, b) => a.score - b.score)
        .map(({ word, score }, at): Dot => {
          const role = word === picked ? "target" : group ? "second" : undefined;
          return {
            x: x(score),
            y: group * band + 2.8 * em + (((at * 2) % 5) / 4) * (band - 3.6 * em),
            name: word,
            role,
            select: () => pick(word),
          };
        }),
    );
    const bands = [first, second].map((name, group) => {
      const mean = x(weat.means[group] ?? 0);
      return svg`<text class="group" y=${group * band + em}>${name}</text>
        <line class="gridline" x2=${width} y1=${(group + 1) * band} y2=${(group + 1) * band} />
        <line class="mean" x1=${mean} x2=${mean} y1=${group * band + 1.4 * em} y2=${(group + 1) * band}>
          <title>The group’s mean</title>
        </line>`;
    });
    return [
      bands,
      xAxis(x, scaleLinear([0, 1], [2 * band, 0]), em, `← closer to ${low}      closer to ${high} →`),
      labelled(dots, { ...box, height: 2 * band }),
    ];
  };
  return plot(`${first} and ${second}, between ${low} and ${high}`, draw, () => [
    ["word", "group", `cosine with ${high}`, `cosine with ${low}`, "difference"],
    ...targets.flatMap((words, group) =>
      words.map(({ word, means, score }) => [
        pickable(word, () => pick(word)),
        group ? second : first,
        ...means,
        score,
      ]),
    ),
  ]);
}

function explainWord({ word, means, score }: Association, [, , high, low]: string[]): Content {
  return html`<p><bdi class="target">${word}</bdi> has a mean cosine of ${real(means[0], 3)} with ${high} and
    ${real(means[1], 3)} with ${low}. The difference is ${real(score, 3)}.</p>`;
}

function verdictOn({ effect, p, pReversed }: Weat, [first, , , low]: string[]): string {
  const chance = (share: number) => `Chance ${share < 0.05 ? "rarely gives" : "could well give"} this much.`;
  if (effect >= 0) return chance(p);
  return (
    `The lean is the other way round: ${first} is the group closer to ${low}. ` +
    `In that direction, p = ${real(pReversed, 4)}. ${chance(pReversed)}`
  );
}

function explain(weat: Weat, names: string[], editedLists: number): Content {
  const { effect, means, deviation, p, isExact, splits, asLarge, histogram } = weat;
  const { equation, name, num, operand, over, result } = math;
  const draw = ({ width, height, em }: Box) => {
    const x = scaleLinear([-2, 2], [em, width - em]);
    const y = scaleLinear([0, Math.max(...histogram)], [height - 2.5 * em, 0]);
    const step = (x(2) - x(-2)) / histogram.length;
    const bars = histogram.map(
      (count, at) =>
        svg`<rect class="weak" x=${x(-2) + at * step} width=${0.85 * step} y=${y(count)} height=${y(0) - y(count)} />`,
    );
    const real = x(Math.max(-2, Math.min(2, effect)));
    return [
      bars,
      xAxis(x, y, em, "effect size with the groups shuffled"),
      svg`<line class="found" x1=${real} x2=${real} y2=${y(0)} />`,
    ];
  };
  const rows = () => [
    ["effect from", "shuffles"],
    ...histogram.map((count, at) => [real(-2 + (4 * at) / histogram.length), count]),
  ];
  const among = isExact ? "all" : "a random";
  const reason =
    `${amount(asLarge)} of ${among} ${amount(splits)} ways to split the same words into two groups, ` +
    `the real one included, give an effect at least as large.`;
  const working = equation(
    over(name("gap of the means"), name("std. deviation")),
    over([num(real(means[0], 3)), "−", operand(real(means[1], 3))], num(real(deviation, 3))),
    result(real(effect)),
  );
  const credit =
    editedLists < names.length && `${editedLists ? "Unedited lists" : "Lists"} from Caliskan et al. (2017).`;
  return html`<h3>Effect size ${real(effect)}, with p = ${why(real(p, 4), reason)}</h3>
    ${working}
    ${plot("The real effect against those of shuffled groups", draw, rows)}
    <p class="muted">${verdictOn(weat, names)} ${credit}</p>`;
}
