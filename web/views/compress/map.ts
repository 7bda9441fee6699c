import type { Point, Spectrum } from "../../generated/engine/engine.js";
import { wordMap } from "../../ui/map.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { singularValues } from "./spectrum.ts";

export function map(context: Context, spectrum: Spectrum | undefined): Screen {
  const { word, settings } = context;
  const columns = settings.context === "document";
  const picture = context.use("map", { word, columns }, { settings: { model: "svd" } });
  const select = ({ axis, label }: Point) =>
    context.set(axis === "rows" ? { word: label, focus: undefined } : { view: "compare", axis, document: label });
  return {
    question: "Can a few numbers do the job?",
    sentence: columns
      ? "SVD puts words (●) and documents (■) in one small space. On documents it is called latent semantic analysis."
      : "SVD finds the strongest patterns in the matrix, and describes each word by those alone.",
    main: picture && wordMap(picture, word, select),
    explain: spectrum && singularValues(context, spectrum),
    tryThis:
      spectrum &&
      (spectrum.rank > 2
        ? `Lower the dimensions to 2. Which words become neighbours of “${word}” that should not be?`
        : "Move the power from 1 to 0. What happens when every dimension counts the same?"),
  };
}
