// The five columns, each with the angles that it ends in.

import { styleMap } from "lit/directives/style-map.js";
import type { Angle, ShortVectors } from "../../generated/engine/engine.js";
import { clamp } from "../../project/fields.ts";
import type { Changes } from "../../project/options.ts";
import { counted, real, short } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { sumOf } from "../../ui/listing.ts";
import type { Attempt, Content } from "../../ui/view.ts";
import { contextWord, joined, target } from "../../ui/words.ts";
import { member } from "../shared/cast.ts";
import { countReason } from "../shared/counts.ts";
import { modelOf, trainedModel } from "../shared/models.ts";
import { leadsTo } from "../shared/neighbours.ts";
import { weightName } from "../shared/settings.ts";
import { heatOf, tile } from "../shared/small-table.ts";
import { windowOf } from "../shared/spaces.ts";
import { weightReason } from "../shared/weights.ts";
import { fan } from "./fan.ts";
import { lines } from "./lines.ts";
import { type Beat, lightUp, type Pointed, type Scene } from "./scene.ts";

const ROWS_ON_A_SLIDE = 6;

interface Stage {
  beat: Beat;
  number: number;
  method?: string;
  inside: Changes;
  body: Content;
  caption: Content;
  /** The space that its angles are in, and the angles of the stage before, which its arrows turn from. */
  angles?: { space: string; now: Angle[] | undefined; before?: Angle[] };
}

export function stages(scene: Scene): Content {
  const { context, found, compressed, predicted } = scene;
  const { contrast, contexts, byCounts, byWeights } = found;
  const name = (at: number) => contextWord(contexts[at] ?? "");
  const size = ({ value }: Attempt<ShortVectors>, noun: string) => value && counted(value.dimensions, noun);
  const all: (Stage | undefined)[] = [
    predicted && { beat: "Text", number: 1, inside: { view: "text", step: "idea" }, ...lines(scene) },
    {
      beat: "Count",
      number: 2,
      method: windowOf(context.under({ model: "sparse" })),
      inside: { view: "count", step: predicted ? "watch" : "matrix" },
      body: countedRows(scene, "count"),
      caption: `${counted(found.columns, "number")} for each word`,
      angles: { space: "count", now: byCounts },
    },
    {
      beat: "Weight",
      number: 3,
      method: weightName(context.settings),
      inside: { view: "weight", step: "surprise" },
      body: countedRows(scene, "value"),
      caption: contrast
        ? html`${name(contrast.telling)} outweighs ${name(contrast.common)}`
        : "rare company weighs more",
      angles: { space: "weighted", now: byWeights, before: byCounts },
    },
    {
      beat: "Compress",
      number: 4,
      method: "SVD",
      inside: { view: "compress", step: "patterns" },
      body: shortRows(scene, compressed, patternReason),
      caption: compressed.value && `its amounts of ${size(compressed, "pattern")}`,
      angles: { space: "svd", now: compressed.value?.angles, before: byWeights },
    },
    predicted && {
      beat: "Predict",
      number: 5,
      method: `${modelOf(context.settings).label} ${windowOf(context.under({ model: trainedModel(context.settings) }))}`,
      inside: { view: "predict", step: "nudge" },
      body: shortRows(scene, predicted, learntReason),
      caption: predicted.value && `or ${size(predicted, "number")}, by guessing`,
      angles: { space: "trained", now: predicted.value?.angles },
    },
  ];
  return all.map((stage) => stage && column(scene, stage));
}

function column(scene: Scene, { beat, number, method, inside, body, caption, angles }: Stage): Content {
  const title = html`${number} ${beat} ${method && html`<small class="muted">${method}</small>`}`;
  const newest = scene.beat === "Compare" ? "Count" : (scene.beat ?? beat);
  const timing = !scene.hasReached(beat) ? "later" : beat === newest ? "" : "earlier";
  const hasAngles = angles && scene.hasReached("Compare") && scene.hasReached(beat);
  return html`<section class="stage ${beat.toLowerCase()} ${timing}" aria-label=${beat}>
    <h3>${leadsTo(scene.context, inside, title) || title}</h3>
    <div class="body">${body}</div>
    <p class="caption muted">${caption}</p>
    ${angles && html`<div class="angles">${hasAngles && angles.now && fan(scene, angles.space, angles.now, angles.before)}</div>`}
  </section>`;
}

