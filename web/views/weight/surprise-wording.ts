// What the picture of weighting says, for PPMI and for tf-idf. Each sentence is built from the numbers on screen.
import { styleMap } from "lit/directives/style-map.js";
import type { Bar, Surprise } from "../../generated/engine/engine.js";
import { amount, counted, real, times } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { contextWord, target } from "../../ui/words.ts";
import { timesChance } from "../shared/weights.ts";

export interface Telling {
  question: string;
  sentence: string;
  beats: string[];
  headings(found: Surprise): Content[];
  label(text: string): Content;
  cellOf(found: Surprise, bar: Bar): [word: string, context: string];
  expected(found: Surprise, bar: Bar): Content;
  factor(bar: Bar): Content;
  takeaway(found: Surprise, beat: number): Content;
}

/** The bar that is seen most and the one that weighs most. They are one if weighting changes nothing at the top. */
function leaders({ bars, contrast }: Surprise): { common: Bar; telling: Bar; isTied: boolean } {
  const common = bars[contrast?.common ?? 0] as Bar;
  const telling = bars[contrast?.telling ?? 0] as Bar;
  return {
    common,
    telling,
    isTied: bars.some((bar) => bar !== common && bar.derivation.count === common.derivation.count),
  };
}

const weighsNothing = ({ bars }: Surprise) => bars.every(({ derivation }) => derivation.value === 0);
const ratioOf = ({ derivation }: Bar) => timesChance(derivation.ppmi?.ratio || 0);
const spreadOf = ({ derivation: { tfidf } }: Bar) => `${amount(tfidf?.df ?? 0)} of ${amount(tfidf?.documents ?? 0)}`;

export const BY_CHANCE: Telling = {
  question: "Which neighbours are a surprise?",
  sentence:
    "Common words stand beside everything, so a large count may mean little. PPMI is a score for beating chance.",
  beats: ["Seen", "Chance", "Surprise", "Sort"],
  headings: ({ subject }) => [html`times seen with ${target(subject)}`, "┃ by chance", "seen ÷ chance", "PPMI"],
  label: contextWord,
  cellOf: ({ subject }, { label }) => [subject, label],
  expected({ subject }, { label, chance = 0, derivation: { ppmi } }) {
    const evened = ppmi?.alpha === 1 ? "" : ", once α has evened out the shares";
    const reason =
      `“${label}” is ${(100 * (ppmi?.contextProbability ?? 0)).toPrecision(3)}% of all that was counted${evened}. ` +
      `“${subject}” has ${amount(ppmi?.wordTotal ?? 0)} counts in all, and that share of them is ${real(chance)}.`;
    return why(real(chance, chance < 100 ? 2 : 0), reason);
  },
  factor: (bar) =>
    why(
      `${ratioOf(bar)}×`,
      `Seen ${amount(bar.derivation.count + bar.derivation.addK)} ÷ chance ${real(bar.chance, 4)} = ` +
        `${real(bar.derivation.ppmi?.ratio || 0)}`,
    ),
  takeaway(found, beat) {
    const { common, telling, isTied } = leaders(found);
    const [word, often, rare] = [target(found.subject), contextWord(common.label), contextWord(telling.label)];
    if (beat === 1)
      return html`${isTied ? html`Nothing is seen with ${word} more than ${often}` : html`${often} is seen most with ${word}`}.
        But does that tell you anything about ${word}?`;
    if (beat === 2)
      return html`Shuffle the words, and ${often} would still land by ${word} about ${real(common.chance, 1)} times.
        Each mark shows what chance alone would give.`;
    if (weighsNothing(found)) return "None of these beats chance by enough, so every PPMI here is 0.";
    if (!found.contrast)
      return "PPMI scores how far a bar passes its mark. Here the commonest neighbour scores highest too, so the top stays as it was.";
    if (beat === 3)
      return html`${often} is seen ${ratioOf(common)}× as often as chance, and ${rare} ${ratioOf(telling)}×. PPMI scores that: 0 for
        chance, 1 for twice as often, 2 for four times.`;
    return html`So ${often} sinks and ${rare} rises. From here on, ${word} is described by its surprising neighbours,
      not its commonest.`;
  },
};

export const BY_RARITY: Telling = {
  question: "Which words set a document apart?",
  sentence:
    "A word that is in every document tells you nothing about any one. tf-idf is a score for common here, rare elsewhere.",
  beats: ["Seen", "Spread", "Weigh", "Sort"],
  headings: ({ subject }) => [html`times seen in ${contextWord(subject)}`, "documents with it", "idf", "tf-idf"],
  label: target,
  cellOf: ({ subject }, { label }) => [label, subject],
  expected(_, bar) {
    const { df = 0, documents = 1 } = bar.derivation.tfidf ?? {};
    const filled = styleMap({ width: `${(100 * df) / documents}%` });
    return html`${why(spreadOf(bar), `“${bar.label}” is in ${amount(df)} of the ${counted(documents, "document")}.`)}
      <span class="spread"><i style=${filled}></i></span>`;
  },
  factor({ derivation: { tfidf } }) {
    const { idf = 0, df = 0, documents = 0, variant } = tfidf ?? {};
    const formula = variant === "sklearn" ? `ln(${documents + 1} ÷ ${df + 1}) + 1` : `log₁₀(${documents} ÷ ${df})`;
    return why(real(idf), `The fewer documents have a word, the higher its idf: ${formula} = ${real(idf, 4)}.`);
  },
  takeaway(found, beat) {
    const { common, telling, isTied } = leaders(found);
    const [document, often, rare] = [contextWord(found.subject), target(common.label), target(telling.label)];
    if (beat === 1)
      return html`${isTied ? html`No word is in ${document} more than ${often}` : html`${often} is seen most in ${document}`}:
        ${times(common.derivation.count)}. But does it set this document apart?`;
    if (beat === 2)
      return html`${often} is in ${spreadOf(common)} documents.
        ${found.contrast && html`${rare} is in only ${spreadOf(telling)}.`} The fewer, the more a word says.`;
    if (weighsNothing(found)) return "Each of these words is in every document or not in this one, so all weigh 0.";
    if (!found.contrast)
      return "tf-idf multiplies each count by how rare the word is. Here the word seen most still weighs most.";
    if (beat === 3)
      return html`idf is high for a word in few documents. Each count is multiplied by it: ${often} gets
        ${real(common.derivation.value)} and ${rare} gets ${real(telling.derivation.value)}.`;
    return html`So ${often} sinks and ${rare} rises. ${document} is now described by the words that set it apart.`;
  },
};
