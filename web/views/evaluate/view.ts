import type { Context, Screen } from "../../ui/view.ts";
import type { TabOf } from "../manifest.ts";
import further from "../shared/further.css?inline";
import { analogies } from "./analogies.ts";
import { documents } from "./documents.ts";
import type { manifest } from "./manifest.ts";
import { pairs } from "./pairs.ts";
import { spaceTable } from "./spaces.ts";
import { sweep } from "./sweep.ts";
import { synonyms } from "./synonyms.ts";
import { ownFiles } from "./tests.ts";
import own from "./view.css?inline";

export const styles = further + own;

const TABS = { pairs, synonyms, analogies, documents, spaces: spaceTable, sweep };

export function render(context: Context, tab: TabOf<typeof manifest>): Screen {
  return { ...TABS[tab](context), kept: { testFiles: ownFiles(context) } };
}
