import { type Changes, type Options, sequenceOf } from "../project/options.ts";
import { only } from "../project/project.ts";
import { splitList } from "../project/text-form.ts";
import type { Context } from "../ui/view.ts";
import { type Manifest, tabsOf } from "../views/manifest.ts";

export interface Tabs {
  offered: string[];
  /** Those that a clicker goes through. */
  steps: string[];
  shown: string;
  /** Ids and labels: of the tabs in the row, and of the specialists' that wait under More. */
  inRow: [string, string][];
  underMore: [string, string][];
  choose(tab: string): void;
}

export function tabsFor(
  manifest: Manifest,
  { options, summary, settings }: Context,
  open: (from: string, to: string, also?: Changes) => void,
): Tabs {
  const { offered, shown } = tabsOf(manifest, options, summary);
  const hasMore = options.controls === undefined;
  const wanted = [shown, ...sequenceOf(options.sequence).map(({ step }) => step)];
  const waits = (id: string) => hasMore && manifest.tabs[id]?.role === "specialist" && !wanted.includes(id);
  const labelled = (id: string): [string, string] => [id, manifest.tabs[id]?.label ?? id];
  // What the open tab could have started with is settled already, even if it was left unset.
  const settled = { ...options, ...manifest.tabs[shown]?.startsWith };
  const startOf = (id: string) => only({ ...manifest.tabs[id]?.startsWith }, (name) => !(name in settled));
  return {
    offered,
    steps: offered.filter((id) => !manifest.tabs[id]?.standsApart),
    shown,
    inRow: offered.length > 1 ? offered.filter((id) => !waits(id)).map(labelled) : [],
    underMore: offered.filter(waits).map(labelled),
    choose: (tab) => open(shown, tab, { ...manifest.onTab?.(settings), ...startOf(tab) }),
  };
}

/** Only the page around a whole widget leads back from another view, and only the tabs from another tab. */
export function hasWayBack({ view, step, panels }: Options, changes: Changes, isOnSlide: boolean): boolean {
  if ("view" in changes && changes.view !== view) return panels === undefined && !isOnSlide;
  const leavesTab = "step" in changes && changes.step !== step;
  return !leavesTab || panels === undefined || splitList(panels).includes("steps");
}
