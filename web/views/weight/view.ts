import { segmented, setting, slider } from "../../ui/controls.ts";
import { real } from "../../ui/format.ts";
import type { Context, Control, Screen } from "../../ui/view.ts";
import type { TabOf } from "../manifest.ts";
import { findAWord, useSelectedCell } from "../shared/matrix.ts";
import { useNeighbours } from "../shared/neighbours.ts";
import { onDemand } from "../shared/on-demand.ts";
import { cellPassages } from "../shared/passages.ts";
import { contextChoice, keepList, weightName, windowSlider } from "../shared/settings.ts";
import { type manifest, schemeOf } from "./manifest.ts";
import { ppmiTab } from "./ppmi.ts";
import { rarity } from "./rarity.ts";
import { surprise } from "./surprise.ts";
import { tfidfTab } from "./tfidf.ts";

export { default as styles } from "./view.css?inline";

const keywords = onDemand(async () => (await import("./keywords.ts")).keywords);

export function render(context: Context, tab: TabOf<typeof manifest>): Screen {
  if (tab === "keywords") return keywords(context);
  const { settings } = context;
  const scheme = schemeOf(settings);
  const weighted: Context =
    tab === "counts" || settings.weight !== "count" ? context : context.under({ weight: "ppmi" });
  const addK = slider(context, "addK", { max: 5, step: 0.25 });
  const shift = slider(context, "shift", { max: 10, step: 0.5 });
  const alpha = slider(context, "alpha", { min: 0.25, max: 1, step: 0.05, format: real });
  const controls =
    scheme === "ppmi"
      ? [schemeChoice(context, scheme), addK, findAWord(context), alpha]
      : [schemeChoice(context, scheme), setting(context, "tf"), addK, findAWord(context)];
  const more = [
    scheme === "ppmi" && shift,
    scheme === "ppmi" && contextChoice(context),
    windowSlider(context),
    keepList(context, "keepWords"),
    keepList(context, "keepContexts"),
  ];
  if (tab === "surprise") {
    const { subject, ...screen } = surprise(weighted);
    const adjustments = scheme === "ppmi" ? [addK, alpha] : [addK, setting(context, "tf")];
    return { ...screen, controls: [subject, schemeChoice(context, scheme), ...adjustments], more };
  }
  if (tab === "rare") return { ...rarity(weighted), controls: [addK, alpha, shift], more: more.slice(1) };

  const cell = useSelectedCell(weighted);
  const before = cell?.plain === undefined ? undefined : { addK: 0, alpha: 1, shift: 1 };
  const nearby = useNeighbours(
    weighted,
    { by: `by ${weightName(weighted.settings)}`, settings: { model: "sparse" }, before },
    { count: before ? 4 : 5 },
  );
  const screen = (scheme === "ppmi" ? ppmiTab : tfidfTab)(weighted, tab, cell);
  return {
    ...screen,
    controls,
    more,
    neighbours: nearby.content,
    explain: nearby.explanation || (cell && [screen.explain, cellPassages(context, cell)]),
  };
}

function schemeChoice(context: Context, scheme: string): Control {
  const choose = (weight: string) =>
    context.set({
      weight,
      step: context.options.step === "surprise" ? "surprise" : undefined,
      ...(context.summary.text && weight !== scheme && { keepContexts: undefined }),
    });
  return {
    name: "weight",
    content: segmented(
      "Weighting",
      [
        ["ppmi", "PPMI"],
        ["tfidf", "tf-idf"],
      ],
      scheme,
      choose,
    ),
  };
}
