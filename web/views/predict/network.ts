import { svg } from "lit";
import type { StepDetail } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";
import { amount, range, real } from "../../ui/format.ts";
import { heatColour } from "../../ui/heat.ts";
import { html } from "../../ui/html.ts";
import { type Box, plot } from "../../ui/plot.ts";
import type { Content } from "../../ui/view.ts";
import { abilitiesOf } from "../shared/models.ts";
import { roles } from "./step-pictures.ts";

const MOST_NODES = 8;

interface Node {
  label: string;
  /** A node with a role is on the active path. */
  role?: string;
  fill?: string;
}

/** The network, with the path that this step used lit up. Grey nodes stand for all the other words. */
export function network(step: StepDetail, settings: Settings, vocabulary: number): Content {
  const { hasHiddenLayer } = abilitiesOf(settings);
  const { input, output } = roles(step);
  const values = step.hidden[0] ?? [];
  const largest = Math.max(...values.map(Math.abs));
  const padded = (nodes: Node[]): Node[] => {
    const shown = nodes.slice(0, MOST_NODES - 1);
    const idle = range(Math.min(MOST_NODES, vocabulary) - shown.length).map(() => ({ label: "" }));
    return [...idle.slice(0, idle.length / 2), ...shown, ...idle.slice(idle.length / 2)];
  };
  const layers: Node[][] = [
    padded(step.inputs.map(({ label }) => ({ label, role: input }))),
    values
      .slice(0, MOST_NODES)
      .map((value) => ({ label: real(value), role: "unit", fill: heatColour(value, { largest }) })),
    padded(step.outputs.map(({ row, target }) => ({ label: row.label, role: target > 0 ? output : "noise" }))),
  ];
  const middle = hasHiddenLayer ? `${values.length - 1} tanh units` : `${values.length} numbers`;
  const names = ["input", middle, "output"];
  const draw = ({ width, height, em }: Box) => {
    const columns = [0.27 * width, 0.5 * width, 0.73 * width];
    const place = (layer: number, at: number): [number, number] => [
      columns[layer] ?? 0,
      1.6 * em + ((height - 1.6 * em) * (at + 0.5)) / (layers[layer]?.length ?? 1),
    ];
    const wires = (layer: 0 | 2) =>
      layers[layer]?.map((node, at) =>
        layers[1]?.map((_, unit) => {
          const [x1, y1] = place(layer, at);
          const [x2, y2] = place(1, unit);
          return svg`<line class="wire ${node.role ?? "idle"}" x1=${x1} y1=${y1} x2=${x2} y2=${y2} />`;
        }),
      );
    const node = (layer: number) => (item: Node, at: number) => {
      const [x, y] = place(layer, at);
      const label = item.label.length > 10 ? `${item.label.slice(0, 9)}…` : item.label;
      const caption = svg`<text text-anchor=${layer ? "start" : "end"} dy="0.35em" x=${x + (layer ? 0.7 : -0.7) * em}
        y=${y}>${label}</text>`;
      return svg`<g class="move ${item.role ?? "idle"}"><title>${item.label}</title>
        <circle cx=${x} cy=${y} r=${0.45 * em} fill=${item.fill ?? "currentcolor"} />
        ${layer === 1 ? "" : caption}</g>`;
    };
    const captions = names.map(
      (text, at) =>
        svg`<text class="tick" text-anchor=${["end", "middle", "start"][at] ?? ""} x=${columns[at] ?? 0}
          y=${em}>${text}</text>`,
    );
    return [wires(0), wires(2), layers.map((nodes, layer) => nodes.map(node(layer))), captions];
  };
  const rows = () => [
    ["layer", "in use"],
    ...layers.map((nodes, at) => [names[at], nodes.flatMap(({ label }) => label || []).join(", ")]),
  ];
  const wiring = hasHiddenLayer ? "The inputs’ rows are joined, then mixed." : "A word’s wires are its row.";
  return html`${plot("The network, with this step’s path lit", draw, rows)}
    <p class="legend">${amount(vocabulary)} words go in and out. ${wiring}</p>`;
}
