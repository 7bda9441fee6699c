import { setting, slider, steps } from "../../ui/controls.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { useNeighbours } from "../shared/neighbours.ts";
import { contextChoice, windowSlider, wordPicker } from "../shared/settings.ts";
import { dimensions } from "./dimensions.ts";
import { factors } from "./factors.ts";
import { hidden } from "./hidden.ts";
import { map } from "./map.ts";
import { rebuild } from "./rebuild.ts";
import { tradeOff } from "./trade-off.ts";

export { default as styles } from "./view.css?inline";

const STEPS = { map, factors, rebuild, dimensions, hidden, sparse: tradeOff };
const TABS: [string, string][] = [
  ["map", "Map"],
  ["factors", "U Σ Vᵀ"],
  ["rebuild", "Rebuild"],
  ["dimensions", "Dimensions"],
  ["hidden", "Hidden links"],
  ["sparse", "Pros and cons"],
];

export function render(context: Context): Screen {
  const [step, tabs] = steps(context, TABS, "map");
  const spectrum = context.use("spectrum", {});
  const screen = STEPS[step as keyof typeof STEPS](context, spectrum);
  const nearby =
    step === "map" || step === "rebuild"
      ? useNeighbours(context, { by: "after SVD", settings: { model: "svd" } })
      : undefined;
  const wanted = Number(context.latest.dimensions ?? context.settings.dimensions);
  const most = spectrum?.complete ? spectrum.values.length : Math.max(100, wanted);
  const rank = slider(context, "dimensions", { max: most }, Math.min(wanted, most));
  const power = slider(context, "power", { max: 1, step: 0.25 });
  const isText = context.summary.text !== undefined;
  return {
    ...screen,
    steps: tabs,
    controls: [rank, ...(screen.controls ?? [power]), isText && contextChoice(context), wordPicker(context)],
    more: [
      setting(context, "weight"),
      screen.controls ? power : false,
      !isText && contextChoice(context),
      windowSlider(context),
    ],
    neighbours: nearby?.content,
    explain: nearby?.explanation || screen.explain,
  };
}
