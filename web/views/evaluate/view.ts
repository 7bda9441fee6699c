import type { Context, Screen } from "../../ui/view.ts";
import type { TabOf } from "../manifest.ts";
import further from "../shared/further.css?inline";
import { analogies } from "./analogies.ts";
import { documents } from "./documents.ts";
import { type manifest, STATE } from "./manifest.ts";
import { pairs } from "./pairs.ts";
import { spaceTable } from "./spaces.ts";
import { sweep } from "./sweep.ts";
import { synonyms } from "./synonyms.ts";
import own from "./view.css?inline";

export const styles = further + own;

const TABS = { pairs, synonyms, analogies, documents, spaces: spaceTable, sweep };

export function render(context: Context, tab: TabOf<typeof manifest>): Screen {
  const [{ testKind }] = context.state(STATE);
  const files =
    tab === "documents" ? ["documents", "judgements"] : [tab === "spaces" || tab === "sweep" ? testKind : tab];
  return { ...TABS[tab](context), files };
}
