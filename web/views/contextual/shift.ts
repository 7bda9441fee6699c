// One word's vector moving as the ELMo-style model is shown more of each sentence.

import { svg } from "lit";
import type { Studied } from "../../engine/encoder/encoder.ts";
import { SELECTION } from "../../project/options.ts";
import { arrow, type Point } from "../../ui/arrow.ts";
import { percent, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { listing } from "../../ui/listing.ts";
import { type Draw, path, plot } from "../../ui/plot.ts";
import { labelled } from "../../ui/points.ts";
import { tableRow } from "../../ui/table.ts";
import type { Content, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { target } from "../../ui/words.ts";
import { extent } from "../shared/charts.ts";
import { useOneSentence } from "./examples.ts";
import { failedSlot } from "./readers.ts";
import { badge, colourOf, largestOf, strip } from "./strip.ts";
import { asStudy, caveats, type Desk, spelt, turnOf, useStudy } from "./studies.ts";

/** How many words it is shown on each side. */
const REACHES = [0, 1, 2, Number.POSITIVE_INFINITY];
const LABELS = ["Alone", "±1", "±2", "All"];
const CELLS = 48;

/** The places in `words` that lie within reach, without the marks at the ends. */
const within = ({ words, at }: Studied, reach: number): [number, number] => [
  Math.max(1, at - reach),
  Math.min(words.length - 1, at + reach + 1),
];
const phrase = ({ words }: Studied, from: number, to: number) => words.slice(from, to).map(spelt).join(" ");

export function shift(desk: Desk): Screen {
  const { context, examples } = desk;
  const { word } = examples;
  const { elmo } = examples.learner();
  const whole = useStudy(desk, "elmo");
  const uses = whole.value?.occurrences ?? [];
  const labels = whole.value?.labels ?? [];
  const [given = LABELS.length, go] = context.field(SELECTION.beat);
  const beat = Math.min(given, LABELS.length) - 1;
  // Every stage of every sentence is studied together, so that they share one picture.
  const fragmentOf = (use: Studied, reach: number) =>
    Number.isFinite(reach) ? phrase(use, ...within(use, reach)) : use.sentence;
  const sentences = [...new Set(uses.flatMap((use) => REACHES.map((reach) => fragmentOf(use, reach))))];
  const asked = elmo?.attempt("study", uses.length > 0 ? { word, sentences } : undefined, { slot: "fragments" });
  const stages = asked?.pending ? undefined : asked?.value && asStudy(asked.value);
  const trails = uses.map((use) =>
    REACHES.map((reach) => {
      const [from] = within(use, reach);
      const earlier = uses.filter(({ sentence, at }) => sentence === use.sentence && at >= from && at < use.at).length;
      const isIt = (stage: Studied) =>
        stage.sentence === fragmentOf(use, reach) && stages && turnOf(stages, stage) === earlier;
      const at = stages?.occurrences.findIndex(isIt) ?? -1;
      const vector = stages?.occurrences[at]?.layers.at(-1) ?? [];
      return { at, vector, place: stages?.places.at(-1)?.[at] ?? ([0, 0] as Point) };
    }),
  );

  const draw: Draw = (box, glide) => {
    const { width, height, em } = box;
    const [xs = [0, 1], ys = [0, 1]] = [0, 1].map((axis) => extent(trails.flat().map(({ place }) => place[axis] ?? 0)));
    // One scale for both axes, so that distances can be compared.
    const scale = Math.min((width - 8 * em) / (xs[1] - xs[0]), (height - 3 * em) / (ys[1] - ys[0]));
    const drawn = ([x, y]: Point): Point => [
      width / 2 + scale * (x - (xs[0] + xs[1]) / 2),
      height / 2 - scale * (y - (ys[0] + ys[1]) / 2),
    ];
    const reached = glide("beat", beat, 0);
    const walks = trails.map((trail) => {
      const points = trail.map(({ place }) => drawn(place));
      const [[x, y] = [0, 0], [nextX, nextY] = [x, y]] = points.slice(Math.floor(reached));
      const part = reached % 1;
      const tip: Point = [x + part * (nextX - x), y + part * (nextY - y)];
      return [...points.slice(0, Math.ceil(reached)), tip];
    });
    const walk = (points: Point[], at: number) => {
      const tip = points.at(-1) as Point;
      const before = points.findLast(([x, y]) => Math.hypot(x - tip[0], y - tip[1]) > em) ?? tip;
      return svg`<g class="walk ${colourOf(at)}"><path class="trail" d=${path(points)} />${arrow(before, tip, em)}
        ${points.slice(1, -1).map(([cx, cy]) => svg`<circle cx=${cx} cy=${cy} r=${0.2 * em} />`)}</g>`;
    };
    const [x, y] = walks[0]?.[0] ?? [0, 0];
    const ends = walks.map((points, at) => ({
      x: points.at(-1)?.[0] ?? x,
      y: points.at(-1)?.[1] ?? y,
      name: labels[at] ?? "",
    }));
    const lines = walks.flatMap((points) =>
      points.slice(1).map((point, at): [Point, Point] => [points[at] as Point, point]),
    );
    const start = { x, y, name: "alone", role: "target" as const };
    return [walks.map(walk), labelled([start, ...(reached > 0 ? ends : [])], box, lines)];
  };
  const rows = () => [
    ["sentence", "neighbours", "across", "up"],
    ...trails.flatMap((trail, at) => trail.map(({ place }, stage) => [labels[at], LABELS[stage], ...place])),
  ];
  // Some of the forward half, and as much of the backward.
  const cellsOf = (vector: number[]) =>
    [0, vector.length / 2].flatMap((from) => vector.slice(from, from + Math.min(CELLS, vector.length) / 2));
  const largest = largestOf(trails.flat().flatMap(({ vector }) => cellsOf(vector)));
  const line = (use: Studied, at: number): Content => {
    const [from, to] = within(use, REACHES[beat] ?? 0);
    const unread = (from: number, to: number) => html`<s>${phrase(use, from, to)}</s>`;
    return html`<li>${badge(at, labels)}<p dir="auto">${unread(1, from)} ${phrase(use, from, use.at)}
      <mark class="target">${spelt(use.words[use.at])}</mark> ${phrase(use, use.at + 1, to)} ${unread(to, -1)}</p>
      ${strip(cellsOf(trails[at]?.[beat]?.vector ?? []), largest)}</li>`;
  };
  const kept = why(
    percent(stages?.varianceShown.at(-1) ?? 1),
    "The picture is the first two principal components of all these vectors. That is their share of the variance.",
  );
  const picture = html`<div class="shifting"><ol class="scrolls" tabindex="0">${uses.map(line)}</ol>
    <div class="figure">${plot("The word’s vector as more of each sentence is read", draw, rows)}
    <p class="legend aside"><span>The picture keeps ${kept} of the differences.</span></p></div></div>`;

  const [sentence, sentenceChoice] = useOneSentence(context, examples);
  const read = elmo?.attempt("readBothWays", sentence ? { sentence, word, count: 0 } : undefined).value;
  const widening =
    read &&
    listing({
      head: ["it reads", "cosine"],
      items: read.widening,
      first: 8,
      noun: "step",
      row: ({ from, to, cosine }) => {
        const seen = read.words.slice(from, to + 1).map(({ text }) => text);
        const reason = `The cosine of its vector in “${seen.join(" ")}” with its vector in the whole sentence.`;
        const short = seen.length > 4 ? [...seen.slice(0, 2), "…", ...seen.slice(-2)] : seen;
        return tableRow(html`<bdi>${short.join(" ")}</bdi>`, why(real(cosine), reason));
      },
    });
  const takeaways = [
    html`Alone, ${target(word)} has one vector, whichever sentence it came from.`,
    "With one neighbour on each side, the vector moves. The same neighbours move it the same way.",
    "With two on each side, it moves again.",
    html`Each sentence takes ${target(word)} to a vector of its own.`,
  ];
  return {
    question: html`How do its neighbours move ${word ? target(word) : "a word"}?`,
    sentence: "The ELMo-style model is shown the word alone, and then more and more of each sentence.",
    main:
      whole.slot ?? (asked?.error ? failedSlot(context, asked.error) : stages && [picture, caveats(desk, whole.value)]),
    beats: { labels: LABELS, at: beat + 1, go },
    takeaway: stages && takeaways[beat],
    explain:
      widening &&
      html`<h3>How near is it to its final vector?</h3>
      ${sentenceChoice ? sentenceChoice.content : ""}${widening}`,
    tryThis: "Add a sentence that differs from another by one word. Where do their paths part?",
  };
}
