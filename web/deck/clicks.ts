// What a slide shows after each press of a clicker.
import { SOURCE_KINDS } from "../engine/source.ts";
import type { Attributes, Slide } from "../project/deck.ts";
import { type Options, sequenceOf } from "../project/options.ts";
import { only, type Project } from "../project/project.ts";
import { camel } from "../project/text-form.ts";

/** One picture and one sentence. */
const USUAL: Options = { panels: "title,main", controls: "none" };

/** How many states a slide has: one for each item of its sequence, and one more for the answer to its question. */
export function clicksOf({ show, ask }: Slide): number {
  return Math.max(1, sequenceOf(show?.sequence).length) + Number(ask !== undefined);
}

export const isAnswered = (slide: Slide, click: number): boolean =>
  slide.ask !== undefined && click >= clicksOf(slide) - 1;

function ownSource(attributes: Attributes = {}): Project["source"] | undefined {
  const kind = SOURCE_KINDS.find((kind) => Object.hasOwn(attributes, kind));
  return kind && { [kind]: attributes[kind] };
}

/** The view of a slide after `click` presses, counting from 0. `home` is the project that holds the deck. */
export function projectOn(home: Project, slide: Slide, click: number): Project {
  const steps = sequenceOf(slide.show?.sequence);
  const revealed = isAnswered(slide, click) ? slide.ask?.reveal : undefined;
  const attributes = { ...slide.show, ...steps[Math.min(click, steps.length - 1)], ...revealed };
  const isOption = (name: string) => name !== "sequence" && !SOURCE_KINDS.some((kind) => kind === name);
  const options = Object.entries(only(attributes, isOption)).map(([name, text]) => [camel(name), text]);
  return {
    source: ownSource(revealed) ?? ownSource(slide.show) ?? home.source,
    options: { ...USUAL, ...Object.fromEntries(options) },
    parked: {},
    files: home.files,
  };
}
