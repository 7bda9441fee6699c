import type { Changes } from "../project/options.ts";
import { segmented } from "../ui/controls.ts";
import type { Content, Context } from "../ui/view.ts";
import { type Manifest, tabsOf } from "../views/manifest.ts";

export interface Tabs {
  offered: string[];
  shown: string;
  control: Content;
}

export function tabsFor(
  manifest: Manifest,
  { options, summary, settings }: Context,
  open: (from: string, to: string, also?: Changes) => void,
): Tabs {
  const { offered, shown } = tabsOf(manifest, options, summary);
  const choose = (tab: string) => open(shown, tab, manifest.onTab?.(settings));
  const choices = offered.map((id): [string, string] => [id, manifest.tabs[id]?.label ?? id]);
  return { offered, shown, control: offered.length > 1 && segmented("Step", choices, shown, choose) };
}
