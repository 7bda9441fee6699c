// What the screen has chosen, beyond the settings, that an export must follow.
import type { Widget } from "../../embed/widget.ts";
import type { Subject } from "../../engine/python/export.ts";
import { valuesOf } from "../../project/options.ts";
import { STATE as PREDICT } from "../../views/predict/manifest.ts";
import { isDefined, type Space } from "../../views/shared/spaces.ts";

/** The tabs that show one moment of a run. The others show its end. */
const WITH_A_PLAYER = ["train", "step", "pmi"];

/** How many steps the run on screen has taken, if it stands still at some moment. */
export function pausedAt({ options, tabs }: Widget): number | undefined {
  const hasPlayer = options.view === "predict" && WITH_A_PLAYER.includes(tabs?.shown ?? "");
  const { steps } = hasPlayer ? valuesOf(PREDICT, options) : { steps: undefined };
  return hasPlayer && tabs?.shown === "step" ? Math.max(1, steps ?? 1) : steps;
}

/** Whose neighbours are on screen, and by which measure. Only Compare has any but the cosine. */
export function comparisonOn({ options, summary, showing }: Widget, space?: Space): Subject & { measure: string } {
  const chosen = String(summary?.settings.measure);
  const measure = options.view === "compare" && space && isDefined(chosen, space) ? chosen : "cosine";
  const hasColumns = space?.settings.model === "sparse" || space?.settings.model === "svd";
  const byColumns = hasColumns && summary?.settings.context === "document" && options.axis === "columns";
  const documents = [options.document, showing.source.sample?.context].filter((label) => label !== undefined);
  return { measure, word: summary?.word, documents: byColumns ? documents : undefined };
}
