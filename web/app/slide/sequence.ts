// The ways in which a clicker can step through what a widget shows.
import type { Widget } from "../../embed/widget.ts";
import { textOf } from "../../project/options.ts";
import { range } from "../../ui/format.ts";
import { findManifest } from "../../views/options.ts";

const POSITIONS_IN_A_SEQUENCE = 8;

export const positionsFrom = (first: number, count = POSITIONS_IN_A_SEQUENCE): string =>
  range(count)
    .map((at) => first + at)
    .join(",");

/** Each is a `sequence`, or undefined if this screen has no such steps. */
export function sequencesOf({
  options,
  screen,
  tabs,
}: Widget): Partial<Record<"beats" | "positions" | "tabs", string>> {
  const { steps = [], shown = "" } = tabs ?? {};
  const position = Number(textOf({ ...options, ...screen?.pinned }, "position")) || 1;
  return {
    beats: screen?.beats?.isPlayed ? undefined : screen?.beats?.labels.map((_, at) => `beat:${at + 1}`).join(","),
    positions: findManifest(options.view)?.tabs[shown]?.hasPositions ? positionsFrom(position) : undefined,
    tabs: steps.length > 1 && steps.includes(shown) ? steps.join(",") : undefined,
  };
}

/** The beats of a picture, else the next few positions of something that plays, else the view's tabs. */
export function sequenceFor(widget: Widget): string {
  const { beats, positions, tabs } = sequencesOf(widget);
  return widget.options.sequence ?? beats ?? positions ?? tabs ?? "";
}
