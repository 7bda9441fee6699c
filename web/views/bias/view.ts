import { steps } from "../../ui/controls.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { useExplored } from "../shared/explored.ts";
import further from "../shared/further.css?inline";
import { axis } from "./axis.ts";
import { check } from "./check.ts";
import { debias } from "./debias.ts";
import type { WordLists } from "./lists.ts";
import { remains } from "./remains.ts";
import own from "./view.css?inline";
import { weat } from "./weat.ts";

export const styles = further + own;

const STEPS = { axis, weat, check, debias, remains };

export function render(context: Context): Screen {
  const choices: [string, string][] = [
    ["axis", "An axis"],
    ["weat", "WEAT"],
    ["check", "Is it real?"],
    ["debias", "Debias"],
    ["remains", "What remains"],
  ];
  const [step, tabs] = steps(context, choices, "axis", () => ({ position: undefined }));
  // The word2vec sample has no first names.
  const explored = useExplored(context, {
    enough: Number.POSITIVE_INFINITY,
    fallback: step === "weat" ? "glove" : "word2vec",
  });
  const screen = STEPS[step as keyof typeof STEPS](context, explored, context.data<WordLists>("word-lists"));
  return {
    ...explored.screen,
    ...screen,
    more: [...(screen.more ?? []), ...(explored.screen.more ?? [])],
    remark: "",
    steps: tabs,
  };
}
