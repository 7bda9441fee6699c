import { svg } from "lit";
import type { Parted } from "../../generated/engine/engine.js";
import { setting } from "../../ui/controls.ts";
import { real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { type Box, plot } from "../../ui/plot.ts";
import { scaleLinear } from "../../ui/scale.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { missingNote } from "../shared/charts.ts";
import type { Explored } from "../shared/explored.ts";
import { usePairs, type WordLists } from "./lists.ts";

const inOrder = (pairs: Parted[]) => pairs.filter(({ leans }) => leans[0] > leans[1]).length;

export function check(context: Context, explored: Explored, usual: WordLists | undefined): Screen {
  const [pairs, pairsControl] = usePairs(context, "defining", "Pairs that make the axis", usual?.defining);
  const [heldOut, heldOutControl] = usePairs(context, "held", "Held-out pairs", usual?.equalise);
  const found = explored.context?.use("checkDirection", usual && { pairs, heldOut });
  const most = Math.max(
    0.1,
    ...[found?.real, found?.random].flat(2).flatMap((pair) => pair?.leans.map(Math.abs) ?? []),
  );
  const panel = (title: string, parted: Parted[]) =>
    html`<section><h3>${title}: ${inOrder(parted)} of ${parted.length} in order</h3>
      ${dumbbells(title, parted, most)}</section>`;
  const panels = found && [
    panel("Its own pairs", found.real[0]),
    panel("Held-out pairs", found.real[1]),
    panel("Random, own", found.random[0]),
    panel("Random, held-out", found.random[1]),
  ];
  const [first, second] = found?.real[0][0]?.words ?? [];
  return {
    question: "Is the axis real?",
    sentence:
      "The mean difference of some pairs parts those pairs, even in nonsense. The test is whether it parts others.",
    controls: [explored.control, setting(context, "seed")],
    more: [pairsControl, heldOutControl],
    main:
      found &&
      html`<div class="quarters">${panels}</div>
        ${missingNote(found.missing)}`,
    explain:
      found &&
      html`<h3>How to read it</h3>
        <p>Each line joins a pair, such as <bdi>${first}</bdi> (●) and <bdi>${second}</bdi> (○), at their cosines with
        the axis. It is in order if ● is on the right.</p>
        <p>In the bottom row, every word has been given the vector of a random word, and the axis made again.</p>
        <p class="muted">Chance puts half of the held-out pairs in order. Pairs from Bolukbasi et al. (2016).</p>`,
    tryThis: "Under More, make the axis from just one pair. How many held-out pairs does it still part?",
  };
}

function dumbbells(title: string, pairs: Parted[], most: number): Content {
  const draw = ({ width, height, em }: Box) => {
    const x = scaleLinear([-most, most], [0.4 * em, width - 0.4 * em]);
    const step = height / Math.max(pairs.length, 1);
    const r = Math.max(1.5, Math.min(0.25 * em, 0.45 * step));
    const line = ({ words, leans: [a, b] }: Parted, at: number) => {
      const y = (at + 0.5) * step;
      return svg`<g class="pair ${a > b ? "" : "reversed"}">
        <title>${words[0]} ${real(a)}, ${words[1]} ${real(b)}</title>
        <line x1=${x(a)} x2=${x(b)} y1=${y} y2=${y} /><circle cx=${x(a)} cy=${y} r=${r} />
        <circle class="hollow" cx=${x(b)} cy=${y} r=${r} /></g>`;
    };
    const gap = ({ leans: [a, b] }: Parted) => a - b;
    return [
      svg`<line class="axis" x1=${x(0)} x2=${x(0)} y2=${height} />`,
      pairs.toSorted((a, b) => gap(b) - gap(a)).map(line),
    ];
  };
  return plot(title, draw, () => [
    ["pair", "first", "second"],
    ...pairs.map(({ words, leans }) => [words.join(", "), ...leans]),
  ]);
}
