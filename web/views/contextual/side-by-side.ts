// Four readers on the same sentences: each use as an arrow, at its true angle from a chosen one.

import { styleMap } from "lit/directives/style-map.js";
import { thisPage } from "../../engine/data.ts";
import { counted, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { plot } from "../../ui/plot.ts";
import type { Content, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { target } from "../../ui/words.ts";
import { aroundUse, marked } from "../shared/marked.ts";
import { PICKED_NUMBER } from "../shared/picked.ts";
import { STANDARDISING, useCosines } from "./cosines.ts";
import { type Angles, fan } from "./fan.ts";
import { type Outcome, READERS, type Reader, slot } from "./readers.ts";
import { badge, labelsOf } from "./strip.ts";
import { caveats, type Desk, type Shown, turnOf, useStudy } from "./studies.ts";
import { KINDS } from "./transformers.ts";
import { verdict } from "./verdict.ts";

/** No more fit a slide. */
const MOST_ON_A_SLIDE = 5;

interface Column extends Outcome<Shown>, Angles {
  reader: Reader;
  explain(row: number): Content;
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
  const [before, use, after] = aroundUse(sentence, word, turn);
  if (!use) return marked(sentence, word);
  return html`<span dir="auto">${before.replace(/^.{6,}?\s(?=.{20,34}$)/, "… ")}<mark
    class="target">${use}</mark>${after.replace(/(?<=^.{30,44})\s.{12,}$/, " …")}</span>`;
}

/** Two uses that begin alike show best what GPT cannot see. */
function firstOfTwins(uses: Use[], word: string): number {
  const openings = uses.map(({ sentence, turn }) => aroundUse(sentence, word, turn)[0]);
  return Math.max(
    0,
    openings.findIndex((opening, row) => openings.lastIndexOf(opening) > row),
  );
}

export function sideBySide(desk: Desk): Screen {
  const { context, examples, transformers } = desk;
  const studies = (["elmo", "bert", "gpt"] as const).map((reader) => ({ reader, ...useStudy(desk, reader, true) }));
  const { value: lead, reader: leader = "elmo" } = studies.find(({ value }) => value) ?? {};
  const measure = useCosines(
    context,
    "standardised",
    studies.map(({ value }) => value),
  );
  const { word, sentences = [], remove } = examples;
  const allUses = lead ? usesIn(lead) : sentences.map((sentence) => ({ sentence, turn: 0 }));
  const uses = context.isOnSlide ? allUses.slice(0, MOST_ON_A_SLIDE) : allUses;
  const labels = labelsOf(allUses, sentences).slice(0, uses.length);
  const [picked = firstOfTwins(uses, word), pick] = context.field(PICKED_NUMBER);
  const chosen = Math.min(picked, uses.length - 1);
  const columnOf = (outcome: Outcome<Shown> & { reader: Reader }): Column => {
    const { value: shown, reader } = outcome;
    if (!shown) return { ...outcome, cosines: [], baseline: undefined, explain: () => "" };
    const layer = reader === "static" ? 0 : shown.layers.length - 1;
    const found = usesIn(shown);
    const own = uses.map((use) =>
      found.findIndex(({ sentence, turn }) => sentence === use.sentence && turn === use.turn),
    );
    const from = own[chosen] ?? -1;
    const where = layer
      ? `after ${READERS[reader].label}’s ${counted(layer, "layer")}`
      : `as ${READERS[leader].label} stores it`;
    return {
      ...outcome,
      cosines: own.map((to) => measure.layers(shown)[layer]?.[from]?.[to]),
      baseline: measure.baseline(shown)?.[layer],
      explain: (row) => [
        `The cosine of the word’s vectors in sentences ${labels[chosen]} and ${labels[row]}, ${where}. `,
        measure.working(shown, layer, [from, own[row] ?? -1]),
      ],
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
    const rows = () => [
      ["sentence", "cosine"],
      ...column.cosines.map((cosine, row) => [labels[row], cosine ?? "none"]),
    ];
    const picture = column.value && plot(`${label}: the angles`, (box) => fan(box, column, lowest, labels), rows);
    return html`<section class=${column.isAbsent ? "absent" : ""}><h3>${label}</h3>
      <p class="muted reads aside">${reads}</p>${column.slot ?? picture}</section>`;
  };
  const cell = ({ reader, isAbsent }: Column, value: number | undefined, reason: Content) =>
    html`<span class="cosine ${isAbsent ? "absent" : ""}" data-reader=${reader} data-value=${value ?? ""}>${
      value !== undefined && why(real(value), reason, `${READERS[reader].label}: ${real(value)}`)
    }</span>`;
  const line = (use: Use, row: number) => {
    const words = context.isOnSlide ? shortened(use, word) : marked(use.sentence, word, use.turn);
    const cross = html`<button class="muted remove" aria-label="Remove sentence ${labels[row]}"
      @click=${() => remove?.(use.sentence)}>×</button>`;
    // A row that a slide dropped would leave its line in the fans.
    return html`<li class=${row === chosen ? "selected" : "lit"}><div class="use">
      <button aria-pressed=${row === chosen} @click=${() => pick(row)}>${badge(row, labels)} ${words}</button>
      ${remove && cross}</div>${columns.map((column) => cell(column, column.cosines[row], column.explain(row)))}</li>`;
  };
  const unrelated = "The mean cosine of these uses with the other words of the sentences: what “unlike” comes to here.";
  const kind = measure.isStandardised ? why("standardised", STANDARDISING) : why("raw", STANDARDISING);
  const present = columns.filter(({ isAbsent }) => !isAbsent).length;
  const picture = html`<div class="readers" style=${styleMap({ "--readers": columns.length, "--present": present })}>
    <div class="fans"><div class="key"><p>Each line is ${target(word)} in one sentence. A wider angle is a
      lower ${kind} cosine with sentence ${labels[chosen]}.
      ${uses.length < allUses.length && `${uses.length} of ${allUses.length} uses are shown.`}</p>
      ${caveats(desk, studies[0]?.value)}${offers.length > 0 && html`<p class="legend">${offers}</p>`}
      </div>${columns.map(panel)}</div>
    <p class="names" aria-hidden="true">${columns.map(({ reader }) => html`<span>${READERS[reader].label}</span>`)}</p>
    <ol tabindex="0">${uses.map(line)}
      <li class="muted lit"><span class="use"><i class="dashes"></i>other words</span>
      ${columns.map((column) => cell(column, column.baseline, unrelated))}</li></ol></div>`;
  const isWaiting = uses.length === 0;
  return {
    question: "Do they read it the same way?",
    sentence: "Each reader gives the word a vector in every sentence. Choose a sentence to measure from.",
    controls: [measure.control],
    main: isWaiting ? studies[0]?.slot : picture,
    takeaway: lead && verdict(columns, labels, chosen, examples.learner().hasReadEnough),
    explain: html`${
      examples.areChosen &&
      html`<p>These sentences were picked because the ELMo-style model splits them well, so they flatter it.
        Add your own for a fair test.</p>`
    }<p>${STANDARDISING}</p>
      <p class="muted">Static is the stored vector that ${READERS[leader].label} starts from. The others are last layers.
        The BERT and GPT that download here are small ones, and know only English.</p>`,
    tryThis: "Start two sentences alike, up to the word. Who can tell them apart?",
  };
}
