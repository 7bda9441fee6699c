import type { Derivation } from "../generated/engine/engine.js";

export interface Step {
  name: string;
  /** In terms of earlier steps' names. */
  formula: string;
  value: number;
}

/** A cell's derivation as a list that a program can print. The last step is the cell's value. */
export function stepsOf({ count, addK, ppmi, tfidf, value }: Derivation): Step[] {
  const steps: [string, string, number][] = [["count", "times seen together", count]];
  const n = addK > 0 ? "smoothed" : "count";
  if (addK > 0) steps.push([n, `count + ${addK}`, count + addK]);
  if (ppmi) {
    const powered = `contextTotal^${ppmi.alpha} / Σ total(c)^${ppmi.alpha}`;
    steps.push(
      ["total", "sum of all cells", ppmi.total],
      ["wordTotal", "sum of the row", ppmi.wordTotal],
      ["contextTotal", "sum of the column", ppmi.contextTotal],
      ["P(w,c)", `${n} / total`, ppmi.joint],
      ["P(w)", "wordTotal / total", ppmi.wordProbability],
      ["P(c)", ppmi.alpha === 1 ? "contextTotal / total" : powered, ppmi.contextProbability],
      ["PMI", "log2(P(w,c) / (P(w) × P(c)))", ppmi.pmi],
      ["PPMI", ppmi.shift === 1 ? "max(0, PMI)" : `max(0, PMI − log2(${ppmi.shift}))`, value],
    );
  }
  if (tfidf) {
    const sklearn = tfidf.variant === "sklearn";
    steps.push(
      ["tf", tfidf.variant === "log" ? `log10(1 + ${n})` : n, tfidf.tf],
      ["N", "documents", tfidf.documents],
      ["df", "documents with the word", tfidf.df],
      ["idf", sklearn ? "ln((1 + N) / (1 + df)) + 1" : "log10(N / df)", tfidf.idf],
    );
    if (sklearn) steps.push(["length", "length of the document’s tf × idf vector", tfidf.length]);
    steps.push(["tf-idf", sklearn ? "tf × idf / length" : "tf × idf", value]);
  }
  return steps.map(([name, formula, value]) => ({ name, formula, value }));
}
