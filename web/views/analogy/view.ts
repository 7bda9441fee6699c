import { steps } from "../../ui/controls.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { useExplored } from "../shared/explored.ts";
import further from "../shared/further.css?inline";
import { arithmetic } from "./arithmetic.ts";
import { oddOneOut } from "./odd-one-out.ts";
import own from "./view.css?inline";

export const styles = further + own;

export function render(context: Context): Screen {
  const choices: [string, string][] = [
    ["shape", "Parallelogram"],
    ["strips", "Strips"],
    ["odd", "Odd one out"],
  ];
  const [step, tabs] = steps(context, choices, "shape");
  const explored = useExplored(context);
  return {
    ...explored.screen,
    ...(step === "odd" ? oddOneOut(context, explored) : arithmetic(context, explored, step)),
    steps: tabs,
  };
}
