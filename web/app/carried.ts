// What leaves the page in a link, a snippet or an offline file: only what the view on screen needs.
import type { Widget } from "../embed/widget.ts";
import type { HeldSpec, Source } from "../engine/source.ts";
import type { Summary } from "../generated/engine/engine.js";
import { inWords } from "../project/fields.ts";
import { GROUP_NAMES, type Options } from "../project/options.ts";
import { only, type Project } from "../project/project.ts";
import { counted } from "../ui/format.ts";
import { speltOut } from "../views/shared/defaults.ts";
import { typedOptions } from "../views/work.ts";

export interface Carried extends Project {
  /** Says what of the user's own it holds. */
  sentence: string;
}

const ABOUT_THE_SOURCE = ["defaults", "groupBy", ...GROUP_NAMES];

export type Shown = Pick<Widget, "project" | "summary" | "screen" | "tabs" | "showing">;

/**
 * The options with every setting spelt out, so that later defaults cannot change their meaning. On a screen of other
 * data they stay as they are, since the source's defaults would pass there for the user's choices.
 */
export function resolvedOptions({ project: { options }, summary, showing }: Shown): Options {
  if (!showing.computesOnSource || !summary) return options;
  return { word: summary.word, ...options, ...speltOut(summary, options, showing.trained) };
}

/** Without the files that `keepDocuments` leaves out. */
function keptPart(source: Source, summary: Summary | undefined): HeldSpec {
  const { documents, keepDocuments = [] } = summary?.settings ?? {};
  const kept = source.files.filter(({ name }) => (keepDocuments as string[]).includes(name));
  const isNarrowed = source.kind === "text" && documents === "files" && kept.length > 0;
  return isNarrowed && kept.length < source.files.length ? { ...source.spec, text: kept } : source.spec;
}

/** What of the user's own a project holds, in words. */
export function ownParts({ source, options, files }: Project): string[] {
  const { text, table, vectors } = source;
  const { groups, ...typed } = typedOptions(options);
  return [
    Array.isArray(text) &&
      (text.length > 1
        ? `your ${counted(text.length, source.name ? "document" : "file")}`
        : `your file “${text[0]?.name}”`),
    text !== undefined && !Array.isArray(text) && "your whole text",
    table !== undefined && "your table",
    vectors !== undefined && "your vectors",
    ...Object.values(files).map(({ name }) => `your file “${name}”`),
    groups !== undefined && "your groups",
    Object.keys(typed).length > 0 && "what you typed in this view",
  ].filter((part) => part !== false);
}

function described(project: Project): string {
  const own = ownParts(project);
  if (own.length === 0) return "It holds this view and its settings, and no text of yours.";
  return `It holds this view, its settings, and ${inWords(own, "and")}. Anyone who has it can read that.`;
}

export function carriedBy(widget: Shown): Carried {
  const { project, summary, screen, tabs } = widget;
  const { source, usesSource } = widget.showing;
  const files = only(project.files, (role) => screen?.files?.includes(role));
  const isLeftOut = !usesSource && source.sampleId === undefined;
  // Settings that list words belong to the source, and stay behind with it.
  const elsewhere = () => ({
    ...only(project.options, (name) => !ABOUT_THE_SOURCE.includes(name) && !Array.isArray(summary?.settings[name])),
    // The sample that stands in for the source may open on another tab.
    ...(tabs && tabs.offered.length > 1 && { step: tabs.shown }),
    ...screen?.pinned,
  });
  const carried: Project = isLeftOut
    ? { source: { sample: "tesguino" }, options: elsewhere(), parked: {}, files }
    : { source: keptPart(source, summary), options: resolvedOptions(widget), parked: {}, files };
  return { ...carried, sentence: described(carried) };
}
