// Released work keeps its numbers where a later setting has another default.
import type { Options } from "./options.ts";

/** l'eau stays one word, and I the capital of i. A stop list of the one word "language" is still that. */
export function withoutLanguage(options: Options): Options {
  if (options.language !== undefined) return options;
  return { ...options, language: "none", ...(options.stopWords === "language" && { stopWords: "language," }) };
}

/** Links, snippets and files spell out every setting, so one that lacks `tokens` was written before there was such. */
export function asReleased(options: Options, isSample: boolean): Options {
  const { unspaced, dropBoilerplate, seed, tokens, model, epochs, view } = options;
  if (!(unspaced && dropBoilerplate && seed) || tokens) return options;
  const unnamed = {
    ...(model === "glove" && epochs && { xMax: "100" }),
    ...(view === "contextual" && { step: "vectors" }),
  };
  return { ...unnamed, ...(isSample ? options : withoutLanguage(options)) };
}
