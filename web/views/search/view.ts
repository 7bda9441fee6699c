import type { Context, Screen } from "../../ui/view.ts";
import type { TabOf } from "../manifest.ts";
import further from "../shared/further.css?inline";
import { documents } from "./documents.ts";
import type { manifest } from "./manifest.ts";
import { answers, copying } from "./passages.ts";
import own from "./view.css?inline";

export const styles = further + own;

const TABS = { documents, answers, copying };

export function render(context: Context, tab: TabOf<typeof manifest>): Screen {
  return TABS[tab](context);
}
