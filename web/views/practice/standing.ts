// Whose sheet is on the screen, which decides how much of its key is offered. No link or slide can carry this.
import type { Context } from "../../ui/view.ts";

/** `drawn` by the user, `handed` to them as a worksheet, or neither. */
type Standing = "drawn" | "handed" | undefined;

/** Gives the standing of this seed's sheet, and a way to say that the user has drawn one. */
export function useStanding(context: Context, tab: string): [Standing, (seed: number) => void] {
  const { seed } = context.settings;
  const [known, remember] = context.transient<Record<number, Standing> | undefined>("standings", undefined);
  const standings = known ?? { [seed]: tab === "sheet" ? "handed" : undefined };
  const claim = (seed: number) => remember({ ...standings, [seed]: "drawn" });
  if (tab === "key" && standings[seed] !== "drawn") claim(seed);
  else if (!known) remember(standings);
  return [standings[seed], claim];
}
