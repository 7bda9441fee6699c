import type { PairScores } from "../../generated/engine/engine.js";
import { MEASURES } from "../../generated/tables.ts";
import { changesOf } from "../../project/options.ts";
import { real } from "../../ui/format.ts";
import { grid, type Viewport } from "../../ui/grid.ts";
import { heatLegend } from "../../ui/heat.ts";
import { html } from "../../ui/html.ts";
import { chips } from "../../ui/picker.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { explainComparison } from "../shared/comparison.ts";
import { useSelection } from "../shared/neighbours.ts";
import { axisChoice, axisOf } from "../shared/settings.ts";
import { chosenSpace, measureChoice, measuring, spaceChoice } from "../shared/spaces.ts";
import { STATE } from "./manifest.ts";
import { useSubject } from "./subject.ts";

const MOST_ITEMS = 40;

export function pairwise(context: Context): Screen {
  const axis = axisOf(context);
  const subject = useSubject(context);
  const space = chosenSpace(context);
  const settings = measuring(context, space);
  const nearest = context.use("neighbours", subject === undefined ? undefined : { word: subject, count: 5, axis }, {
    settings: { ...settings, measure: "cosine" },
  });
  const suggested = subject !== undefined && nearest ? [subject, ...nearest.map(({ word }) => word)] : undefined;
  const [{ items }, update] = context.state(STATE);
  const labels = items?.length ? items.slice(0, MOST_ITEMS) : suggested;
  const words = context.use("known", labels && { labels, axis, least: 2 });
  const table = context.use("pairwise", words && { words, axis }, { settings });
  const [selected, select] = useSelection(context, "pair");
  const [first = "", second = first] =
    selected.length === 2 && selected.every((word) => table?.words.includes(word)) ? selected : (table?.words ?? []);
  const isDistance = MEASURES.some((measure) => measure.name === settings.measure && measure.isDistance);
  const picking = { label: axis === "rows" ? "Add a word" : "Add a document", axis };
  const chosen = chips(context, table?.words ?? [], picking, (items) => update({ items }));
  return {
    question: axis === "rows" ? "Which of these words go together?" : "Which documents go together?",
    sentence: isDistance
      ? "Every pair has its distance: smaller is closer."
      : "Every pair has its score: larger is closer.",
    controls: [
      spaceChoice(context),
      measureChoice(context, space),
      axisChoice(context, changesOf(STATE, { items: undefined })),
    ],
    main:
      table &&
      html`<div class="chips">${chosen.list}</div>${scoreGrid(context, table, [first, second], select)}
        <div class="chips">${chosen.box}</div>`,
    explain: explainComparison(context, table && [first, second], { settings, axis }).content,
    tryThis: table && `Why is the matrix the same on both sides of its diagonal, and what is on the diagonal?`,
  };
}

function scoreGrid(
  context: Context,
  { words, scores }: PairScores,
  [first, second]: [string, string],
  select: (first: string, second: string) => void,
) {
  const [{ top, left }, onViewport] = context.transient<Pick<Viewport, "top" | "left">>("pairs viewport", {
    top: 0,
    left: 0,
  });
  const [scroll, onScroll] = context.field(STATE.scroll);
  const known = scores.filter((score) => score !== undefined);
  const heat = { largest: Math.max(...known.map(Math.abs), 0), diverging: known.some((score) => score < 0) };
  const cell = (row: number, column: number) => {
    const score = scores[(top + row) * words.length + left + column];
    return { value: score ?? 0, text: score === undefined ? "–" : real(score), faint: score === undefined };
  };
  const undefinedNote = known.length < scores.length ? html`<span>– undefined: a zero vector</span>` : "";
  return html`${grid({
    label: "Scores of every pair",
    rows: words.length,
    columns: words.length,
    words: words.slice(top),
    contexts: words.slice(left),
    cell,
    heat,
    margins: [],
    symmetric: true,
    scroll,
    onScroll,
    onViewport,
    selected: { word: first, context: second },
    onSelect: (word = first, other = second) => select(word, other),
  })}
    <p class="legend">${heatLegend(heat, real)}${undefinedNote}</p>`;
}
