import { join } from "node:path";
import { runnerImport } from "vite";
import { root } from "../../scripts/setup/shell.js";

// Through Vite, so that plain Node can load it too. Lit warns unless it is its production build.
const { module } = await runnerImport(join(root, "web", "views", "screens.ts"), {
  environments: { inline: { resolve: { externalConditions: ["node", "production"] } } },
});

/** Every screen that the views' manifests declare, with its view, its tab's label and its fragment. */
export const DECLARED_SCREENS = module.SCREENS;

/** The same, as fragments. */
export const SCREENS = DECLARED_SCREENS.map(({ fragment }) => fragment);

/** Those on the path, in order, as view/tab. */
export const PATH = [
  ...new Set(DECLARED_SCREENS.filter(({ isOnPath }) => isOnPath).map(({ view, tab }) => `${view}/${tab}`)),
];
