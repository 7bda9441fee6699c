import type { Context, Screen } from "../../ui/view.ts";
import type { TabOf } from "../manifest.ts";
import { useExplored } from "../shared/explored.ts";
import further from "../shared/further.css?inline";
import { arithmetic } from "./arithmetic.ts";
import type { manifest } from "./manifest.ts";
import { oddOneOut } from "./odd-one-out.ts";
import own from "./view.css?inline";

export const styles = further + own;

export function render(context: Context, tab: TabOf<typeof manifest>): Screen {
  const explored = useExplored(context);
  return {
    ...explored.screen,
    ...(tab === "odd" ? oddOneOut(context, explored) : arithmetic(context, explored, tab)),
  };
}
