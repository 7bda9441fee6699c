import { svg } from "lit";
import { WORKERS } from "../../engine/client.ts";
import { canLoad } from "../../engine/data.ts";
import type { Score, TestKind } from "../../generated/engine/engine.js";
import type { Values } from "../../project/fields.ts";
import { PRETRAINED } from "../../project/options.ts";
import { select } from "../../ui/controls.ts";
import { amount } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { type Box, path, plot, yAxis } from "../../ui/plot.ts";
import { tableHead } from "../../ui/table.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { extent, framed, pickableRow } from "../shared/charts.ts";
import { ENOUGH_TEXT } from "../shared/explored.ts";
import { chosenSpace, spaces } from "../shared/spaces.ts";
import { STATE } from "./manifest.ts";
import { figure, intervalOf } from "./score.ts";
import { SCORE_HEADINGS, scoreCells, useChosenTest } from "./tests.ts";

type Swept = NonNullable<Values<typeof STATE>["swept"]>;

const SWEEPS: { name: Swept; label: string; values: number[]; spaces: string[] }[] = [
  { name: "window", label: "Window", values: [1, 2, 3, 5, 8, 10], spaces: ["count", "weighted", "svd", "trained"] },
  { name: "dimensions", label: "Dimensions", values: [2, 5, 10, 25, 50, 100], spaces: ["svd", "trained"] },
  { name: "alpha", label: "Context power α", values: [0.25, 0.5, 0.75, 1], spaces: ["weighted", "svd"] },
  { name: "shift", label: "Shift", values: [1, 2, 5, 15], spaces: ["weighted", "svd"] },
  { name: "power", label: "Singular value power", values: [0, 0.25, 0.5, 0.75, 1], spaces: ["svd"] },
  { name: "epochs", label: "Epochs", values: [1, 2, 5, 10], spaces: ["trained"] },
  { name: "negatives", label: "Noise words", values: [1, 2, 5, 15], spaces: ["trained"] },
];
/** These share one costly matrix or SVD, so a second worker would only repeat it. */
const CHEAP = ["alpha", "shift", "power"];

export function sweep(context: Context): Screen {
  const { summary } = context;
  const [{ swept }, update] = context.state(STATE);
  const [{ kind, test, fileControl, refusal }, testControl] = useChosenTest(context);
  const frame = {
    remark: refusal ?? "",
    question: "Which setting is best?",
    sentence: "Each point is a whole new model, with one setting changed.",
  };
  if ((summary.text?.tokens ?? 0) < ENOUGH_TEXT / 100) {
    const open = () => context.setSource({ sample: "state-of-the-union" });
    const opener = html`<button class="button" @click=${open}>Open the State of the Union</button>`;
    return {
      ...frame,
      main: html`<div class="failure"><p>A sweep builds models from a text, and needs one that has the test’s words.</p>
        ${canLoad("state-of-the-union") && opener}</div>`,
      tryThis: "Open a corpus, and guess first: does a wider window help or hurt?",
    };
  }
  const own = spaces(context);
  const space = own.find(({ id }) => id === context.options.using) ?? chosenSpace(context);
  const isPretrained = PRETRAINED.some((id) => id === context.options.using);
  const note = isPretrained && "Pretrained vectors cannot be rebuilt, so these models are made from the text.";
  const vectors = own.map(({ id, label }): [string, string] => [id, label]);
  const possible = SWEEPS.filter((each) => each.spaces.includes(space.id));
  const { name, label, values } =
    possible.find(({ name }) => name === swept) ?? (possible[0] as (typeof SWEEPS)[number]);
  const workers = CHEAP.includes(name) || (name === "dimensions" && space.id === "svd") ? 1 : WORKERS;
  const scores: (Score | undefined)[] = [];
  for (const [at, value] of values.entries()) {
    // One at a time on each worker, so that the curve grows and memory does not.
    const question = test && (at < workers || scores[at - workers]) ? { test, shared: [], listed: false } : undefined;
    const asking = { slot: `${name} ${at}`, settings: { ...space.settings, [name]: value }, worker: at % workers };
    const report = context.use("evaluate", question, asking);
    scores.push(context.attempt("evaluate", question, asking).pending ? undefined : report?.score);
  }
  const use = (value: number) => () => context.set({ [name]: value });
  const row = (value: number, at: number) => {
    const score = scores[at];
    return pickableRow(
      `${value}`,
      score ? [figure(score.value, kind), intervalOf(score, kind), amount(score.covered)] : ["…", "", ""],
      value === context.under(space.settings).settings[name],
      use(value),
    );
  };
  const choices = possible.map(({ name, label }): [Swept, string] => [name, label]);
  return {
    ...frame,
    controls: [
      { name: "space", content: select("Vectors", vectors, space.id, (id) => context.set({ space: id, using: id })) },
      { name: "sweep", content: select("Vary", choices, name, (swept) => update({ swept })) },
      testControl,
    ],
    more: [fileControl],
    data: {
      label: "Scores",
      rows: () => [[name, ...SCORE_HEADINGS], ...values.map((value, at) => [value, ...scoreCells(scores[at])])],
    },
    main: html`${curve(label, values, scores, kind)}
      <p class="legend">The band is the 95% interval of each score. ${note}</p>`,
    explain: html`<table class="numbers">${tableHead(label, "score", "95%", "items")}
      <tbody>${values.map(row)}</tbody></table>
      <p class="muted">Select a row to use that value in every view.</p>`,
    tryThis: "Is the best value better than the others by more than the band is wide?",
  };
}

function curve(label: string, values: number[], scores: (Score | undefined)[], kind: TestKind) {
  const points = scores.flatMap((score, at) =>
    score?.value !== undefined && score.interval ? [{ at, value: score.value, interval: score.interval }] : [],
  );
  const up = kind === "pairs" ? "Spearman’s ρ" : "share right";
  const draw = (box: Box) => {
    const { x, y } = framed(box, {
      across: label,
      up,
      x: [-0.3, values.length - 0.7],
      y: extent(points.flatMap(({ interval }) => interval)),
    });
    const edge = (side: 0 | 1) => points.map(({ at, interval }): [number, number] => [x(at), y(interval[side])]);
    const below = (row: number, at: number, text: string | number) =>
      svg`<text class="tick" text-anchor="middle" x=${x(at)} y=${y.range[0] + row * box.em}>${text}</text>`;
    const band = path([...edge(0), ...edge(1).toReversed()]);
    const line = path(points.map(({ at, value }) => [x(at), y(value)]));
    return svg`${yAxis(x, y, box.em)}<text class="tick" y=${0.8 * box.em}>↑ ${up}</text>
      ${values.map((value, at) => below(1.15, at, value))}${below(2.25, (values.length - 1) / 2, label)}
      <path class="band" d=${band} /><path class="curve" d=${line} />
      ${points.map(({ at, value }) => svg`<circle class="strong" cx=${x(at)} cy=${y(value)} r=${0.3 * box.em} />`)}`;
  };
  return plot(`The score at each value of ${label}`, draw, () => [
    [label, up, "low", "high"],
    ...points.map(({ at, value, interval }) => [values[at], value, ...interval]),
  ]);
}
