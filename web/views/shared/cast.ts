// The chosen word, a close word and a far one: their colours, and the angles between them.
import type { Angle } from "../../generated/engine/engine.js";
import { amount, real, roundedAs } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";

/** As classes, by place in the cast. */
export const PARTS = ["target", "close", "far"];

export function member(words: string[], at: number): Content {
  return html`<bdi class=${PARTS[at]}>${words[at]}</bdi>`;
}

/** The user's own second word takes the close one's place, else the sample's. */
export function castOf({ word, options, source: { sample } }: Context): { word: string; other?: string } {
  return { word, other: options.other ?? (word === sample?.word ? sample.other : undefined) };
}

export const inDegrees = (degrees: number): string => roundedAs(degrees, `${Math.round(degrees)}°`);

/** `more` may lead to the whole working. */
export function cosineFigure({ cosine, degrees, dot, lengths }: Angle, more?: Content): Content {
  if (cosine === undefined || degrees === undefined)
    return why("none", "One of the two has only zeros here. It points nowhere, so there is no angle.");
  const { equation, name, num, over, result } = math;
  const working = equation(
    name("cosine"),
    over(num(amount(dot)), [num(amount(lengths[0]), "target"), "×", num(amount(lengths[1]))]),
    result(real(cosine, 4)),
  );
  return why(
    real(cosine),
    html`<span>The arrows are ${inDegrees(degrees)} apart. Multiply the two words’ numbers pair by pair, add up, and
      divide by the two lengths.</span>${working}${more}`,
  );
}
