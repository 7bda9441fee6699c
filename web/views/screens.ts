// Every distinct screen, for the tests and the screenshots.
import { kebab } from "../project/text-form.ts";
import { MANIFESTS } from "./list.ts";

export interface ListedScreen {
  view: string;
  tab: string;
  /** The tab's label, or undefined for a view of one screen, which draws no tabs. */
  label?: string;
  isOnPath: boolean;
  /** As in a link, without its #. */
  fragment: string;
}

export const SCREENS: ListedScreen[] = MANIFESTS.flatMap(({ id: view, tabs }) =>
  Object.entries(tabs).flatMap(([tab, { label, role, examples = [{}] }], _, all) =>
    examples.map((example) => {
      const options = Object.entries({ view, step: tab, ...example }).map(([name, value]) => [kebab(name), value]);
      return {
        view,
        tab,
        label: all.length > 1 ? label : undefined,
        isOnPath: role === "path",
        fragment: String(new URLSearchParams(options)),
      };
    }),
  ),
);
