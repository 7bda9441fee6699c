import { svg } from "lit";
import type { Band } from "../../generated/engine/engine.js";
import { onActivate } from "../../ui/element.ts";
import { amount, counted, real, short } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { type Box, plot, yAxis } from "../../ui/plot.ts";
import { scaleLinear } from "../../ui/scale.ts";
import { pickable } from "../../ui/table-form.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { contextWord, target } from "../../ui/words.ts";
import { leadsTo, useSelection } from "../shared/neighbours.ts";

export function rarity(context: Context): Screen {
  const bands = context.use("rarity", {});
  const [[selected = 0], select] = useSelection(context, "band");
  const band = bands?.[Number(selected)] ?? bands?.[0];
  const isAdjusted = bands?.some(({ plain, adjusted }) => Math.abs(plain - adjusted) > 1e-9) ?? false;
  const rarest = bands?.[0];
  const commonest = bands?.at(-1);
  const rows = () => [
    ["context’s total", "pairs", "plain PMI", "with these settings"],
    ...(bands ?? []).map((each, at) => [pickable(span(each), () => select(at)), each.pairs, each.plain, each.adjusted]),
  ];
  const colourKey = isAdjusted ? html`<span>grey: plain formula</span><span>blue: these settings</span>` : "";
  return {
    question: "Does PMI favour rare words?",
    sentence: "A rare context is unlikely by chance, so a single meeting with it scores high. Smoothing holds it back.",
    main:
      bands &&
      html`${plot("Mean PMI by how frequent the context is", (box) => bars(bands, box, isAdjusted, band, select), rows)}
      <p class="legend"><span>Mean PMI, in bits, of the pairs that occur</span>${colourKey}</p>`,
    explain: [band && explain(context, band, isAdjusted), powerExample(context.settings.alpha)],
    tryThis:
      rarest &&
      commonest &&
      (rarest.plain > commonest.plain
        ? `By the plain formula, the rarest contexts score ${real(rarest.plain - commonest.plain)} bits more than ` +
          `the commonest. Move α and add-k. Which closes the gap?`
        : "Here rare contexts score no higher. Try a longer text, where totals differ more."),
  };
}

const span = ({ least, most }: Band) => (least === most ? short(least) : `${short(least)}–${short(most)}`);

function bars(
  bands: Band[],
  { width, height, em }: Box,
  isAdjusted: boolean,
  chosen: Band | undefined,
  select: (at: number) => void,
): unknown {
  const values = bands.flatMap(({ plain, adjusted }) => [0, plain, adjusted]);
  const x = scaleLinear([0, bands.length], [2.2 * em, width]);
  const y = scaleLinear([Math.min(...values), Math.max(...values, 0.1)], [height - 2.8 * em, 1.3 * em]).nice();
  const slot = x(1) - x(0);
  const labelEvery = Math.ceil((3.2 * em) / slot);
  const group = (band: Band, at: number) => {
    const heights: [string, number][] = isAdjusted
      ? [
          ["weak", band.plain],
          ["strong", band.adjusted],
        ]
      : [["strong", band.plain]];
    const each = Math.min(4 * em, (0.76 * slot) / heights.length);
    const bar = ([kind, value]: [string, number], index: number) => {
      const left = x(at + 0.5) + (index - heights.length / 2) * each;
      const top = y(Math.max(0, value));
      const label = svg`<text class="tick" text-anchor="middle" x=${left + each / 2}
        y=${top - 0.35 * em}>${real(value)}</text>`;
      return svg`<rect class=${kind} x=${left} width=${each - 1} y=${top} height=${Math.abs(y(value) - y(0))} />
        ${each > 2 * em ? label : ""}`;
    };
    const tickText = slot > 6 * em ? span(band) : short(band.least);
    const tick = svg`<text class="tick" text-anchor="middle" x=${x(at + 0.5)}
      y=${height - 1.7 * em}>${tickText}</text>`;
    return svg`<g cursor="pointer" @click=${() => select(at)} @keydown=${onActivate(() => select(at))}>
      <rect role="button" tabindex="0" aria-label="Contexts with a total of ${span(band)}" x=${x(at)} width=${slot}
        height=${height - 1.3 * em} rx="4" fill=${band === chosen ? "var(--wash)" : "transparent"} />${heights.map(bar)}
      ${at % labelEvery ? "" : tick}
    </g>`;
  };
  return svg`${yAxis(x, y, em)}${bands.map(group)}<text class="tick" text-anchor="middle" x=${x(bands.length / 2)}
    y=${height - 0.3 * em}>the context’s total count, from rare to common</text>`;
}

function explain(context: Context, band: Band, isAdjusted: boolean): Content {
  const cell = { step: "pmi", word: band.word, cell: [band.word, band.context], focus: undefined };
  const adjusted = isAdjusted ? html`, or <strong>${real(band.adjusted)}</strong> with these settings` : "";
  return html`<h3>Contexts with a total of ${span(band)}</h3>
    <p>
      Their ${counted(band.pairs, "pair")} ${band.pairs === 1 ? "has" : "have"} a mean PMI of
      <strong>${real(band.plain)}</strong>${adjusted}.
      The highest is ${target(band.word)} × ${contextWord(band.context)}. ${leadsTo(context, cell, "See its working →")}
    </p>`;
}

/** The lecture's two contexts, with probabilities .99 and .01, under the chosen power. */
function powerExample(alpha: number): Content {
  const { call, equation, name, num, over, result, sub, sup, symbol } = math;
  const power = (probability: number) => sup(num(amount(probability)), num(alpha));
  const line = (label: string, probability: number) =>
    equation(
      call(sub(name("P"), symbol("α")), name(label)),
      over(power(probability), [power(0.99), "+", power(0.01)]),
      result(real(probability ** alpha / (0.99 ** alpha + 0.01 ** alpha))),
    );
  return html`<h3>What α does to two contexts</h3>${line("common", 0.99)}${line("rare", 0.01)}`;
}
