import { steps } from "../../ui/controls.ts";
import type { Context, Screen } from "../../ui/view.ts";
import further from "../shared/further.css?inline";
import { analogies } from "./analogies.ts";
import { documents } from "./documents.ts";
import { pairs } from "./pairs.ts";
import { spaceTable } from "./spaces.ts";
import { sweep } from "./sweep.ts";
import { synonyms } from "./synonyms.ts";
import { ownFiles } from "./tests.ts";
import own from "./view.css?inline";

export const styles = further + own;

const STEPS = { pairs, synonyms, analogies, documents, spaces: spaceTable, sweep };

export function render(context: Context): Screen {
  const choices: [string, string][] = [
    ["pairs", "Similarity"],
    ["synonyms", "Synonyms"],
    ["analogies", "Analogies"],
    ["documents", "Documents"],
    ["spaces", "All spaces"],
    ["sweep", "Sweep"],
  ];
  const [step, tabs] = steps(context, choices, "pairs", () => ({ position: undefined }));
  return { ...STEPS[step as keyof typeof STEPS](context), steps: tabs, kept: { testFiles: ownFiles(context) } };
}
