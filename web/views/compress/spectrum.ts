// The singular values, and what keeping some of them keeps.

import { svg } from "lit";
import type { Spectrum } from "../../generated/engine/engine.js";
import { onActivate } from "../../ui/element.ts";
import { amount, counted, percent, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { type Box, plot, xAxis, yAxis } from "../../ui/plot.ts";
import { scaleLinear } from "../../ui/scale.ts";
import { pickable } from "../../ui/table-form.ts";
import type { Content, Context } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { useSelection } from "../shared/neighbours.ts";

const { equation, name, num, over, result, sub, sup, symbol } = math;
const LISTED = 6;

export function kept({ shareKept, energy, rank }: Spectrum): Content {
  const squares = ["Σ", math.space, sup(symbol("σ"), num(2))];
  const working = equation(
    name("kept"),
    over([squares, math.space, name(`(first ${rank})`)], [squares, math.space, name("(all)")]),
    over(num(real(shareKept * energy)), num(real(energy))),
    result(percent(shareKept)),
  );
  return why(
    percent(shareKept),
    html`${working}<span class="muted">The squares of all singular values add up to the squares of all cells.</span>`,
  );
}

export function error({ error, energy, shareKept }: Spectrum): Content {
  const working = equation(
    name("error"),
    ["√", math.bracketed([num(real(energy)), "−", num(real(shareKept * energy))])],
    result(real(error, 4)),
  );
  return why(
    real(error),
    html`${working}<span class="muted">The root of the summed squares of every cell’s error.
      It equals that of the singular values left out.</span>`,
  );
}

export function singularValues(context: Context, spectrum: Spectrum, noun = "dimension"): Content {
  const { values, rank, energy, complete } = spectrum;
  const [[asked], select] = useSelection(context, "singular value");
  const selected = asked === undefined ? undefined : Number(asked);
  const reason = (at: number) => {
    const value = values[at] ?? 0;
    const working = equation(
      over(sup(sub(symbol("σ"), num(at + 1)), num(2)), name("sum of squares")),
      over(sup(num(real(value, 4)), num(2)), num(real(energy))),
      result(percent(value ** 2 / energy)),
    );
    return html`${working}
      <span class="muted">σ is the matrix’s length along ${noun} ${at + 1}, and this is that ${noun}’s share of
      the variance.</span>`;
  };
  const rows = () => [
    [noun, "σ", "variance"],
    ...values.map((value, at) => [pickable(`${at + 1}`, () => select(at)), value, percent(value ** 2 / energy)]),
  ];
  const clamped = complete && context.settings.dimensions > rank;
  const sigmas = values.map((value, at) => why(real(value, 4), reason(at)));
  return html`<h3>Singular values</h3>
    ${plot("Singular values, largest first", (box) => bars(spectrum, box, noun, selected, select), rows, "scree")}
    ${values.length <= LISTED ? html`<p class="sigmas">${sigmas}</p>` : ""}
    ${selected !== undefined && selected < values.length ? reason(selected) : ""}
    <p>
      ${counted(rank, noun)} ${rank === 1 ? "keeps" : "keep"} ${kept(spectrum)} of the variance in
      ${amount(spectrum.columns)} columns.
      ${clamped ? `The matrix has rank ${rank}, so there are no more.` : ""}
    </p>`;
}

function bars(
  { values, rank }: Spectrum,
  { width, height, em }: Box,
  noun: string,
  selected: number | undefined,
  select: (at?: number) => void,
): unknown {
  const y = scaleLinear([0, values[0] ?? 1], [height - 2.5 * em, 0.5 * em]).nice(3);
  const x = scaleLinear([0.5, values.length + 0.5], [(1 + 0.5 * amount(Math.round(y.domain[1])).length) * em, width]);
  const slot = x(2) - x(1);
  const bar = (value: number, at: number) => {
    const toggle = () => select(at === selected ? undefined : at);
    return svg`<g><title>${real(value, 4)}</title><rect class=${at < rank ? "strong" : "weak"} role="button"
      tabindex=${at < 12 ? 0 : -1} aria-label="Singular value ${at + 1}: ${real(value)}"
      stroke=${at === selected ? "var(--ink)" : "none"} stroke-width="2" x=${x(at + 1) - 0.42 * slot}
      width=${(slot < 5 ? 1.02 : 0.84) * slot}
      y=${y(value)} height=${y(0) - y(value)} @click=${toggle} @keydown=${onActivate(toggle)} /></g>`;
  };
  return [yAxis(x, y, em), values.map(bar), xAxis(x, y, em, noun, true)];
}
