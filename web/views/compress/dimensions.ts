import type { Scored, Spectrum } from "../../generated/engine/engine.js";
import { percent, range, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { joined } from "../../ui/words.ts";
import { STATE } from "./manifest.ts";
import { singularValues } from "./spectrum.ts";

const PAGE = 8;

export function dimensions(context: Context, spectrum: Spectrum | undefined): Screen {
  const [shown, setShown] = context.field(STATE.listed);
  const left = context.use(
    "factors",
    spectrum && { lines: 0, dimensions: Math.min(spectrum.rank, shown), extremes: 4 },
  )?.left;
  const words = (scored: Scored[] = [], at: number): Content =>
    joined(
      scored.map(
        ({ word, score }) => html`<bdi>${why(word, `“${word}” has ${real(score, 4)} in column ${at + 1} of U.`)}</bdi>`,
      ),
      ", ",
    );
  const row = (at: number) => {
    const value = spectrum?.values[at] ?? 0;
    const share = why(
      percent(value ** 2 / (spectrum?.energy ?? 1)),
      `Its singular value squared, ${real(value)}², over the sum of all squares, ${real(spectrum?.energy)}.`,
    );
    const highest = words(left?.highest[at], at);
    const lowest = words(left?.lowest[at], at);
    return html`<tr>
      <th>${at + 1}</th><td class="highest">${highest}</td><td class="lowest">${lowest}</td><td>${share}</td>
      </tr>`;
  };
  const high = left?.highest[1]?.[0];
  const low = left?.lowest[1]?.[0];
  const showMore = html`<button class="link" @click=${() => setShown(shown + 2 * PAGE)}>Show more</button>`;
  return {
    question: "What do the dimensions mean?",
    sentence: "Nobody named them. Each one only sets some words against others.",
    controls: [],
    main:
      left &&
      spectrum &&
      html`<div class="dimensions"><table class="numbers">
        <thead><tr><th>no.</th><th>highest words</th><th>lowest words</th><th>variance</th></tr></thead>
        <tbody>${range(left.highest.length).map(row)}</tbody>
      </table>
      ${shown < spectrum.rank ? showMore : ""}</div>`,
    explain: spectrum && singularValues(context, spectrum),
    tryThis:
      high && low
        ? `Dimension 2 sets “${high.word}” against “${low.word}”. What would you call it?`
        : "Raise the dimensions, and try to name each new one.",
  };
}
