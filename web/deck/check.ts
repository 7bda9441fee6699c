// What a deck's file asks of the views, checked on opening rather than in front of a class.
import { unknownName } from "../embed/markup.ts";
import { SAMPLES } from "../engine/samples.ts";
import { SOURCE_KINDS } from "../engine/source.ts";
import type { Attributes, Slide } from "../project/deck.ts";
import { deckFault, readDeckFile } from "../project/deck-file.ts";
import { inWords } from "../project/fields.ts";
import type { WithDeck } from "../project/project.ts";
import { kebab } from "../project/text-form.ts";
import { BadOption, checkOptions, OPTION_NAMES } from "../views/options.ts";
import { clicksOf, projectOn } from "./clicks.ts";

const ATTRIBUTES = [...SOURCE_KINDS, ...OPTION_NAMES.map(kebab)];

const wrong = (path: unknown[], { message }: Error) => deckFault(path, `is wrong. ${message}`);

function checkSample(sample: string | undefined, path: unknown[]): void {
  if (sample !== undefined && !SAMPLES.has(sample))
    throw deckFault([...path, "sample"], `cannot be “${sample}”. Use ${inWords([...SAMPLES.keys()])}`);
}

function checkNames(attributes: Attributes, path: unknown[]): void {
  const unknown = Object.keys(attributes).find((name) => !ATTRIBUTES.includes(name));
  if (unknown !== undefined) throw wrong([...path, unknown], unknownName(unknown, "attribute"));
  checkSample(attributes.sample, path);
}

function checkSlide(home: WithDeck, slide: Slide, path: unknown[]): void {
  const { show, ask } = slide;
  if (ask && !ask.choices.includes(ask.answer))
    throw deckFault([...path, "ask", "answer"], `must be one of the choices, and “${ask.answer}” is not`);
  checkNames(show ?? {}, [...path, "show"]);
  checkNames(ask?.reveal ?? {}, [...path, "ask", "reveal"]);
  if (!show) return;
  const check = (click: number, key: string[], sequence?: string) => {
    try {
      checkOptions({ ...projectOn(home, slide, click).options, sequence });
    } catch (error) {
      if (!(error instanceof BadOption)) throw error;
      const isOfSequence = sequence !== undefined && !(error.option in show);
      throw wrong([...path, ...key, isOfSequence ? "sequence" : error.option], error);
    }
  };
  for (let click = 0; click < clicksOf({ show }); click++) check(click, ["show"], show.sequence);
  if (ask) check(clicksOf(slide) - 1, ["ask", "reveal"]);
}

/** Throws the first fault, naming its slide and key. */
export function openDeckFile(json: string): WithDeck {
  const home = readDeckFile(json);
  checkSample(home.source.sample, []);
  for (const [at, slide] of home.deck.slides.entries()) checkSlide(home, slide, ["slides", at]);
  return home;
}
