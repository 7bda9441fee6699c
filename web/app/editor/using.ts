// Using the live slide changes it.
import { clicksOf, isAnswered, projectOn } from "../../deck/clicks.ts";
import type { Attributes, Slide } from "../../project/deck.ts";
import { PRESENTATION, sequenceOf } from "../../project/options.ts";
import { only, type Project, type WithDeck } from "../../project/project.ts";
import { positionsFrom } from "../slide/sequence.ts";
import { attributesOf, merged, withSlides } from "./editing.ts";
import { hasOwnSource, movingSlides, withDeckText, withoutSource } from "./edits-of-text.ts";
import { overridesBeats, sourceAttributes } from "./from-screen.ts";

export interface Used {
  home: WithDeck;
  click: number;
  /** It now shows another screen, which its clicker steps may not suit. */
  hasMoved?: boolean;
}

function differences(before: Attributes, after: Attributes): Partial<Attributes> {
  const names = Object.keys({ ...before, ...after }).filter((name) => !(name in PRESENTATION));
  return Object.fromEntries(names.filter((name) => before[name] !== after[name]).map((name) => [name, after[name]]));
}

/** `made` is what the user has made of slide `at` after `click` presses. */
export function afterUsing(given: WithDeck, at: number, click: number, made: Project): Used {
  const slide = given.deck.slides[at] ?? {};
  const { show = {}, ask } = slide;
  const shown = projectOn(given, slide, click);
  const home = made.files === given.files ? given : { ...given, files: made.files };
  const put = (next: Slide) => withSlides(home, home.deck.slides.toSpliced(at, 1, next));

  if (made.source !== shown.source) {
    if (shown.source === home.source) return { home: withDeckText(home, made.source), click };
    const moved = movingSlides(shown.source, made.source)(slide);
    const retexted = (old?: Attributes) => ({ ...withoutSource(old), ...sourceAttributes(made.source) });
    const isRevealed = ask && isAnswered(slide, click) && hasOwnSource(ask.reveal);
    const changes = isRevealed ? { ask: { ...ask, reveal: retexted(ask.reveal) } } : { show: retexted(moved.show) };
    return { home: put({ ...(isRevealed ? slide : moved), ...changes }), click };
  }

  const now = attributesOf(made.options);
  const changes = differences(attributesOf(shown.options), now);
  if (Object.keys(changes).length === 0) return { home, click };
  if (ask && isAnswered(slide, click) && !("view" in changes)) {
    const asked = attributesOf(projectOn(home, slide, clicksOf(slide) - 2).options);
    const reveal = only(merged(ask.reveal ?? {}, changes), (name, text) => asked[name] !== text);
    return { home: put({ ...slide, ask: { ...ask, reveal } }), click };
  }

  const steps: Partial<Attributes>[] = sequenceOf(show.sequence);
  const reached = steps.findIndex((step) => Object.entries(step).every(([name, text]) => now[name] === text));
  const isAlong = reached >= 0 && !("view" in changes) && (!("step" in changes) || steps[reached]?.step);
  if (isAlong && !(steps[reached]?.beat && overridesBeats(made.options))) {
    const rest = Object.entries(changes).filter(([name]) => !(name in (steps[reached] ?? {})));
    const kept = merged(show, Object.fromEntries(rest));
    const isSame = Object.keys(differences(show, kept)).length === 0;
    return { home: isSame ? home : put({ ...slide, show: kept }), click: reached };
  }

  // It has left its clicker steps. Positions follow it; any others go, and the slide stays as it is on screen.
  const hasMoved = "view" in changes || "step" in changes;
  const follows = !hasMoved && steps[0]?.position;
  const sequence = follows ? positionsFrom(Number(now.position ?? 1), steps.length) : undefined;
  const next = merged(show, { ...steps[Math.min(click, steps.length - 1)], ...changes, sequence });
  const question = ask && hasMoved ? merged(ask, { reveal: undefined }) : ask;
  return { home: put(merged(slide, { show: next, ask: question })), click: 0, hasMoved };
}
