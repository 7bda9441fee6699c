// A deck as one HTML file, with all that its slides need. Any training is finished now, so that none is in class.
import { clicksOf, projectOn } from "../../deck/clicks.ts";
import { notLoaded } from "../../engine/errors.ts";
import type { JobOptions, Saved } from "../../engine/protocol.ts";
import { type HeldSpec, Source } from "../../engine/source.ts";
import type { Audience } from "../../project/deck.ts";
import type { Project, WithDeck } from "../../project/project.ts";
import { projectOf } from "../../project/project.ts";
import { PAYLOAD_TYPE, RESULTS_TYPE } from "../../project/saved-file.ts";
import { resultsOn, written } from "../export/project.ts";
import type { Made } from "../export/saver.ts";
import { containerTag, offlinePage } from "../slide/offline-file.ts";
import { slideWidget } from "../slide/offstage.ts";
import { allWithinReach } from "../slide/reach.ts";
import { copyFor } from "./copy.ts";

interface Needs {
  results: Map<HeldSpec, Saved>;
  data: Set<string>;
}

const distinct = <Item>(items: Item[]) => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];

/** A later beat or position needs all that an earlier one does, so only the last of each run of them is tried. */
function statesOf(home: WithDeck): Project[] {
  return home.deck.slides.flatMap((slide) => {
    const states = Array.from({ length: slide.show ? clicksOf(slide) : 0 }, (_, at) => projectOn(home, slide, at));
    const outline = ({ options }: Project) => JSON.stringify({ ...options, beat: undefined, position: undefined });
    return states.filter((state, at) => {
      const next = states[at + 1];
      return next?.source !== state.source || outline(next) !== outline(state);
    });
  });
}

async function needsOf(home: WithDeck, job: JobOptions): Promise<Needs> {
  const needs: Needs = { results: new Map(), data: new Set() };
  const { dataName } = Source.from(home.source);
  if (dataName && home.deck.slides.some(({ homework }) => homework && !homework.isRandom)) needs.data.add(dataName);
  const states = statesOf(home);
  for (const [done, state] of states.entries()) {
    job.onProgress?.({ task: "open", done, total: states.length });
    const widget = Object.assign(slideWidget(state, state.options), { inert: true });
    widget.classList.add("offstage");
    try {
      const shown = await allWithinReach(document.body.appendChild(widget), job.signal);
      const { runs, boundaries, kept } = await resultsOn(shown, job);
      const earlier = needs.results.get(state.source);
      needs.results.set(state.source, {
        runs: [...(earlier?.runs ?? []), ...runs],
        boundaries: distinct([...(earlier?.boundaries ?? []), ...boundaries]),
        kept: { ...earlier?.kept, ...kept },
      });
      for (const name of shown.showing.data) needs.data.add(name);
    } finally {
      widget.remove();
    }
  }
  return needs;
}

export async function deckPage(given: WithDeck, { audience }: { audience: Audience }, job: JobOptions): Promise<Made> {
  const home = copyFor(given, audience);
  const { results, data } = await needsOf(home, job);
  const saved = results.get(home.source) ?? { runs: [], boundaries: [] };
  const tags = [await containerTag(PAYLOAD_TYPE, await written(home, saved, job))];
  for (const [source, own] of results) {
    if (source !== home.source) tags.push(await containerTag(RESULTS_TYPE, await written(projectOf(source), own, job)));
  }
  const { default: script } = await import("../../deck/player/offline-deck.ts?script").catch(notLoaded);
  const body = `<body data-for="${audience}">\n${tags.join("")}`;
  const blob = await offlinePage({ title: home.deck.title, body, data: [...data], script });
  const holds = audience === "students" ? "but no notes and no homework key" : "your notes and any homework key";
  return { blob, remark: `It holds the deck’s text, ${holds}. It needs no network.` };
}