interface Row {
  label?: Content;
  isLit: boolean;
  at: Pointed;
  values: number[];
  reason(word: number): Content;
}

/** The first few, with the one that is lit when nothing is pointed at. */
function onASlide({ found, compressed }: Scene, rows: Row[]): Row[] {
  const { contexts, pattern = -1 } = lightUp({}, found, compressed.value);
  const telling = rows.filter(({ at }) => at.pattern === pattern || contexts.includes(at.context ?? -1));
  const kept = [...new Set([...telling, ...rows])].slice(0, ROWS_ON_A_SLIDE);
  return rows.filter((row) => kept.includes(row));
}

function table(scene: Scene, all: Row[], format?: (value: number) => string): Content {
  const { context, found, lit, point } = scene;
  const { words } = found;
  const rows = context.isOnSlide ? onASlide(scene, all) : all;
  const roomFor = (name: string) => clamp(name.length, 4, 7);
  const shareOf = (name: string) => styleMap({ "--share": roomFor(name) / sumOf(words, roomFor) });
  const heat = heatOf(
    all.map(({ values }) => values),
    format !== undefined,
  );
  const kindOf = (word: number) => (word === lit.word ? "lit" : "");
  const heading = (name: string, word: number) =>
    html`<th class=${kindOf(word)} title=${name} style=${shareOf(name)}
      @pointerenter=${() => point({ word })}>${member(words, word)}</th>`;
  const line = ({ label, isLit, at, values, reason }: Row) => html`<tr class=${isLit ? "lit" : ""}>
    ${label && html`<th scope="row" @pointerenter=${() => point(at)}>${label}</th>`}
    ${values.map((value, word) => tile({ value, heat, format, reason: reason(word), onPoint: () => point({ ...at, word }) }))}
  </tr>`;
  return html`<table class="tiles">
    <thead><tr>${rows[0]?.label && html`<td></td>`}${words.map(heading)}</tr></thead><tbody>${rows.map(line)}</tbody>
  </table>`;
}

function countedRows(scene: Scene, quantity: "count" | "value"): Content {
  const { context, found, lit } = scene;
  const isCount = quantity === "count";
  const rows = found.cells.map((cells, at): Row => {
    const name = found.contexts[at] ?? "";
    const reason = (place: number) => {
      const [word = "", cell] = [found.words[place], cells[place]];
      const where = isCount ? { view: "count", step: "matrix" } : { view: "weight", step: context.settings.weight };
      const label = isCount ? "See where →" : "See the formula →";
      return html`<span>${cell && (isCount ? countReason(context, word, name, cell.count) : weightReason(cell))}</span>
        ${leadsTo(context, { ...where, cell: [word, name] }, label)}`;
    };
    const values = cells.map((cell) => cell[quantity]);
    return { label: contextWord(name), isLit: lit.contexts.includes(at), at: { context: at }, values, reason };
  });
  return table(scene, rows, isCount ? short : undefined);
}

type Reason = (word: string, value: number, dimension: number, vectors: ShortVectors) => Content;

const patternReason: Reason = (word, value, dimension, { patterns }) =>
  html`<span>${target(word)} has ${real(value)} of pattern ${dimension + 1}, which is led by
    ${joined((patterns[dimension] ?? []).map((leader) => `“${leader}”`))}.</span>`;

const learntReason: Reason = (word, value, dimension, { dimensions }) =>
  html`<span>Number ${dimension + 1} of the ${dimensions} for ${target(word)} began at random, and was nudged to
    ${real(value)} by its wrong guesses. Alone it means nothing: only the angles do.</span>`;

function shortRows(scene: Scene, { value: vectors, error }: Attempt<ShortVectors>, explain: Reason): Content {
  const goOn = html`Cancelled. <button class="link" @click=${scene.context.retry}>Go on</button>`;
  if (!vectors) return html`<p class="muted">${error?.code === "aborted" ? goOn : (error?.message ?? "Working…")}</p>`;
  const hasPatterns = vectors.patterns.length > 0;
  const rows = vectors.numbers.map(
    (values, pattern): Row => ({
      values,
      label: html`<small class="muted">#${pattern + 1}</small>`,
      isLit: hasPatterns && pattern === scene.lit.pattern,
      at: hasPatterns ? { pattern } : {},
      reason: (word) => explain(scene.found.words[word] ?? "", values[word] ?? 0, pattern, vectors),
    }),
  );
  return table(scene, rows);
}
