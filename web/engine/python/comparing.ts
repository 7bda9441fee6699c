// The end of a script, which prints the closest words or documents.
import type { Settings } from "../../generated/tables.ts";
import { quoted } from "./stages.ts";

type Measure = Settings["measure"];

const FORMULAS: Record<Exclude<Measure, "cosine">, string> = {
  dot: "v @ w",
  euclidean: "np.linalg.norm(v - w)",
  jaccard: "np.minimum(v, w).sum() / np.maximum(v, w).sum()",
  dice: "2 * np.minimum(v, w).sum() / (v + w).sum()",
  "jensen-shannon": "jensenshannon(v, w, base=2) ** 2",
};
const DISTANCES: Measure[] = ["euclidean", "jensen-shannon"];

function scoring(measure: Measure, labels: string, isSparse: boolean): string {
  if (measure === "cosine") return "scores = cosine_similarity(vectors[[row]], vectors)[0]";
  const vector = (at: string) => (isSparse ? `vectors[[${at}]].toarray()[0]` : `vectors[${at}]`);
  return `v = ${vector("row")}
others = (${vector("other")} for other in range(len(${labels})))
scores = np.array([${FORMULAS[measure]} for w in others])`;
}

/** `labels` is the name of the script's list of words or contexts. */
export function comparing(measure: Measure, labels: string, subject: string, isSparse: boolean): string {
  const order = DISTANCES.includes(measure) ? "scores" : "-scores";
  return `row = ${labels}.index(${quoted(subject)})
${scoring(measure, labels, isSparse)}
closest = [other for other in np.argsort(${order}, kind="stable") if other != row][:10]
print([(${labels}[other], round(float(scores[other]), 4)) for other in closest])`;
}

export function comparingInGensim(measure: Measure, word: string): string {
  if (measure === "cosine") return `print(vectors.most_similar(${quoted(word)}))`;
  return `import numpy as np

words = vectors.index_to_key
${comparing(measure, "words", word, false)}`;
}
