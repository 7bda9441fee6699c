// Three ways to look at one step: the vectors moving, the rows that change, and where the noise came from.

import { nothing, svg } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Row, StepDetail } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";
import { amount, percent, real, times } from "../../ui/format.ts";
import { heatStyle } from "../../ui/heat.ts";
import { html } from "../../ui/html.ts";
import { placeLabels, textWidth } from "../../ui/labels.ts";
import { listing } from "../../ui/listing.ts";
import { type Box, plot } from "../../ui/plot.ts";
import { leader } from "../../ui/points.ts";
import { scaleLinear } from "../../ui/scale.ts";
import { tableRow } from "../../ui/table.ts";
import type { Content } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";

const MOST_INPUTS = 6;
const MOST_NUMBERS = 4;

/** Inputs take the colour of their words in the sentence, and so does the real output. */
export function roles(step: StepDetail): { input: string; output: string } {
  const centre = step.excerpt.fragments.find(({ position }) => position === step.centre)?.word;
  const predictsCentre = !step.own && step.outputs[0]?.row.label === centre && step.used.length !== 1;
  return predictsCentre || step.inputs[0]?.label !== centre
    ? { input: "context", output: "target" }
    : { input: "target", output: "context" };
}

export function movement(step: StepDetail): Content {
  const { input, output } = roles(step);
  const rows = [
    ...step.inputs.slice(0, MOST_INPUTS).map((row) => ({ row, role: input })),
    ...step.outputs.map(({ row, target }) => ({ row, role: target > 0 ? output : "noise" })),
  ];
  const placed = rows.flatMap(({ row: { label, path }, role }) => (path ? [{ label, path, role }] : []));
  const moves = [...new Map(placed.map((move) => [`${move.role} ${move.label}`, move])).values()];
  const draw = (box: Box) => {
    const { width, height, em } = box;
    // One scale for both axes, in round steps so that it changes seldom.
    const points = moves.flatMap(({ path }) => path);
    const tick = 2 ** Math.ceil(Math.log2(Math.max(1e-3, ...points.flat().map(Math.abs)))) / 4;
    const extent = (axis: 0 | 1) => {
      const ticks = points.map((point) => point[axis] / tick);
      const [low, high] = [Math.floor(Math.min(-1, ...ticks)) * tick, Math.ceil(Math.max(1, ...ticks)) * tick];
      return { middle: (low + high) / 2, span: high - low, high };
    };
    const [across, up] = [extent(0), extent(1)];
    const unit = Math.min((width - 3 * em) / across.span, (height - 1.5 * em) / up.span);
    const x = scaleLinear([across.middle, across.middle + 1], [width / 2, width / 2 + unit]);
    const y = scaleLinear([up.middle, up.middle + 1], [height / 2, height / 2 - unit]);
    const anchors = moves.map(({ label, path: [, to] }) => ({
      x: x(to[0]),
      y: y(to[1]),
      width: textWidth(label, em),
    }));
    const places = placeLabels(
      [...anchors, ...moves.map(({ path: [from] }) => ({ x: x(from[0]), y: y(from[1]), width: 0 }))],
      box,
    );
    const move = ({ label, path: [from, to], role }: (typeof moves)[number], at: number) => {
      const place = places[at];
      const name =
        place &&
        svg`<text text-anchor="middle" dy="0.35em" x=${x(to[0]) + place.dx} y=${y(to[1]) + place.dy}>${label}</text>`;
      return svg`<g transform="translate(${x(to[0])} ${y(to[1])})" ?data-unlabelled=${!place}>
        ${leader(place, anchors[at]?.width ?? 0, em)}</g><g class="move ${role}">
        <line x1=${x(from[0])} y1=${y(from[1])} x2=${x(to[0])} y2=${y(to[1])} />
        <circle class="before" cx=${x(from[0])} cy=${y(from[1])} r=${0.27 * em} />
        <circle cx=${x(to[0])} cy=${y(to[1])} r=${0.3 * em} />
        ${name ?? nothing}
      </g>`;
    };
    return svg`<line class="gridline" x1="0" x2=${width} y1=${y(0)} y2=${y(0)} />
      <line class="gridline" y1="0" y2=${height} x1=${x(0)} x2=${x(0)} />
      <text class="tick" x=${x(0) + 0.3 * em} y=${y(up.high)}
        dy="0.35em">${amount(up.high, 3)}</text>${moves.map(move)}`;
  };
  const numbers = () => [
    ["row", "across", "up", "then across", "then up"],
    ...moves.map(({ label, path }) => [label, ...path.flat()]),
  ];
  const viewName = step.isSpaceItself ? "the space itself" : "a fixed flat view";
  return html`${plot("The rows before and after the step", draw, numbers)}
    <p class="legend"><span>○ before ● after</span><span>${viewName}</span></p>`;
}

