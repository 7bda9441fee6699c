// The one path through the stages, in teaching order, and where Back and Next lead from any screen.
import type { Summary } from "../generated/engine/engine.js";
import type { Settings } from "../generated/tables.ts";
import { only, type Project } from "../project/project.ts";
import type { Beats } from "../ui/view.ts";
import { MANIFESTS } from "../views/list.ts";
import { type Manifest, tabsOf } from "../views/manifest.ts";
import { findManifest } from "../views/options.ts";
import { inPlaceOf, withChanges } from "../views/work.ts";

export interface Place {
  view: Manifest;
  tab: string;
}

/** To another screen, or to another beat of this one. */
export type Move = { label: string } & ({ place: Place } | { beat: number });

export interface Route {
  back?: Move;
  /** Undefined where the path has ended. */
  next?: Move;
  /** Counting from 1. Undefined off the path. */
  at?: number;
  length: number;
}

/** The screens on the path that this source offers. */
export function pathOf(summary: Summary, manifests = MANIFESTS): Place[] {
  return manifests
    .filter(({ needsCounts }) => !(needsCounts && summary.vectors))
    .flatMap((view) => tabsOf(view, {}, summary).offered.map((tab) => ({ view, tab })))
    .filter(({ view, tab }) => view.tabs[tab]?.role === "path");
}

/** A view that the path does not enter is walked by these. */
function tabsInRow(view: Manifest, summary: Summary): Place[] {
  const { offered } = tabsOf(view, {}, summary);
  return offered.filter((tab) => view.tabs[tab]?.role !== "specialist").map((tab) => ({ view, tab }));
}

export function routeFrom(here: Place, summary: Summary, beats?: Omit<Beats, "go">, manifests = MANIFESTS): Route {
  const path = pathOf(summary, manifests);
  const index = path.findIndex(({ view, tab }) => view === here.view && tab === here.tab);
  const isLater = ({ view }: Place) => manifests.indexOf(view) > manifests.indexOf(here.view);
  const own = path.some(({ view }) => view === here.view) ? [] : tabsInRow(here.view, summary);
  const among = own.findIndex(({ tab }) => tab === here.tab);
  const beside = (by: number) => (index >= 0 ? path[index + by] : among >= 0 ? own[among + by] : undefined);
  const before = beside(-1) ?? (index < 0 ? path.findLast((place) => !isLater(place)) : undefined);
  const after = beside(1) ?? (index < 0 ? path.find(isLater) : undefined);
  const toPlace = (place: Place | undefined) =>
    place && { place, label: place.view === here.view ? (place.view.tabs[place.tab]?.label ?? "") : place.view.label };
  const toBeat = (by: number) => {
    if (beats?.at === undefined) return undefined;
    const label = beats.labels[beats.at + by - 1];
    return label === undefined ? undefined : { beat: beats.at + by, label };
  };
  return {
    back: toBeat(-1) ?? toPlace(before),
    next: toBeat(1) ?? toPlace(after),
    at: index < 0 ? undefined : index + 1,
    length: path.length,
  };
}

/** A link may name no tab. Naming it on the way out lets the user come back to it. */
function withTabNamed(project: Project, summary: Summary): Project {
  const { options } = project;
  const view = findManifest(options.view);
  if (view?.group !== "stage" || options.step) return project;
  return { ...project, options: { ...options, step: tabsOf(view, options, summary).shown } };
}

/** The project of someone who is led to a screen. What they have set themselves stays. */
export function ledTo(project: Project, { view, tab }: Place, summary: Summary): Project {
  const moved = inPlaceOf(withTabNamed(project, summary), { view: view.id, step: tab });
  const start = only({ ...view.tabs[tab]?.startsWith }, (name) => !(name in moved.options));
  return withChanges(moved, { ...view.onTab?.(summary.settings as unknown as Settings), ...start });
}

/** Opens a view on the tab that it was left on, else on its first screen of the path. */
export function enter(project: Project, view: Manifest, summary: Summary | undefined): Project {
  if (view === findManifest(project.options.view)) return project;
  if (!summary) return withChanges(project, { view: view.id });
  const [first] = project.parked[view.id]?.step ? [] : pathOf(summary, [view]);
  return first ? ledTo(project, first, summary) : withChanges(withTabNamed(project, summary), { view: view.id });
}
