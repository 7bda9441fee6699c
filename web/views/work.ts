// What the manifests say about a project: what a change does to it, and which of it is the user's own words.
import { SAMPLES } from "../engine/samples.ts";
import type { HeldSpec } from "../engine/source.ts";
import { SETTINGS } from "../generated/tables.ts";
import type { Field } from "../project/fields.ts";
import { type Changes, COMMON_FIELDS, GROUP_NAMES, type Options, PLACE, PRESENTATION } from "../project/options.ts";
import { only, type Project } from "../project/project.ts";
import { asText, splitList } from "../project/text-form.ts";
import { MANIFESTS } from "./list.ts";
import { attributesOf } from "./manifest.ts";
import { findManifest, VIEW_ATTRIBUTES } from "./options.ts";

const viewOf = (options: Options) => options.view ?? "text";

function fieldOf(view: string, name: string): Field | undefined {
  const own = Object.values(findManifest(view)?.state ?? {});
  const all = [
    ...Object.values<Field>(COMMON_FIELDS),
    ...own,
    ...MANIFESTS.flatMap(({ state }) => Object.values(state)),
  ];
  return all.find(({ attribute }) => attribute === name);
}

/** Whose words an option holds. A name that nothing knows is taken to be typed, which is the safe side. */
function wordsIn(view: string, name: string, text: string): Field["words"] {
  const values = SETTINGS.find((setting) => setting.name === name)?.values;
  if (!values) return (fieldOf(view, name) ?? { words: "typed" }).words;
  if (values.kind === "name") return values.options.includes(text) ? undefined : "picked";
  if (values.kind !== "list" || values.options.includes(text)) return undefined;
  return values.options.length > 0 ? "typed" : "picked";
}

const typedIn = (view: string, options: Options): Options =>
  only(options, (name, text) => wordsIn(view, name, text) === "typed");

function mapParked(parked: Project["parked"], change: (view: string, state: Options) => Options): Project["parked"] {
  const entries = Object.entries(parked).map(([place, state]) => [place, change(place.split("/")[0] ?? "", state)]);
  return only(Object.fromEntries(entries), (_, state: Options) => Object.keys(state).length > 0);
}

/** Puts the options in `names` away under `from`, and takes out those that were put away under `to`. */
function swap(project: Project, names: string[], from: string, to: string): Project {
  const { [to]: waiting, ...others } = project.parked;
  const leaving = only(project.options, (name) => names.includes(name));
  const options = { ...only(project.options, (name) => !names.includes(name)), ...waiting };
  return { ...project, options, parked: mapParked({ ...others, [from]: leaving }, (_, state) => state) };
}

/** Leaving a view puts its state away, and coming back brings it out. */
export function withChanges(project: Project, changes: Changes): Project {
  const from = viewOf(project.options);
  const to = "view" in changes ? String(changes.view ?? "text") : from;
  const moved = to === from ? project : swap(project, ["step", ...VIEW_ATTRIBUTES], from, to);
  const isOutdated = (name: string) => fieldOf(to, name)?.clearedBy?.some((cause) => cause in changes);
  const texts = Object.entries(changes).map(([name, value]) => [name, value === undefined ? value : asText(value)]);
  const options = { ...only(moved.options, (name) => !isOutdated(name)), ...Object.fromEntries(texts) };
  return { ...moved, options: only(options, () => true) };
}

export function onTab(project: Project, from: string, to: string): Project {
  const manifest = findManifest(project.options.view);
  if (!manifest || from === to) return project;
  const names = attributesOf(manifest, ({ isPerTab }) => isPerTab);
  return swap(project, names, `${manifest.id}/${from}`, `${manifest.id}/${to}`);
}

/** A new project on another source, in the same view. Test sets and second corpora suit any source, and come along. */
export function onSource({ options, files }: Project, source: HeldSpec): Project {
  return { source, options: only(options, (name) => name in PLACE || name in PRESENTATION), parked: {}, files };
}

/** The project as it is in the view and tab that `options` name. */
export function inPlaceOf(project: Project, { view, step }: Options): Project {
  const inView = withChanges(project, { view });
  const { step: from } = inView.options;
  if (!step) return inView;
  return withChanges(from ? onTab(inView, from, step) : inView, from === step ? {} : { step });
}

/** Version 1 let a view's state linger among another's options. This hands it to the views that read it. */
export function withStraysParked(project: Project): Project {
  const open = findManifest(project.options.view);
  const isStray = (name: string) => VIEW_ATTRIBUTES.includes(name) && !(open && attributesOf(open).includes(name));
  const strays = only(project.options, isStray);
  const claimed = MANIFESTS.map((manifest) => {
    const fields = Object.values(manifest.state);
    const isItsOwn = (name: string, text: string) =>
      fields.some((field) => field.attribute === name && field.accepts(text));
    return [manifest.id, only(strays, isItsOwn)];
  });
  const parked = mapParked(Object.fromEntries(claimed), (_, state) => state);
  return { ...project, options: only(project.options, (name) => !isStray(name)), parked };
}

/** Sends the open view, and each of its tabs, back to how it began. */
export function withViewReset(project: Project): Project {
  const parked = only(project.parked, (place) => !place.startsWith(`${viewOf(project.options)}/`));
  return { ...project, parked, options: only(project.options, (name) => !VIEW_ATTRIBUTES.includes(name)) };
}

export const typedOptions = (options: Options): Options => typedIn(viewOf(options), options);

/** All that was typed into views, in a form that stays the same while the user only moves about. */
export function typedWork({ options, parked }: Project): string[] {
  const places: [string, Options][] = [[viewOf(options), options], ...Object.entries(parked)];
  const typed = places.flatMap(([place, state]) => {
    const [view = ""] = place.split("/");
    return Object.entries(typedIn(view, state)).map(([name, text]) => `${view} ${name} ${text}`);
  });
  return typed.sort();
}

const SAMPLE_GROUPS = [...SAMPLES.values()].flatMap(({ groups = [] }) => groups);

/**
 * The options that may stand in the address. A sample's words are nobody's secret, unless a view was given them.
 * A group of its documents may still have a name that the user chose.
 */
export function publicOptions(options: Options, isSample: boolean): Options {
  return only(options, (name, text) => {
    const words = wordsIn(viewOf(options), name, text);
    if (GROUP_NAMES.includes(name) && splitList(text).some((group) => !SAMPLE_GROUPS.includes(group))) return false;
    return words === undefined || (words === "picked" && isSample && !VIEW_ATTRIBUTES.includes(name));
  });
}

/** The words that were picked from the source, or typed for a view to look up in it. Settings are not among them. */
export function wordsOf(options: Options, whose: Field["words"]): Options {
  const isTypedSetting = (name: string) => whose === "typed" && SETTINGS.some((setting) => setting.name === name);
  return only(options, (name, text) => wordsIn(viewOf(options), name, text) === whose && !isTypedSetting(name));
}

export const withoutTyped = (options: Options): Options => only(options, (name) => !(name in typedOptions(options)));
