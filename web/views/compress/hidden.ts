import { svg } from "lit";
import type { HiddenPair, Spectrum } from "../../generated/engine/engine.js";
import { counted, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { type Box, path, plot, xAxis, yAxis } from "../../ui/plot.ts";
import { scaleLinear } from "../../ui/scale.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { joined, target } from "../../ui/words.ts";
import { explainComparison } from "../shared/comparison.ts";
import { useSelection } from "../shared/neighbours.ts";

export function hidden(context: Context, spectrum: Spectrum | undefined): Screen {
  const { value: pair, pending } = context.attempt("hiddenPair", { word: context.word });
  const noun = context.settings.context === "document" ? "document" : "context";
  const [[asked], ask] = useSelection(context, "hidden");
  const words = pair?.words as [string, string] | undefined;
  const none = html`<p class="failure">No pair was found:
    the words here share a ${noun} with all their neighbours.</p>`;
  return {
    question: "Can strangers be alike?",
    sentence: `Two words that share no ${noun} have a cosine of 0 by their counts. SVD can link them through other words.`,
    controls: [],
    main: pair && spectrum ? story(pair, spectrum, noun, () => ask(asked ? undefined : "cosine")) : !pending && none,
    explain:
      pair &&
      (asked
        ? explainComparison(context, words, { settings: { model: "svd", measure: "cosine" }, axis: "rows" }).content
        : html`<h3>What links them</h3>
            <p>${link(pair, noun)}</p>
            <p class="muted">With few dimensions, SVD has no room to keep apart words that have the same companions.
            With all of them it rebuilds the matrix, and the link is gone.</p>`),
    tryThis:
      pair &&
      (noun === "document"
        ? "Move the dimensions slider. Where are the two most alike?"
        : "Switch to Word × document, to see the same effect in latent semantic analysis."),
  };
}

function link({ bridges }: HiddenPair, noun: string): Content {
  if (bridges.length === 0) return `No single word shares a ${noun} with both, so any link runs through several.`;
  const named = bridges.map((word) => html`<strong><bdi>${word}</bdi></strong>`);
  return html`Both share ${noun}s with ${joined(named)}.`;
}

function story(
  { words: [first = "", second = ""], cosine, byRank }: HiddenPair,
  { rank }: Spectrum,
  noun: string,
  ask: () => void,
): Content {
  const draw = ({ width, height, em }: Box) => {
    const points = byRank.flatMap((value, at): [number, number][] => (value === undefined ? [] : [[at + 1, value]]));
    const x = scaleLinear([1, Math.max(2, byRank.length)], [2.6 * em, width - em]);
    const y = scaleLinear([Math.min(0, ...points.map(([, value]) => value)), 1], [height - 2.6 * em, 0.7 * em]);
    return svg`${yAxis(x, y, em)}${xAxis(x, y, em, "dimensions kept", true)}
      <path class="curve" d=${path(points.map(([at, value]) => [x(at), y(value)]))} />
      <circle fill="var(--word)" r=${0.4 * em} cx=${x(rank)} cy=${y(cosine)} />`;
  };
  const rows = () => [["dimensions", "cosine"], ...byRank.map((value, at) => [at + 1, real(value)])];
  return html`<p class="claim">
      ${target(first)} and <strong><bdi>${second}</bdi></strong> never share a ${noun}.
      With ${counted(rank, "dimension")} their cosine is
      <button class="why" @click=${ask}><strong>${real(cosine)}</strong></button>.
    </p>
    ${plot(`The cosine of ${first} and ${second} against the dimensions kept`, draw, rows)}`;
}
