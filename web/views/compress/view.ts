import { setting, slider } from "../../ui/controls.ts";
import type { Context, Screen } from "../../ui/view.ts";
import type { TabOf } from "../manifest.ts";
import { sharedDimensions } from "../shared/models.ts";
import { useNeighbours } from "../shared/neighbours.ts";
import { contextChoice, windowSlider, wordPicker } from "../shared/settings.ts";
import { dimensions } from "./dimensions.ts";
import { factors } from "./factors.ts";
import { hidden } from "./hidden.ts";
import type { manifest } from "./manifest.ts";
import { map } from "./map.ts";
import patternsCss from "./patterns.css?inline";
import { patterns } from "./patterns.ts";
import { rebuild } from "./rebuild.ts";
import { tradeOff } from "./trade-off.ts";
import css from "./view.css?inline";

export const styles = css + patternsCss;

const TABS = { patterns, map, factors, rebuild, dimensions, hidden, sparse: tradeOff };

export function render(context: Context, tab: TabOf<typeof manifest>): Screen {
  const spectrum = context.use("spectrum", {});
  const screen = TABS[tab](context, spectrum);
  const nearby =
    tab === "map" || tab === "rebuild"
      ? useNeighbours(context, { by: "after SVD", settings: { model: "svd" } })
      : undefined;
  const wanted = Number(context.latest.dimensions ?? context.settings.dimensions);
  const most = spectrum?.complete ? spectrum.values.length : Math.max(100, wanted);
  const rank = slider(context, "dimensions", { max: most }, Math.min(wanted, most));
  const power = slider(context, "power", { max: 1, step: 0.25 });
  const isText = context.summary.text !== undefined;
  const explain = nearby?.explanation || screen.explain;
  if (tab === "patterns") {
    const more = [rank, setting(context, "weight"), contextChoice(context), windowSlider(context)];
    return { ...screen, controls: [wordPicker(context), ...(screen.controls ?? [])], more };
  }
  return {
    ...screen,
    controls: [rank, ...(screen.controls ?? [power]), wordPicker(context), isText && contextChoice(context)],
    more: [
      setting(context, "weight"),
      screen.controls ? power : false,
      !isText && contextChoice(context),
      windowSlider(context),
    ],
    neighbours: nearby?.content,
    explain: explain && [explain, sharedDimensions(context)],
  };
}
