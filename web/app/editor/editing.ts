// What the parts of the editor share, and small changes to slides.
import type { Widget } from "../../embed/widget.ts";
import type { Attributes, Slide } from "../../project/deck.ts";
import type { Options } from "../../project/options.ts";
import { only, type WithDeck } from "../../project/project.ts";
import { kebab } from "../../project/text-form.ts";

export interface Editing {
  home: WithDeck;
  at: number;
  slide: Slide;
  /** How many times the clicker has been pressed on it. */
  click: number;
  /** The live view of this slide, if it has one. */
  widget?: Widget;
  change(home: WithDeck, at?: number): void;
  select(at: number): void;
  goTo(click: number): Promise<void>;
  /** Once its view has been drawn, the slide gets the clicker steps that suit it. */
  findSteps(): void;
  tell(text: string): void;
}

/** Undefined removes a key. */
export const merged = <Value extends object>(value: Value, changes: Partial<Value>): Value =>
  only({ ...value, ...changes }, () => true) as Value;

export const attributesOf = (options: Options): Attributes =>
  Object.fromEntries(Object.entries(only(options, () => true)).map(([name, text]) => [kebab(name), text]));

export const withSlides = (home: WithDeck, slides: Slide[]): WithDeck => ({ ...home, deck: { ...home.deck, slides } });

export function editSlide({ home, at, slide, change }: Editing, changes: Partial<Slide>): void {
  change(withSlides(home, home.deck.slides.toSpliced(at, 1, merged(slide, changes))));
}

export function editShow(editing: Editing, changes: Partial<Attributes>): void {
  editSlide(editing, { show: merged(editing.slide.show ?? {}, changes) });
}
