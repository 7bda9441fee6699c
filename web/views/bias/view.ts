import type { Context, Screen } from "../../ui/view.ts";
import type { TabOf } from "../manifest.ts";
import { useExplored } from "../shared/explored.ts";
import further from "../shared/further.css?inline";
import { axis } from "./axis.ts";
import { check } from "./check.ts";
import { debias } from "./debias.ts";
import type { WordLists } from "./lists.ts";
import type { manifest } from "./manifest.ts";
import { remains } from "./remains.ts";
import own from "./view.css?inline";
import { weat } from "./weat.ts";

export const styles = further + own;

const TABS = { axis, weat, check, debias, remains };

export function render(context: Context, tab: TabOf<typeof manifest>): Screen {
  // The word2vec sample has no first names.
  const explored = useExplored(context, {
    enough: Number.POSITIVE_INFINITY,
    fallback: tab === "weat" ? "glove" : "word2vec",
  });
  const screen = TABS[tab](context, explored, context.data<WordLists>("word-lists"));
  return {
    ...explored.screen,
    ...screen,
    more: [...(screen.more ?? []), ...(explored.screen.more ?? [])],
    remark: "",
  };
}
