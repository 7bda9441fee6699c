// From an address, and what the history remembers beside it, to the project that it means.

import { asTesguinoError } from "../engine/errors.ts";
import { SOURCE_KINDS } from "../engine/source.ts";
import { readLink } from "../project/link.ts";
import type { Options } from "../project/options.ts";
import { only, type Project, projectOf, withoutPresentation } from "../project/project.ts";
import { inPlaceOf, publicOptions, typedOptions, withChanges } from "../views/work.ts";
import type { Stop } from "./address.ts";
import { Draft } from "./storage/draft.ts";
import type { Shelf } from "./storage/shelf.ts";

export interface Work {
  project: Project;
  draft: Draft;
  /** A source that came in a link or a lesson is not the user's own until it is edited. `named` keeps it in the address. */
  given?: { source: Project["source"]; named?: Record<string, string> };
}

export const HOME = projectOf({ sample: "tesguino" }, { view: "overview" });

/** Goes to an earlier view, tab and settings, and keeps all that has been typed since. */
function revisit(project: Project, options: Options, kept: (options: Options) => Options): Project {
  const moved = inPlaceOf(project, options);
  return { ...moved, options: { ...kept(moved.options), ...options } };
}

/** `current` is what the page shows already, if anything. Going back keeps its source, so a large one is not read again. */
export async function arrive(
  fragment: string,
  stop: Stop | undefined,
  shelf: Shelf,
  current?: Work,
): Promise<Work & { problem?: string }> {
  const parameters = new URLSearchParams(fragment.slice(1));
  const link = await readLink(fragment).catch(asTesguinoError);
  if (link instanceof Error) return { project: HOME, draft: new Draft(), problem: link.message };
  const id = stop?.draft ?? parameters.get("draft");
  const isCurrent = current !== undefined && current.draft.id === id;
  const draft = isCurrent ? current.draft : id ? await shelf.open(id) : undefined;
  const held = isCurrent && (draft?.latest || !link.source) ? current.project : draft?.latest;
  if (draft && held) {
    const isSample = held.source.sample !== undefined;
    const unnamed = (options: Options) => only(options, (name) => !(name in publicOptions(options, isSample)));
    const asked = stop?.options ?? { ...withoutPresentation(link.options), theme: link.options.theme };
    const project = revisit(held, only(asked, Boolean), stop ? typedOptions : unnamed);
    return { project, draft, given: isCurrent ? current.given : undefined };
  }
  if (parameters.has("draft")) {
    const problem = "This address names a text that is not in this browser. To pass a text on, use Share.";
    return { project: projectOf(HOME.source, { view: link.options.view }), draft: new Draft(), problem };
  }
  const { source = HOME.source, files } = link;
  const options = fragment.length > 1 || stop ? { ...link.options, ...stop?.options } : HOME.options;
  const named = only(Object.fromEntries(parameters), (name) => ["packed", ...SOURCE_KINDS].includes(name));
  const parked = (isCurrent ? withChanges(current.project, { view: options.view }).parked : stop?.parked) ?? {};
  return {
    project: { source, options, parked, files },
    draft: draft ?? new Draft(stop?.draft),
    given: source.sample === undefined ? { source, named } : undefined,
  };
}
