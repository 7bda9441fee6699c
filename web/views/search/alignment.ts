import { nothing, svg } from "lit";
import type { Alignment, Match } from "../../generated/engine/engine.js";
import { real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { textWidth } from "../../ui/labels.ts";
import { listing } from "../../ui/listing.ts";
import { type Box, plot } from "../../ui/plot.ts";
import { tableRow } from "../../ui/table.ts";
import type { Content } from "../../ui/view.ts";
import { contextWord, target } from "../../ui/words.ts";

const LISTED = 5;

/** One passage's content words above the other's, with a line from each word to its match. */
export function alignmentPicture({ forward, backward }: Alignment, bothWays: boolean): Content {
  const draw = ({ width, height, em, floor }: Box) => {
    const lay = (words: Match[]) => {
      const widths = words.map(({ word }) => textWidth(word, em) + 0.6 * em);
      const total = widths.reduce((sum, each) => sum + each, 0);
      // Words that do not fit side by side stand upright.
      const isUpright = total > width;
      const spare = (width - total) / words.length;
      let x = 0;
      const xs = widths.map((each) => {
        const room = isUpright ? width / words.length : each + spare;
        x += room;
        return x - room / 2;
      });
      return {
        xs,
        isUpright,
        size: isUpright ? Math.min(Math.max(0.9 * em, floor), (0.85 * width) / words.length) : em,
      };
    };
    const top = lay(forward);
    const bottom = lay(backward);
    const margin = ({ isUpright, size }: typeof top) => (isUpright ? Math.min(5.5 * size, height / 2.6) : 1.5 * em);
    const high = margin(top);
    const low = height - margin(bottom);
    const line = (from: number | undefined, to: number | undefined, { cosine, word }: Match) =>
      from === undefined || to === undefined
        ? nothing
        : svg`<line class="match" x1=${top.xs[from]} x2=${bottom.xs[to]} y1=${high} y2=${low}
          stroke-width=${(0.05 + 0.3 * cosine ** 2) * em} opacity=${0.15 + 0.85 * cosine}>
          <title>${word}: ${real(cosine)}</title></line>`;
    const names = (words: Match[], { xs, isUpright, size }: typeof top, y: number, side: number) => {
      const anchor = isUpright ? (side < 0 ? "start" : "end") : "middle";
      const baseline = y + side * (isUpright ? 0.3 : 0.8) * em;
      const name = ({ word }: Match, at: number) =>
        svg`<text class=${side < 0 ? "target" : "context"} font-size=${size} dy="0.35em" text-anchor=${anchor}
          transform="translate(${xs[at]} ${baseline}) rotate(${isUpright ? -90 : 0})">${word}</text>`;
      return words.map(name);
    };
    return [
      forward.map((match, at) => line(at, match.to, match)),
      bothWays ? backward.map((match, at) => line(match.to, at, match)) : nothing,
      names(forward, top, high, -1),
      names(backward, bottom, low, 1),
    ];
  };
  const matches = (words: Match[], others: Match[]) =>
    words.map(({ word, to, cosine, weight }) => [word, others[to ?? -1]?.word ?? "–", cosine, weight]);
  const rows = () => [
    ["word", "match", "cosine", "weight"],
    ...matches(forward, backward),
    ...(bothWays ? matches(backward, forward) : []),
  ];
  return plot("Each word joined to its closest word in the other passage", draw, rows, "alignment");
}

export function explainAlignment({ forward, backward, score }: Alignment, bothWays: boolean): Content {
  if (score === undefined) return html`<p class="muted">There are no content words to match.</p>`;
  const { equation, name, num, over, result, space } = math;
  const all = bothWays ? [...forward, ...backward] : forward;
  const sum = (part: (match: Match) => number) => num(real(all.reduce((sum, match) => sum + part(match), 0)));
  const matched = (words: Match[], others: Match[]) =>
    words.map((match) => ({ ...match, partner: others[match.to ?? -1]?.word }));
  const table = listing({
    head: ["word", "match", "cosine", "weight"],
    items: [...matched(forward, backward), ...(bothWays ? matched(backward, forward) : [])],
    first: Math.min(LISTED, forward.length),
    noun: "word",
    row: ({ word, partner, cosine, weight, isKnown }) =>
      tableRow(
        html`${target(word)}${!isKnown && "*"}`,
        partner ? contextWord(partner) : "–",
        real(cosine),
        real(weight),
      ),
  });
  const starNote = all.some(({ isKnown }) => !isKnown) && " A word with * has no vector, and matches only itself.";
  return html`<h3>How it gets ${real(score)}</h3>
    ${table}
    ${equation(
      over(["Σ", space, name("weight"), "×", name("cosine")], ["Σ", space, name("weight")]),
      over(
        sum(({ weight, cosine }) => weight * cosine),
        sum(({ weight }) => weight),
      ),
      result(real(score)),
    )}
    <p class="muted">Rare words weigh more, and words such as “the” are skipped.${starNote}</p>`;
}
