import type { Context, Screen } from "../../ui/view.ts";
import type { TabOf } from "../manifest.ts";
import further from "../shared/further.css?inline";
import { onDemand } from "../shared/on-demand.ts";
import { analogies } from "./analogies.ts";
import { documents } from "./documents.ts";
import { type manifest, STATE } from "./manifest.ts";
import { pairs } from "./pairs.ts";
import { spaceTable } from "./spaces.ts";
import { sweep } from "./sweep.ts";
import { synonyms } from "./synonyms.ts";
import tasks from "./tasks/tasks.css?inline";
import own from "./view.css?inline";

export const styles = further + own + tasks;

const TABS = { pairs, synonyms, analogies, documents, spaces: spaceTable, sweep };
const TASKS = {
  classify: onDemand(async () => (await import("./tasks/classify.ts")).classify),
  spelling: onDemand(async () => (await import("./tasks/spelling.ts")).spelling),
};

export function render(context: Context, tab: TabOf<typeof manifest>): Screen {
  if (tab === "classify" || tab === "spelling") return TASKS[tab](context);
  const [{ testKind }] = context.state(STATE);
  const files =
    tab === "documents" ? ["documents", "judgements"] : [tab === "spaces" || tab === "sweep" ? testKind : tab];
  return { ...TABS[tab](context), files };
}
