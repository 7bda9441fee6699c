// Terms define themselves where they are used.
import { html } from "./html.ts";
import type { Content } from "./view.ts";
import { why } from "./why.ts";

const TERMS: Record<string, string> = {
  context: "What a word is counted with: a word that stands near it, or a document that it is in.",
  cosine: "How nearly two vectors point the same way: 1 for the same direction, 0 at right angles.",
  "dot product": "Multiply two vectors number by number, and add up the results.",
  epoch: "One pass through the whole text.",
  gradient: "The direction in which a small change would raise the loss fastest. Training steps the other way.",
  "log-likelihood": "G²: how sure we can be that a count is not what chance would give. It grows with the evidence.",
  loss: "A number for how wrong a model’s guesses are.",
  "noise word": "A word drawn at random, which the model learns to tell from a real neighbour.",
  "one-hot": "A vector with a 1 at the word’s own place and 0 everywhere else.",
  PCA: "Principal component analysis: finding the directions in which some points vary most.",
  PMI: "Pointwise mutual information: log₂ of how many times as often as chance two words meet.",
  PPMI: "Positive PMI: log₂ of how many times as often as chance two words meet, or 0 if they meet less often.",
  "skip-gram": "A model that learns a word’s vector by predicting the words around it.",
  softmax: "Turns a list of scores into probabilities that add up to 1.",
  sparse: "Made mostly of zeros.",
  SVD: "Singular value decomposition: it splits a matrix into patterns, the strongest first.",
  "tf-idf": "A word’s count in a document, times the logarithm of how few documents have it.",
  token: "One occurrence of a word in a text.",
  transformer: "A network in which each word’s vector is remade, layer by layer, from all the others in its sentence.",
  UMAP: "A way to draw many vectors on a page so that near neighbours stay near.",
  vector: "A list of numbers, which can be drawn as an arrow.",
  window: "The words within some number of places of a word.",
};

const MEANINGS = new Map(Object.entries(TERMS).map(([term, meaning]) => [term.toLowerCase(), meaning]));
const PATTERN = new RegExp(`(?<![\\w“-])((?:${Object.keys(TERMS).join("|")})s?)(?![\\w”-])`, "i");

/** Plain text, with the first use of each term as something to select. */
export function defined(text: Content): Content {
  if (typeof text !== "string") return text;
  const seen = new Set<string>();
  return text.split(PATTERN).map((part, at) => {
    const meaning =
      at % 2 ? (MEANINGS.get(part.toLowerCase()) ?? MEANINGS.get(part.toLowerCase().slice(0, -1))) : undefined;
    if (!meaning || seen.has(meaning)) return part;
    seen.add(meaning);
    return html`${why(part, meaning, `${part}: what it means`)}`;
  });
}
