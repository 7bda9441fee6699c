// Work from before texts had a language keeps the tokens that it had: l'eau stays one word, and I the capital of i.
import type { Options } from "./options.ts";

/** A stop list of the one word "language" is still that. */
export function withoutLanguage(options: Options): Options {
  if (options.language !== undefined) return options;
  return { ...options, language: "none", ...(options.stopWords === "language" && { stopWords: "language," }) };
}

/** Links, snippets and files spell out every setting, so one that lacks `tokens` was written before there was such. */
export function keepingTokens(options: Options): Options {
  const { unspaced, dropBoilerplate, seed, tokens } = options;
  return unspaced && dropBoilerplate && seed && !tokens ? withoutLanguage(options) : options;
}
