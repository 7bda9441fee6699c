// One number of an LSTM's memory, worked out through its gates.

import type { BothWays, LstmStep } from "../../generated/engine/engine.js";
import { real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { listing } from "../../ui/listing.ts";
import { tableHead, tableRow } from "../../ui/table.ts";
import type { Content } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { target } from "../../ui/words.ts";
import type { Direction } from "./reading.ts";

/** In the order of the engine's weights. */
const GATES = [
  { name: "input", label: "let in", squash: "σ" },
  { name: "forget", label: "keep", squash: "σ" },
  { name: "candidate", label: "new", squash: "tanh" },
  { name: "output", label: "let out", squash: "σ" },
] as const;

type Part = (typeof GATES)[number]["name"] | "cellBefore" | "cell" | "state";

export function memoryWorking({ words, weights }: BothWays, at: number, direction: Direction, unit: number): Content {
  const side = words[at]?.[direction];
  if (!side) return html`<p>The model does not know this word, and reads past it.</p>`;
  const exact = (step: LstmStep, part: Part) => real(step[part][unit], 3);
  const row = (label: Content, part: Part, reason: (step: LstmStep, layer: number) => Content) =>
    tableRow(label, ...side.layers.map((step, layer) => why(real(step[part][unit]), reason(step, layer))));
  const gateRow = ({ name, label, squash }: (typeof GATES)[number], gate: number) =>
    row(html`${label} <small class="muted">${name}${squash === "σ" && " gate"}</small>`, name, (step, layer) => {
      const terms = listing({
        head: ["weight", "× number"],
        items: weights[direction === "forward" ? 0 : 1]?.[layer]?.[gate] ?? [],
        first: 0,
        noun: "term",
        row: (weight, at) => tableRow(real(weight, 3), real(step.read[at], 3)),
      });
      return html`<p>The ${name} gate is ${squash}(${real(step.sums[gate], 3)}) = ${exact(step, name)}. That sum weighs
        ${layer ? "layer 1’s state" : "the word’s vector"}, this layer’s last state, and 1.</p>${terms}`;
    });
  const cell = (step: LstmStep) =>
    `keep × old + let in × new = ${exact(step, "forget")} × ${exact(step, "cellBefore")} + ` +
    `${exact(step, "input")} × ${exact(step, "candidate")} = ${exact(step, "cell")}`;
  const state = (step: LstmStep) =>
    `let out × tanh(cell) = ${exact(step, "output")} × tanh(${exact(step, "cell")}) = ${exact(step, "state")}`;
  return html`<h3>Number ${unit + 1} of the ${direction} memory at ${target(words[at]?.text ?? "")}</h3>
    <p>It is <b>${real(side.state[unit])}</b>, the sum of two layers’ states.</p>
    <table class="numbers">${tableHead("", ...side.layers.map((_, layer) => `layer ${layer + 1}`))}<tbody>
      ${GATES.map(gateRow)}
      ${row("old", "cellBefore", () => "This layer’s cell after the word that it read last.")}
      ${row("cell", "cell", cell)}${row("state", "state", state)}
    </tbody></table>`;
}
