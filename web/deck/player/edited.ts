import { SAMPLES } from "../../engine/samples.ts";
import type { Slide } from "../../project/deck.ts";
import { only, type Project, type WithDeck } from "../../project/project.ts";
import { asText, kebab } from "../../project/text-form.ts";
import { ownSource } from "../clicks.ts";

/** The deck on its text as edited during a talk. As in a widget, an edited sample keeps its settings and its word. */
export function withEditedText(home: WithDeck, source: Project["source"]): WithDeck {
  const sample = SAMPLES.get(home.source.sample ?? "");
  const edited = source.text ?? source.table;
  if (!sample || typeof edited !== "string") return { ...home, source };
  const words = only({ word: sample.word, other: sample.other }, (_, word) => edited.toLowerCase().includes(word));
  const inherited = Object.entries(only({ ...sample.settings, ...words }, () => true));
  const attributes = Object.fromEntries(inherited.map(([name, value]) => [kebab(name), asText(value)]));
  const inherit = (slide: Slide) =>
    slide.show && !ownSource(slide.show) ? { ...slide, show: { ...attributes, ...slide.show } } : slide;
  return { ...home, source, deck: { ...home.deck, slides: home.deck.slides.map(inherit) } };
}
