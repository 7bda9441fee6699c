// What a slide shows after each press of a clicker.
import { SOURCE_KINDS } from "../engine/source.ts";
import { ALL, type Attributes, type Question, type Slide } from "../project/deck.ts";
import { sequenceOf } from "../project/options.ts";
import { only, type Project } from "../project/project.ts";
import { camel } from "../project/text-form.ts";
import { findManifest } from "../views/options.ts";

/** One picture and one sentence. */
const USUAL: Attributes = { panels: "title,main", controls: "none" };

/** How many states a slide has: one for each item of its sequence, and one more for the answer to its question. */
export function clicksOf({ show, ask }: Slide): number {
  return Math.max(1, sequenceOf(show?.sequence).length) + Number(ask !== undefined);
}

/** What to call a slide in a list, where its view cannot be asked for its question. */
export function titleOf({ title, ask, show, homework }: Slide): string {
  const view = show && findManifest(show.view);
  return title || ask?.question || view?.label || (homework ? "Homework" : "Untitled");
}

/** A box that was left empty is no choice. */
export const choicesOf = ({ choices }: Question): string[] => choices.filter((choice) => choice.trim());

export const isAnswered = (slide: Slide, click: number): boolean =>
  slide.ask !== undefined && click >= clicksOf(slide) - 1;

/** A widget reads its source again unless it is the very same object. */
const sources = new Map<string, Project["source"]>();

/** The source that attributes name, if any. `carried` is that source with its trained models, from an offline file. */
export function ownSource(attributes: Attributes = {}, carried?: Project["source"]): Project["source"] | undefined {
  const kind = SOURCE_KINDS.find((kind) => Object.hasOwn(attributes, kind));
  if (!kind) return undefined;
  const key = `${kind} ${attributes[kind]}`;
  if (carried || !sources.has(key)) sources.set(key, carried ?? { [kind]: attributes[kind] });
  return sources.get(key);
}

/** The view of a slide after `click` presses, counting from 0. `home` is the project that holds the deck. */
export function projectOn(home: Project, slide: Slide, click: number): Project {
  const steps = sequenceOf(slide.show?.sequence);
  const revealed = isAnswered(slide, click) ? slide.ask?.reveal : undefined;
  const attributes = { ...USUAL, ...slide.show, ...steps[Math.min(click, steps.length - 1)], ...revealed };
  const isOption = (name: string, text: string) =>
    name in USUAL ? text !== ALL : name !== "sequence" && !SOURCE_KINDS.some((kind) => kind === name);
  const options = Object.entries(only(attributes, isOption)).map(([name, text]) => [camel(name), text]);
  return {
    source: ownSource(revealed) ?? ownSource(slide.show) ?? home.source,
    options: Object.fromEntries(options),
    parked: {},
    files: home.files,
  };
}

/** `to`, but with whatever the user has made of `from` and the move leaves alone. */
export function movedOn(made: Project, from: Project, to: Project): Project {
  const [before, after] = [from.options, to.options] as [Attributes, Attributes];
  const untouched = only(made.options, (name) => before[name] === after[name]);
  const changed = only(after, (name, text) => before[name] !== text);
  return {
    ...made,
    source: from.source === to.source ? made.source : to.source,
    options: { ...untouched, ...changed },
  };
}
