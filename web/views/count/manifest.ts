import { whole } from "../../project/fields.ts";
import { defineManifest } from "../manifest.ts";
import { needsText } from "../shared/offered.ts";

export const STATE = {
  wordsCounted: whole({ attribute: "position", min: 1, default: 1, help: "How many words have been counted." }),
  contexts: whole({
    attribute: "contexts",
    min: 2,
    clearedBy: ["beat"],
    help: "How many contexts the arrows take in, in place of the beat’s own number.",
  }),
  least: whole({ attribute: "least", min: 1, default: 1, help: "How often a collocate must have met the word." }),
  listed: whole({ attribute: "listed", min: 1, max: 1000, default: 10, help: "How many collocates each list has." }),
};

export const manifest = defineManifest({
  id: "count",
  label: "Count",
  group: "stage",
  caption: ({ context, window }, { text }) =>
    !text ? "as given" : context === "window" ? `window ±${window}` : "by document",
  tabs: {
    watch: {
      label: "Watch it count",
      shows: "The window moving along the text, forwards and back",
      isOffered: needsText,
      hasPositions: true,
      role: "path",
    },
    matrix: {
      label: "The matrix",
      shows: "Word × word or word × document counts, totals and sparsity; by rows or by columns",
      role: "path",
    },
    arrows: {
      label: "Rows as arrows",
      shows: "Three rows as arrows, and their angles as contexts are taken in",
      role: "path",
      examples: [{}, { beat: "4" }],
    },
    windows: { label: "Window size", shows: "Neighbours at ±1 and ±10", isOffered: needsText, role: "specialist" },
    collocates: {
      label: "Collocates",
      shows: "A word's company by count, PMI and log-likelihood, and the 2 × 2 table behind each score",
      role: "specialist",
      standsApart: true,
    },
  },
  needsCounts: true,
  opensOn: () => "matrix",
  controls: ["play"],
  state: STATE,
});
