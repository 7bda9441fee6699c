import type { Settings } from "../../generated/tables.ts";
import { choice, whole } from "../../project/fields.ts";
import { optionLabel } from "../../ui/controls.ts";
import { defineManifest } from "../manifest.ts";
import { EXAMPLE_GROUPS } from "../shared/offered.ts";

export const schemeOf = ({ weight }: Settings) => (weight === "tfidf" ? "tfidf" : "ppmi");

const FOR_PPMI = { isOffered: (settings: Settings) => schemeOf(settings) === "ppmi" };
const FOR_TFIDF = {
  isOffered: (settings: Settings) => schemeOf(settings) === "tfidf",
  examples: [{ weight: "tfidf" }],
};

export const STATE = {
  leastDocuments: whole({
    attribute: "minDocuments",
    min: 1,
    max: 1_000_000,
    default: 1,
    help: "How many documents a keyword must be in.",
  }),
  direction: choice({
    attribute: "used",
    values: ["more", "less"],
    default: "more",
    help: "Less lists the words that the group avoids.",
  }),
};

export const manifest = defineManifest({
  id: "weight",
  label: "Weight",
  group: "stage",
  caption: ({ weight }) => (weight === "count" ? "raw counts" : optionLabel(weight)),
  tabs: {
    surprise: {
      label: "Surprise",
      shows: "Seen against chance, or against other documents, and the order that this gives",
      role: "path",
      examples: [{}, { beat: "4" }, { weight: "tfidf", beat: "4" }],
    },
    counts: { label: "Counts", shows: "The counts that the weighting starts from", role: "specialist" },
    probabilities: {
      label: "Probabilities",
      shows: "Joint and marginal probabilities",
      role: "specialist",
      ...FOR_PPMI,
    },
    pmi: { label: "PMI", shows: "Their log ratio", role: "specialist", ...FOR_PPMI },
    ppmi: {
      label: "PPMI",
      shows: "Its positive part. With add-k, α or a shift, each cell also shows its plain value",
      ...FOR_PPMI,
    },
    rare: { label: "Rare words", shows: "Mean PMI by the context's frequency", role: "specialist", ...FOR_PPMI },
    tf: { label: "tf", shows: "Term frequency, in three variants", role: "specialist", ...FOR_TFIDF },
    idf: { label: "df and idf", shows: "Document frequency and its inverse", role: "specialist", ...FOR_TFIDF },
    tfidf: { label: "tf-idf", shows: "Their product", ...FOR_TFIDF },
    keywords: {
      label: "Keywords",
      hasNoWindow: true,
      shows: "The words that one group of documents uses more than the rest, by log-likelihood",
      role: "specialist",
      standsApart: true,
      examples: [{}, { groups: EXAMPLE_GROUPS }],
    },
  },
  needsCounts: true,
  opensOn: (settings) => (settings.weight === "count" ? "counts" : schemeOf(settings)),
  // On raw counts, choosing any later tab is how one chooses a weighting.
  onTab: (settings) => ({ weight: schemeOf(settings) }),
  state: STATE,
});
