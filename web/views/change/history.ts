// One word through the periods.

import { svg } from "lit";
import type { Compared } from "../../engine/change.ts";
import type { History, PeriodList } from "../../generated/engine/engine.js";
import { counted, percent, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { type Box, path, plot } from "../../ui/plot.ts";
import { type Dot, labelled } from "../../ui/points.ts";
import { ranking } from "../../ui/ranking.ts";
import type { Content, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { passageList, target } from "../../ui/words.ts";
import { fitted } from "../shared/charts.ts";
import { usesKey } from "../shared/evidence.ts";

export interface Shown {
  word: string;
  compared?: Compared;
  history?: History;
  list?: PeriodList;
  /** Two groups stand where periods would, so nothing may speak of time. */
  byGroups?: boolean;
  pick(word: string): void;
}

export const moreText = (byGroups?: boolean) =>
  `More text ${byGroups ? "on each side" : "in each period"} would let smaller moves show.`;

/** Every word has a path, so one that is no evidence of a move must say so. */
function caution({ word, compared, byGroups }: Shown): Content {
  if (!compared) return undefined;
  const ranked = compared.words.find((each) => each.word === word);
  const ends = `${compared.names[0]} and ${compared.names.at(-1)}`;
  if (!ranked) return html`${target(word)} is too rare to compare between ${ends}.`;
  const said = html`The move of ${target(word)} between ${ends} is within chance. ${moreText(byGroups)}`;
  return ranked.score <= compared.threshold && said;
}

function passages({ history, compared }: Shown): Content {
  const most = (history?.periods.length ?? 0) > 2 ? 1 : 2;
  return history?.periods.map(
    ({ uses, passages }, at) =>
      html`<h3>${compared?.names[at]}
        <span class="muted">${counted(uses, "use")}</span></h3>${passageList(passages.slice(0, most))}`,
  );
}

export function neighbours(shown: Shown): Screen {
  const { word, history, compared, list, pick, byGroups } = shown;
  const column = ({ neighbours }: History["periods"][number], at: number) => {
    const [name, documents = 0, words = 0] = list?.periods[at] ?? [];
    const heading = why(compared?.names[at], `${counted(documents, "document")}, with ${counted(words, "word")}.`);
    const nearest =
      neighbours.length > 0
        ? ranking(neighbours, { onSelect: pick })
        : html`<p class="muted">Too rare here to have a vector.</p>`;
    return html`<section aria-label=${name}><h3>${heading}</h3>
      ${nearest}</section>`;
  };
  const undated =
    list &&
    list.undated > 0 &&
    html`<p class="legend">${counted(list.undated, "document")} with no year in the name left out.</p>`;
  const listed = history?.periods.flatMap(({ neighbours }) => neighbours) ?? [];
  const key = html`<p class="evidence">${usesKey(listed)} Each list counts its own texts.</p>`;
  return {
    question: html`What company ${byGroups ? "does" : "did"} ${target(word || "a word")} keep?`,
    sentence: `Each ${byGroups ? "group" : "period"} has a space of its own, built from its texts alone.`,
    main: history && html`<div class="columns">${history.periods.map(column)}</div>${key}${undated}`,
    explain: passages(shown),
    tryThis: byGroups
      ? "Read the passages. Does the word’s meaning differ, or only what it is used to talk about?"
      : "Read the passages. Did the word’s meaning change, or only what it was used to talk about?",
  };
}

export function trail(shown: Shown): Screen {
  const { word, history, compared, pick, byGroups } = shown;
  const part = byGroups ? "group" : "period";
  const periods =
    history?.periods
      .map((period, at) => ({ ...period, name: compared?.names[at] ?? "" }))
      .filter(({ places }) => places.length > 0) ?? [];
  const draw = (box: Box) => {
    const [x, y] = fitted(
      periods.flatMap(({ places }) => places),
      box,
      3,
    );
    const dot = ([across, up]: [number, number] = [0, 0], name = ""): Dot => ({ x: x(across), y: y(up), name });
    const own = periods.map(({ places, name }): Dot => ({ ...dot(places[0], `${word}, ${name}`), role: "target" }));
    const others = new Map(
      periods.flatMap(({ neighbours, places }) =>
        neighbours.map(({ word }, at) => [word, { ...dot(places[at + 1], word), select: () => pick(word) }]),
      ),
    );
    return [
      svg`<path class="journey" d=${path(own.map(({ x, y }) => [x, y]))} />`,
      labelled([...own, ...others.values()], box),
    ];
  };
  const rows = () => [
    ["word", part, "across", "up"],
    ...periods.flatMap(({ name, neighbours, places }) =>
      places.map((place, at) => [neighbours[at - 1]?.word ?? word, name, ...place]),
    ),
  ];
  const reason =
    `The ${part}s’ spaces are rotated onto the last one, and drawn by the first two principal components ` +
    "of these words.";
  const cosines = periods
    .slice(0, -1)
    .map(({ name, cosine }) => `${real(cosine)} in ${name}`)
    .join(", ");
  const [first, second] = periods;
  const likeness = byGroups
    ? `The cosine of its vectors in ${first?.name} and in ${second?.name} is ${real(first?.cosine ?? 0)}. `
    : `Cosine with its latest self: ${cosines}. `;
  const kept = history && why(percent(history.varianceShown ?? 1), reason);
  return {
    question: byGroups
      ? html`Where does each group put ${target(word || "a word")}?`
      : html`Where did ${target(word || "a word")} go?`,
    sentence: "The spaces are rotated until most words line up. Only a move beyond chance counts.",
    main:
      history &&
      (periods.length === 0
        ? html`<p class="failure">“${word}” is too rare to have a vector in any ${part}.</p>`
        : html`${plot(`The path of ${word} among its neighbours`, draw, rows)}
          <p class="legend"><span>${cosines && likeness}The picture keeps ${kept}
          of the differences.</span></p>`),
    takeaway: periods.length > 0 && caution(shown),
    explain: passages(shown),
    tryThis: "Find a word that should not have changed, such as “year”. How long is its path?",
  };
}
