import { svg } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Ingredient, Solved } from "../../generated/engine/engine.js";
import { arrow } from "../../ui/arrow.ts";
import { real } from "../../ui/format.ts";
import { heatColour, heatLegend } from "../../ui/heat.ts";
import { html } from "../../ui/html.ts";
import { type Box, plot } from "../../ui/plot.ts";
import { type Dot, labelled } from "../../ui/points.ts";
import { tableForm } from "../../ui/table-form.ts";
import type { Content } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { extent } from "../shared/charts.ts";

type At = [number, number];

/** b − a + c on the plane through its three words, where it is a true parallelogram. */
export function parallelogram(
  { terms, sum, explained }: Solved,
  chosen: Ingredient,
  pick: (word: string) => void,
): Content {
  const [a, b, c] = [...terms.filter(({ sign }) => sign < 0), ...terms.filter(({ sign }) => sign > 0)];
  const answers = explained.filter(({ word }) => !terms.some((term) => term.word === word));
  const draw = (box: Box) => {
    const all = [...terms, sum, ...answers].map((each) => each?.place ?? ([0, 0] as At));
    const xs = extent(
      all.map(([x]) => x),
      0,
    );
    const ys = extent(
      all.map(([, y]) => y),
      0,
    );
    const wide = Math.max(box.width / 2, box.width - 16 * box.em) / (xs[1] - xs[0] || 1);
    const tall = (box.height - 3.4 * box.em) / (ys[1] - ys[0] || 1);
    const stretch = Math.min(wide, 2.5 * tall);
    const at = (each: Ingredient | undefined): At => {
      const [x = 0, y = 0] = each?.place ?? [];
      return [box.width / 2 + (x - (xs[0] + xs[1]) / 2) * stretch, box.height / 2 - (y - (ys[0] + ys[1]) / 2) * tall];
    };
    const line = (kind: string, [x1, y1]: At, [x2, y2]: At) =>
      svg`<line class=${kind} x1=${x1} y1=${y1} x2=${x2} y2=${y2} />`;
    // The head stops short of the dot that it points to.
    const step = (kind: string, [x, y]: At, [toX, toY]: At) => {
      const share = Math.max(0, 1 - (0.4 * box.em) / Math.hypot(toX - x, toY - y));
      return svg`<g class="step ${kind}">${arrow([x, y], [x + share * (toX - x), y + share * (toY - y)], box.em)}</g>`;
    };
    const dot = (each: Ingredient, more: Partial<Dot> = {}): Dot => ({
      x: at(each)[0],
      y: at(each)[1],
      name: each.word,
      ...more,
    });
    const dots = [
      ...terms.map((term) => dot(term, { role: term.word === chosen.word ? "target" : undefined })),
      ...(sum ? [dot(sum, { name: "the sum", role: "second" })] : []),
      ...answers.map((answer) =>
        dot(answer, { role: answer === chosen ? "target" : undefined, select: () => pick(answer.word) }),
      ),
    ];
    const lines = [
      line("axis", at(a), at(b)),
      line("axis", at(c), at(sum)),
      step("", at(a), at(c)),
      step("again", at(b), at(sum)),
      line("miss", at(sum), at(chosen)),
    ];
    const sides = [
      [a, b],
      [c, sum],
      [a, c],
      [b, sum],
      [sum, chosen],
    ].map(([from, to]): [At, At] => [at(from), at(to)]);
    return [lines, labelled(dots, box, sides)];
  };
  const reason =
    "The picture is the plane through the three words’ unit vectors. " +
    "Other words are shown where their shadows fall on it.";
  const rows = () => [
    ["word", "across", "up", "off the plane"],
    ...[...terms, { ...sum, word: "the sum" }, ...answers].map(({ word, place = [] }) => [word, ...place]),
  ];
  const off = chosen.place?.[2] ?? 0;
  return html`${plot(`The step from ${a?.word} to ${c?.word}, taken again from ${b?.word}`, draw, rows)}
    <p class="legend"><span>The step from <bdi>${a?.word}</bdi> to <bdi>${c?.word}</bdi>,
    taken again from <bdi>${b?.word}</bdi>.
      ${off > 0.005 && html`<bdi>${chosen.word}</bdi> lies ${why(real(off), reason)} off this plane.`}</span></p>`;
}

/** Each vector as a row of colours, with its dimensions sorted by the sum so that a likeness can be seen. */
export function strips({ terms, sum, dimensions }: Solved, chosen: Ingredient): Content {
  const rows = [
    ...terms.map((term) => ({ ...term, label: `${term.sign < 0 ? "−" : "+"} ${term.word}` })),
    { ...sum, label: "= the sum" },
    { ...chosen, label: `≈ ${chosen.word}` },
  ];
  const total = sum?.strip ?? [];
  const order = total.map((_, at) => at).sort((a, b) => (total[a] ?? 0) - (total[b] ?? 0));
  const sizes = rows.flatMap(({ strip = [] }) => strip.map(Math.abs)).sort((a, b) => a - b);
  const heat = { largest: sizes[Math.floor(0.98 * sizes.length)] || Math.max(...sizes), diverging: true };
  const cell = (value: number, at: number) =>
    html`<i title="${dimensions?.[at] ?? `dimension ${at + 1}`}: ${real(value, 3)}"
      style=${styleMap({ background: heatColour(value, heat) })}></i>`;
  const numbers = () => [
    ["dimension", ...rows.map(({ label }) => label)],
    ...order.map((at) => [dimensions?.[at] ?? at + 1, ...rows.map(({ strip = [] }) => strip[at])]),
  ];
  const strip = ({ label, strip = [] }: (typeof rows)[number]) =>
    html`<bdi>${label}</bdi><div role="img"
      aria-label="The numbers of ${label}">${order.map((at) => cell(strip[at] ?? 0, at))}</div>`;
  const unit = dimensions ? "main contexts" : "dimensions";
  return html`<div class="strips scrolls">${tableForm("The vectors’ numbers", numbers)}${rows.map(strip)}</div>
    <p class="legend">${heatLegend(heat, real)}<span class="end">${order.length} ${unit}, sorted by the sum</span></p>`;
}
