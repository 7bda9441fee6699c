// Why a cell has its weight, in a sentence. The Weight view's tables give the formulas.
import type { Derivation } from "../../generated/engine/engine.js";
import { amount, counted, real } from "../../ui/format.ts";

export const timesChance = (ratio: number): string => real(ratio, ratio < 10 ? 1 : 0);

export function weightReason({ ppmi, tfidf, value }: Derivation): string {
  if (tfidf) {
    const { tf, idf, df, documents, length } = tfidf;
    const scaled = length === 1 ? "" : ` ÷ the document’s length ${real(length)}`;
    return (
      `The word is in ${amount(df)} of ${counted(documents, "document")}, which gives it an idf of ${real(idf)}. ` +
      `tf ${amount(tf)} × idf ${real(idf)}${scaled} = ${real(value)}.`
    );
  }
  if (!ppmi || !(ppmi.ratio > 0)) return "They never meet, so the weight is 0.";
  const often = `They meet ${real(ppmi.ratio)} times as often as chance would give.`;
  if (value === 0) return `${often} That is no surprise, so the weight is 0.`;
  const shifted = ppmi.shift === 1 ? "" : ` − log₂ ${ppmi.shift}`;
  const scale = "Twice as often would score 1, and four times 2. That scale is called log₂:";
  return `${often} ${scale} log₂ ${real(ppmi.ratio)}${shifted} = ${real(value)}.`;
}
