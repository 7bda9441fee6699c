// From what a widget shows to a slide of it.
import type { Widget } from "../../embed/widget.ts";
import { TesguinoError } from "../../engine/errors.ts";
import { type HeldSpec, Source } from "../../engine/source.ts";
import type { Attributes } from "../../project/deck.ts";
import type { Options } from "../../project/options.ts";
import { only, type Project, projectOf, type WithDeck, withoutPresentation } from "../../project/project.ts";
import { withChanges } from "../../views/work.ts";
import { sequencesOf } from "../slide/sequence.ts";
import { attributesOf, merged } from "./editing.ts";

const ONLY_FOR_A_DECK = "Several files, a long text or vectors can be a deck’s text, but not one slide’s.";

/** Whether a slider has been moved to a number that would stand in for every beat's own. */
export function overridesBeats(options: Options): boolean {
  const afterBeat = withChanges(projectOf({}, options), { beat: 1 }).options;
  return Object.keys(options).some((name) => !(name in afterBeat));
}

/** A picture's beats, or the next few positions of something that plays. */
export function usualSteps(widget: Widget): string | undefined {
  const { beats, positions } = sequencesOf(widget);
  return overridesBeats(widget.options) ? undefined : (beats ?? positions);
}

/** A source as the attribute that names it, if it can be one. */
export function sourceAttributes(spec: HeldSpec): Attributes | undefined {
  if (spec.sample !== undefined) return { sample: spec.sample };
  const { kind, string = "", isEditable } = Source.from(spec);
  return isEditable && kind !== "vectors" ? { [kind]: string } : undefined;
}

/** No attributes at all for the deck's own text. */
export function sourceWithin(home: Project, spec: HeldSpec): Attributes {
  if (spec === home.source) return {};
  const own = sourceAttributes(spec);
  if (!own) throw new TesguinoError("too-large", ONLY_FOR_A_DECK);
  return JSON.stringify(own) === JSON.stringify(sourceAttributes(home.source)) ? {} : own;
}

/** Adds the screen as it stands to the end of a project's deck, or starts one with this title. `parts` may choose panels and controls. */
export function withScreen(home: Project, widget: Widget, title: string, parts: Options = {}): WithDeck {
  const { options, screen, tabs, showing, project } = widget;
  const source = showing.usesSource ? sourceWithin(home, project.source) : {};
  const sequence = usualSteps(widget);
  const isExplaining = screen?.explain && (options.cell ?? options.asked) !== undefined;
  const shown = merged(withoutPresentation({ ...options, ...(!showing.usesSource && screen?.pinned) }), {
    view: options.view ?? "text",
    step: tabs?.shown,
    beat: sequence ? undefined : options.beat,
    panels: isExplaining ? "title,main,explain" : undefined,
    sequence,
    ...parts,
  });
  const slides = [...(home.deck?.slides ?? []), { show: { ...source, ...attributesOf(shown) } }];
  const files = { ...home.files, ...only(project.files, (role) => screen?.files?.includes(role)) };
  return { ...home, files, deck: { title, ...home.deck, slides } };
}
