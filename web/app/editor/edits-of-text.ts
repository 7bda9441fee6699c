// What becomes of slides when the text under them changes.
import { type HeldSpec, SOURCE_KINDS, Source } from "../../engine/source.ts";
import type { Attributes, Deck, Slide } from "../../project/deck.ts";
import { type Options, PRETRAINED, sequenceOf } from "../../project/options.ts";
import { only, type WithDeck } from "../../project/project.ts";
import { camel, kebab } from "../../project/text-form.ts";
import { onSource, wordsOf } from "../../views/work.ts";
import { positionsFrom } from "../slide/sequence.ts";
import { attributesOf } from "./editing.ts";

/** Places in one text, which mean nothing in another. */
const PLACES = ["position", "scroll", "corner", "zoom", "nudge", "input"];

export const hasOwnSource = (attributes: Attributes = {}): boolean => SOURCE_KINDS.some((kind) => kind in attributes);
export const withoutSource = (attributes: Attributes = {}): Attributes =>
  only(attributes, (name, text) => !hasOwnSource({ [name]: text }));
export const isOnDeckText = ({ show }: Slide): boolean => show !== undefined && !hasOwnSource(show);

const tokensOf = (text: string): string[] => text.toLowerCase().match(/\p{sc=Han}|[\p{L}\p{M}\p{N}]+/gu) ?? [];
const optionsOf = (attributes: Attributes): Options =>
  Object.fromEntries(Object.entries(attributes).map(([name, text]) => [camel(name), text]));

/** A slide that names the deck's own sample, or shows a few lines of its text, belongs to the same example. */
function rejoined({ source, deck }: WithDeck): Slide[] {
  const whole = Source.from(source).string;
  const isPart = ({ text, sample }: Attributes) => (sample ? sample === source.sample : text && whole?.includes(text));
  const join = (attributes: Attributes) => (isPart(attributes) ? withoutSource(attributes) : attributes);
  return deck.slides.map((slide) => {
    const { show, ask } = slide;
    if (!show || (hasOwnSource(show) && !isPart(show))) return slide;
    return { ...slide, show: join(show), ...(ask?.reveal && { ask: { ...ask, reveal: join(ask.reveal) } }) };
  });
}

function pickedIn({ slides }: Deck): string[] {
  const states = slides.filter(isOnDeckText).flatMap(({ show = {}, ask }) => [show, { ...show, ...ask?.reveal }]);
  return states.flatMap((state) => Object.values(wordsOf(optionsOf(state), "picked")));
}

/** Whether some word of a phrase was in one source and is not in the next. A corpus is taken to have every word. */
function goneBetween(before: HeldSpec, after: HeldSpec): (phrase: string) => boolean {
  const [had, has] = [before, after].map((spec) => {
    const source = Source.from(spec);
    return source.isEditable ? new Set(tokensOf(source.string ?? "")) : undefined;
  });
  return (phrase) => tokensOf(phrase).some((word) => (had?.has(word) ?? true) && has?.has(word) === false);
}

/** Whether `after` is another example altogether, and no mere edit of `before`. */
export function isRewrite(before: HeldSpec, after: HeldSpec): boolean {
  const [old, next] = [Source.from(before), Source.from(after)];
  if (!old.isEditable || !next.isEditable || old.kind !== next.kind) return true;
  const words = [...new Set(tokensOf(old.string ?? ""))];
  return words.filter(goneBetween(before, after)).length > words.length / 3;
}

/** Whether the slides would show much the same on an edited text. A sample's own word and settings would not last. */
export function survives({ source, deck }: WithDeck, edited: HeldSpec): boolean {
  if (source.sample !== undefined || isRewrite(source, edited)) return false;
  return !pickedIn(deck).some(goneBetween(source, edited));
}

/** The numbers of the slides whose own words name a word that was followed and has gone, or ask about the old text. */
export function slidesSpeakingOf(home: WithDeck, next: HeldSpec): number[] {
  const { source, deck } = home;
  const { word = "", other = "" } = Source.from(source).sample ?? {};
  const gone = [word, other, ...pickedIn(deck)].flatMap(tokensOf).filter(goneBetween(source, next));
  const isStale = (slide: Slide) => {
    const { title, say, notes, ask, show } = slide;
    const words = tokensOf([title, say, notes, ask?.question, ask?.because].join(" "));
    return !hasOwnSource(show) && ((ask && show) || words.some((each) => gone.includes(each)));
  };
  return rejoined(home).flatMap((slide, at) => (isStale(slide) ? [at + 1] : []));
}

/** Lets go of what a slide took from `before`: all of it after a rewrite, and after an edit only what has gone. */
export function movingSlides(before: HeldSpec, after: HeldSpec): (slide: Slide) => Slide {
  const isGone = goneBetween(before, after);
  const isNew = isRewrite(before, after);
  function letGo(attributes: Attributes, show: Attributes): Attributes {
    const options = optionsOf({ ...show, ...attributes });
    const isPretrained = PRETRAINED.some((name) => name === options.using);
    const picked = only(wordsOf(options, "picked"), (_, text) => isNew || isGone(text));
    const typed = only(wordsOf(options, "typed"), (name, text) => !hasOwnSource({ [name]: text }) && isGone(text));
    const stale = [...Object.keys({ ...picked, ...typed }).map(kebab), ...(isNew ? PLACES : [])];
    const kept = isPretrained ? attributes : only(attributes, (name) => name === "sequence" || !stale.includes(name));
    const steps = sequenceOf(kept.sequence);
    return isNew && steps[0]?.position ? { ...kept, sequence: positionsFrom(1, steps.length) } : kept;
  }
  return (slide) => {
    const { show, ask } = slide;
    if (!show) return slide;
    const reveal = ask?.reveal && !hasOwnSource(ask.reveal) && letGo(ask.reveal, show);
    return { ...slide, show: letGo(show, show), ...(ask && reveal && { ask: { ...ask, reveal } }) };
  };
}

/** The same lecture on another text. Slides with a source of their own stay as they are. */
export function withDeckText(home: WithDeck, source: HeldSpec, settings: Options = {}): WithDeck {
  const letGo = movingSlides(home.source, source);
  const move = (slide: Slide) => letGo({ ...slide, show: { ...slide.show, ...attributesOf(settings) } });
  const given = isRewrite(home.source, source) ? rejoined(home) : home.deck.slides;
  const slides = given.map((slide) => (isOnDeckText(slide) ? move(slide) : slide));
  return { ...onSource(home, source), deck: { ...home.deck, slides } };
}
