import { steps } from "../../ui/controls.ts";
import type { Context, Screen } from "../../ui/view.ts";
import further from "../shared/further.css?inline";
import { documents } from "./documents.ts";
import { answers, copying } from "./passages.ts";
import own from "./view.css?inline";

export const styles = further + own;

const STEPS = { documents, answers, copying };

export function render(context: Context): Screen {
  const choices: [string, string][] = [
    ["documents", "Documents"],
    ["answers", "Answers"],
    ["copying", "Copying"],
  ];
  const fallback = context.summary.vectors ? "answers" : "documents";
  const [step, tabs] = steps(context, choices, fallback, () => ({ query: undefined, sentences: undefined }));
  return { ...STEPS[step as keyof typeof STEPS](context), steps: tabs };
}
