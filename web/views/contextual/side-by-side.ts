// Four readers on the same sentences: each use as an arrow, at its true angle from a chosen one.

import { svg } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { thisPage } from "../../engine/data.ts";
import { inWords } from "../../project/fields.ts";
import { counted, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { type Box, plot } from "../../ui/plot.ts";
import type { Content, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { target } from "../../ui/words.ts";
import { aroundWord, marked } from "../shared/marked.ts";
import { PICKED_NUMBER } from "../shared/picked.ts";
import { type Outcome, READERS, type Reader, slot } from "./readers.ts";
import { badge, colourOf } from "./strip.ts";
import { caveats, type Desk, type Shown, STANDARDISING, turnOf, useCosines, useStudy } from "./studies.ts";
import { KINDS } from "./transformers.ts";

interface Column extends Outcome<Shown> {
  reader: Reader;
  layer: number;
  /** With the chosen use, for each row. Undefined where this reader did not find the word. */
  cosines: (number | undefined)[];
  baseline: number | undefined;
  explain(row: number): string;
}

/** The chosen use points up. `lowest` is the least cosine of any fan, so that all are drawn to one scale. */
function fan({ width, height, em }: Box, { cosines, baseline }: Column, lowest: number): unknown {
  const disc = 0.68 * em;
  const below = Math.max(0, -lowest);
  const radius = Math.min(width - 2.4 * disc, (height - 2.4 * disc) / (1 + below));
  const [x, y] = [(width - radius) / 2, (height + radius * (1 - below)) / 2];
  const at = (cosine: number, reach = radius): [number, number] => [
    x + reach * Math.sqrt(Math.max(0, 1 - cosine ** 2)),
    y - reach * cosine,
  ];
  const ray = (cosine: number, kind: string) =>
    svg`<line class=${kind} x1=${x} y1=${y} x2=${at(cosine)[0]} y2=${at(cosine)[1]} />`;
  // A number that would cover another slides down its own arrow.
  const taken: [number, number][] = [];
  const number = (cosine: number | undefined, row: number) => {
    if (cosine === undefined) return undefined;
    const isFree = ([cx, cy]: [number, number]) => taken.every(([x, y]) => Math.hypot(cx - x, cy - y) >= 1.95 * disc);
    let reach = radius;
    while (reach > 0 && !isFree(at(cosine, reach))) reach -= disc / 4;
    const [cx, cy] = at(cosine, Math.max(0, reach));
    taken.push([cx, cy]);
    return svg`<g class="disc ${colourOf(row)}"><circle cx=${cx} cy=${cy} r=${disc} />
      <text x=${cx} y=${cy} dy="0.35em" text-anchor="middle">${row + 1}</text></g>`;
  };
  return [
    svg`<path class="dial" d="M${x},${y}v${-radius}A${radius},${radius} 0 0 1 ${at(-below).join(",")}z" />`,
    baseline !== undefined && ray(baseline, "baseline"),
    cosines.map((cosine, row) => cosine !== undefined && ray(cosine, `ray ${colourOf(row)}`)).filter(Boolean),
    cosines.map(number),
  ].filter(Boolean);
}

/** A row: one of the word's places in a sentence, counting from 0. */
interface Use {
  sentence: string;
  turn: number;
}

const usesIn = (shown: Shown): Use[] =>
  shown.occurrences.map((each) => ({ sentence: each.sentence, turn: turnOf(shown, each) }));

/** Whole words on each side of the use, as many as fit two lines of a slide. */
function shortened({ sentence, turn }: Use, word: string): Content {
  const parts = aroundWord(sentence, word);
  const at = 2 * turn + 1;
  if (at >= parts.length) return marked(sentence, word);
  const [before, after] = [parts.slice(0, at).join(""), parts.slice(at + 1).join("")];
  return html`<span dir="auto">${before.replace(/^.{6,}?\s(?=.{20,34}$)/, "… ")}<mark
    class="target">${parts[at]}</mark>${after.replace(/(?<=^.{30,44})\s.{12,}$/, " …")}</span>`;
}

function verdict(columns: Column[], chosen: number): string {
  const nearest = ({ cosines }: Column) => {
    const others = cosines.map((cosine, row) => (row === chosen ? -2 : (cosine ?? -2)));
    const best = Math.max(...others);
    return inWords(
      others.flatMap((cosine, row) => (real(cosine) === real(best) ? [`${row + 1}`] : [])),
      "or",
    );
  };
  const readers = columns.filter(({ reader, value, cosines }) => reader !== "static" && value && cosines.length > 2);
  const groups = [...new Set(readers.map(nearest))].map((rows) => {
    const labels = readers.filter((column) => nearest(column) === rows).map(({ reader }) => READERS[reader].label);
    return `${rows} for ${inWords(labels, "and")}`;
  });
  return groups.length > 0 ? `The nearest to ${chosen + 1} is ${groups.join(", and ")}.` : "";
}

export function sideBySide(desk: Desk): Screen {
  const { context, examples, transformers } = desk;
  const studies = (["elmo", "bert", "gpt"] as const).map((reader) => ({ reader, ...useStudy(desk, reader, true) }));
  const lead = studies.find(({ value }) => value)?.value;
  const measure = useCosines(
    context,
    "standardised",
    studies.map(({ value }) => value),
  );
  const { word, sentences = [], remove } = examples;
  const uses = lead ? usesIn(lead) : sentences.map((sentence) => ({ sentence, turn: 0 }));
  const [picked = 0, pick] = context.field(PICKED_NUMBER);
  const chosen = Math.min(picked, uses.length - 1);
  const columnOf = (outcome: Outcome<Shown> & { reader: Reader }): Column => {
    const { value: shown, reader } = outcome;
    if (!shown) return { ...outcome, layer: 0, cosines: [], baseline: undefined, explain: () => "" };
    const layer = reader === "static" ? 0 : shown.layers.length - 1;
    const found = usesIn(shown);
    const own = uses.map((use) =>
      found.findIndex(({ sentence, turn }) => sentence === use.sentence && turn === use.turn),
    );
    const from = own[chosen] ?? -1;
    const where = layer ? `after ${READERS[reader].label}’s ${counted(layer, "layer")}` : "as it is stored";
    return {
      ...outcome,
      layer,
      cosines: own.map((to) => measure.layers(shown)[layer]?.[from]?.[to]),
      baseline: measure.baseline(shown)?.[layer],
      explain: (row) =>
        `The cosine of the word’s vectors in sentences ${chosen + 1} and ${row + 1}, ${where}, over ` +
        `${counted(shown.occurrences[0]?.layers[layer]?.length ?? 0, "number")}: ` +
        `${measure.both(shown, layer, from, own[row] ?? -1)}.`,
    };
  };
  const all = [
    { reader: "static" as const, value: lead, slot: lead ? undefined : studies[0]?.slot && slot("No vector") },
    ...studies,
  ].map(columnOf);
  // On a slide, and where nothing can be downloaded, a reader that is missing gives up its room.
  const columns = all.filter(({ isAbsent }) => !(isAbsent && (context.isOnSlide || thisPage.isOfflineFile)));
  const missing = KINDS.filter((kind) => !thisPage.isOfflineFile && !columns.some(({ reader }) => reader === kind));
  const offers = missing.map((kind) => transformers.link(kind));
  const lowest = Math.min(
    0,
    ...columns.flatMap(({ cosines, baseline }) => [...cosines, baseline].map((each) => each ?? 0)),
  );

  const panel = (column: Column) => {
    const { label, reads } = READERS[column.reader];
    const rows = () => [["sentence", "cosine"], ...column.cosines.map((cosine, row) => [row + 1, cosine ?? "none"])];
    const picture = column.value && plot(`${label}: the angles`, (box) => fan(box, column, lowest), rows);
    return html`<section class=${column.isAbsent ? "absent" : ""}><h3>${label}</h3>
      <p class="muted reads aside">${reads}</p>${column.slot ?? picture}</section>`;
  };
  const cell = ({ reader, isAbsent }: Column, value: number | undefined, reason: Content) =>
    html`<span class="cosine ${isAbsent ? "absent" : ""}" data-reader=${reader} data-value=${value ?? ""}>${
      value !== undefined && why(real(value), reason, `${READERS[reader].label}: ${real(value)}`)
    }</span>`;
  const line = (use: Use, row: number) => {
    const words = context.isOnSlide ? shortened(use, word) : marked(use.sentence, word, use.turn);
    const cross = html`<button class="muted remove" aria-label="Remove sentence ${row + 1}"
      @click=${() => remove?.(use.sentence)}>×</button>`;
    return html`<li class=${row === chosen ? "selected" : ""}><div class="use">
      <button aria-pressed=${row === chosen} @click=${() => pick(row)}>${badge(row)} ${words}</button>
      ${remove && cross}</div>${columns.map((column) => cell(column, column.cosines[row], column.explain(row)))}</li>`;
  };
  const unrelated = "The mean cosine of these uses with the other words of the sentences: what “unlike” comes to here.";
  const kind = measure.isStandardised ? why("standardised", STANDARDISING) : why("raw", STANDARDISING);
  const present = columns.filter(({ isAbsent }) => !isAbsent).length;
  const picture = html`<div class="readers" style=${styleMap({ "--readers": columns.length, "--present": present })}>
    <div class="fans"><div class="key"><p>Each line is ${target(word)} in one sentence. A wider angle is a
      lower ${kind} cosine with sentence ${chosen + 1}.</p>
      ${caveats(desk, studies[0]?.value)}${offers.length > 0 && html`<p class="legend">${offers}</p>`}
      </div>${columns.map(panel)}</div>
    <p class="names" aria-hidden="true">${columns.map(({ reader }) => html`<span>${READERS[reader].label}</span>`)}</p>
    <ol tabindex="0">${uses.map(line)}
      <li class="muted lit"><span class="use"><i class="dashes"></i>other words</span>
      ${columns.map((column) => cell(column, column.baseline, unrelated))}</li></ol></div>`;
  const crowded = columns.find(({ reader, baseline = 0 }) => reader === "gpt" && baseline > 0.9);
  const isWaiting = uses.length === 0;
  return {
    question: "Do they read it the same way?",
    sentence: "Each reader gives the word a vector in every sentence. Choose a sentence to measure from.",
    controls: [measure.control],
    main: isWaiting ? studies[0]?.slot : picture,
    takeaway:
      lead &&
      (crowded
        ? `GPT’s raw vectors all point much the same way: even other words get ${real(crowded.baseline)}. ` +
          "Standardising takes out what they share."
        : `A static vector is the same in every sentence. ${verdict(columns, chosen)}`),
    explain: html`<p>${STANDARDISING}</p>
      <p class="muted">Static is the stored vector that the ELMo-style model starts from.
        The others are last layers.</p>`,
    tryThis: "Start two sentences alike, up to the word. Who can tell them apart?",
  };
}
