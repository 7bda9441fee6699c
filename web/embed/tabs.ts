import type { Changes } from "../project/options.ts";
import { cleared } from "../project/options.ts";
import { segmented } from "../ui/controls.ts";
import type { Content, Context } from "../ui/view.ts";
import { attributesOf, type Manifest, tabsOf } from "../views/manifest.ts";

export interface Tabs {
  offered: string[];
  shown: string;
  control: Content;
}

export function tabsFor(manifest: Manifest, { options, summary, settings, set }: Context): Tabs {
  const { offered, shown } = tabsOf(manifest, options, summary);
  const leaving: Changes = cleared(attributesOf(manifest, ({ isPerTab }) => isPerTab));
  const choose = (step: string) => set({ ...(step !== shown && leaving), step, ...manifest.onTab?.(settings) });
  const choices = offered.map((id): [string, string] => [id, manifest.tabs[id]?.label ?? id]);
  return { offered, shown, control: offered.length > 1 && segmented("Step", choices, shown, choose) };
}
