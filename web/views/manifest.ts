// What a view says about itself. Navigation, validation, resets, the reference and the tests all derive from it.
import type { Summary } from "../generated/engine/engine.js";
import type { Settings } from "../generated/tables.ts";
import type { Fields } from "../project/fields.ts";
import type { Changes, Options } from "../project/options.ts";
import type { Context, Screen } from "../ui/view.ts";

export interface Tab {
  label: string;
  /** A phrase for the manual. */
  shows: string;
  /** Next stops at the tabs on the path. A specialist's tab waits under More. */
  role?: "path" | "specialist";
  /** It studies a corpus, and is no step in the story that the other tabs tell. */
  standsApart?: boolean;
  /** What else a newcomer who is led here starts with. */
  startsWith?: Changes;
  /** It is always offered, unless this says otherwise. */
  isOffered?(settings: Settings, summary: Summary, options: Options): boolean;
  /** A set of options for each distinct screen that it has. The tests open them all. */
  examples?: Record<string, string>[];
  /** A clicker steps through its positions rather than through the view's tabs. */
  hasPositions?: boolean;
  /** Its numbers owe nothing to the window, so a caption leaves that out. */
  hasNoWindow?: boolean;
}

export interface Manifest<TabId extends string = string> {
  id: string;
  label: string;
  /** Stages are numbered, and the further views are in a menu. */
  group: "stage" | "further";
  /** Shown under the label: a few words, or the main setting. */
  caption: string | ((settings: Settings, summary: Summary, options: Options) => string);
  /** Set if it has nothing to show for a file of vectors. */
  needsCounts?: boolean;
  /** In order. A view of one screen has one tab, which is not drawn. */
  tabs: Record<TabId, Tab>;
  /** By default, the first tab that is offered. */
  opensOn?(settings: Settings, summary: Summary): NoInfer<TabId>;
  /** What else choosing a tab sets. */
  onTab?(settings: Settings): Changes;
  state: Fields;
  /** The names of its controls that are neither settings nor state. */
  controls?: string[];
}

export function defineManifest<TabId extends string>(manifest: Manifest<TabId>): Manifest<TabId> {
  return manifest;
}

export type TabOf<Some> = Some extends Manifest<infer TabId> ? TabId : never;

/** What a folder's view.ts exports. */
export interface View {
  render(context: Context, tab: string): Screen;
  styles?: string;
}

/** The ids of the tabs that suit this source and these settings, and the one to show. */
export function tabsOf(manifest: Manifest, options: Options, summary: Summary): { offered: string[]; shown: string } {
  const settings = summary.settings as unknown as Settings;
  const all = Object.entries(manifest.tabs);
  const offered = all.filter(([, tab]) => tab.isOffered?.(settings, summary, options) ?? true).map(([id]) => id);
  const shown = offered.find((id) => id === options.step) ?? manifest.opensOn?.(settings, summary) ?? offered[0];
  return { offered, shown: shown ?? "" };
}

export function attributesOf({ state }: Manifest, only: (field: Fields[string]) => unknown = () => true): string[] {
  return Object.values(state)
    .filter(only)
    .map(({ attribute }) => attribute);
}
