// All that a slide can come to show through its tabs and its clicker, which an offline file must hold.
import type { Widget } from "../../embed/widget.ts";
import { sequenceOf } from "../../project/options.ts";
import { only } from "../../project/project.ts";
import { splitList } from "../../project/text-form.ts";
import type { Shown } from "../carried.ts";
import { settled, withCopy } from "./offstage.ts";

export function otherTabs({ options, tabs }: Widget): string[] {
  const hasTabs = options.panels === undefined || splitList(options.panels).includes("steps");
  const clicked = sequenceOf(options.sequence).map(({ step }) => step);
  return (tabs?.offered ?? []).filter((tab) => tab !== tabs?.shown && (hasTabs || clicked.includes(tab)));
}

const snapshot = ({ project, summary, screen, tabs, showing }: Widget): Shown => ({
  project,
  summary,
  screen,
  tabs,
  showing,
});

/** The slide as it stands, but resting on all that any of its tabs does. */
export async function allWithinReach(preview: Widget, signal?: AbortSignal): Promise<Shown> {
  await settled(preview, signal);
  const first = snapshot(preview);
  const all = [first];
  for (const step of otherTabs(preview)) {
    await withCopy(preview, async (copy) => {
      copy.set({ step });
      await settled(copy, signal);
      all.push(snapshot(copy));
    });
  }
  const showings = all.map(({ showing }) => showing);
  const screens = all.flatMap(({ screen }) => screen ?? []);
  const trained = showings.flatMap(({ trained }) => trained);
  const isPinnedByAll = (name: string, value: string) =>
    screens.every(({ pinned = {} }) => Object.entries(pinned).some((pin) => pin[0] === name && pin[1] === value));
  return {
    ...first,
    screen: first.screen && {
      ...first.screen,
      files: screens.flatMap(({ files = [] }) => files),
      kept: Object.assign({}, ...screens.map(({ kept }) => kept)),
      pinned: only(first.screen.pinned ?? {}, isPinnedByAll),
    },
    showing: {
      source: first.showing.source,
      usesSource: showings.some(({ usesSource }) => usesSource),
      computesOnSource: showings.some(({ computesOnSource }) => computesOnSource),
      trained: [...new Map(trained.map((settings) => [JSON.stringify(settings), settings])).values()],
      data: [...new Set(showings.flatMap(({ data }) => data))],
    },
  };
}