function wholeRow(before: number[], after: number[]): Content {
  const row = (was: number, at: number) =>
    tableRow(`no. ${at + 1}`, real(was, 4), real((after[at] ?? 0) - was, 4), real(after[at], 4));
  return listing({ head: ["dimension", "was", "change", "now"], items: before, first: 12, noun: "number", row });
}

export function changedRows(step: StepDetail): Content {
  const rows = [...step.inputs, ...step.outputs.map(({ row }) => row)];
  const largest = Math.max(
    ...rows.flatMap(({ before, after }) => before.map((x, at) => Math.abs((after[at] ?? 0) - x))),
  );
  const line = ({ label, before, after }: Row, uses: number) => {
    const cell = (x: number, at: number) => {
      const now = after[at] ?? 0;
      const shade = styleMap(heatStyle(now - x, { largest: 1.4 * largest }));
      const reason =
        `Number ${at + 1} of “${label}” was ${real(x, 4)}, changed by ${real(now - x, 4)}, ` +
        `and is now ${real(now, 4)}.`;
      return html`<td style=${shade}>${why(real(now), reason)}</td>`;
    };
    const cells = before.slice(0, MOST_NUMBERS).map(cell);
    const more = before.length > MOST_NUMBERS && why("…", wholeRow(before, after), `All the numbers of ${label}`);
    const repeat = uses > 1 && html` <small class="muted">used ${times(uses)}</small>`;
    return html`<tr><td><bdi>${label}</bdi>${repeat}</td>${cells}<td class="muted">${more}</td></tr>`;
  };
  // A row that the step used several times changed once, by the sum. A word and an n-gram may share a label.
  const lines = (used: Row[]) => {
    const same = (row: Row) =>
      used.filter(({ label, before }) => label === row.label && `${before}` === `${row.before}`);
    return used.filter((row) => same(row)[0] === row).map((row) => line(row, same(row).length));
  };
  const heading = (name: string) => html`<tr><td class="muted" colspan=${MOST_NUMBERS + 2}>${name}</td></tr>`;
  const outputLines = lines(step.outputs.map(({ row }) => row));
  return html`<div class="scrolls" tabindex="0" role="region" aria-label="Changed rows">
    <table class="numbers rows"><tbody>
      ${heading("Input matrix")}${lines(step.inputs)}${heading("Output matrix")}${outputLines}
    </tbody></table></div>
    <p class="legend">Blue went up, and red went down.</p>`;
}

export function noise(step: StepDetail, { negatives }: Settings): Content {
  const drawn = step.outputs.filter(({ target }) => target === 0);
  const chances = new Map([
    ...step.noise.map(({ word, score }) => [word, score] as const),
    ...drawn.map(({ row, noiseProbability }) => [row.label, noiseProbability] as const),
  ]);
  const largest = step.noise[0]?.score ?? 1;
  const line = ([word, chance]: [string, number]) => {
    const output = drawn.find(({ row }) => row.label === word);
    const count = output ? `, ${amount(output.count)},` : "";
    const reason = `Its count${count} to the power ${step.noisePower}, over the sum of that for all words.`;
    const barStyle = styleMap({ width: `${(100 * chance) / largest}%` });
    return html`<tr><td class=${output ? "drawn" : "muted"}><bdi>${word}</bdi></td>
      <td class="bar"><i class=${output ? "drawn" : ""}
        style=${barStyle}></i></td><td>${why(percent(chance), reason)}</td></tr>`;
  };
  const skipped = negatives - drawn.length;
  const lines = [...chances].sort(([, a], [, b]) => b - a).map(line);
  const skippedNote = skipped > 0 ? ` ${skipped} more hit the real word.` : "";
  return html`<div class="scrolls" tabindex="0" role="region" aria-label="Noise distribution">
    <table class="numbers rows"><tbody>${lines}</tbody></table></div>
    <p class="legend">The chance of being drawn. Those drawn are in bold.${skippedNote}</p>`;
}
