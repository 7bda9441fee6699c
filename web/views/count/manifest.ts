import { whole } from "../../project/fields.ts";
import { defineManifest } from "../manifest.ts";
import { needsText } from "../shared/offered.ts";

export const STATE = {
  wordsCounted: whole({ attribute: "position", min: 1, default: 1, help: "How many words have been counted." }),
};

export const manifest = defineManifest({
  id: "count",
  label: "Count",
  group: "stage",
  caption: ({ context, window }, { text }) =>
    !text ? "as given" : context === "window" ? `window ±${window}` : "by document",
  tabs: {
    matrix: {
      label: "The matrix",
      shows: "Word × word or word × document counts, totals and sparsity; by rows or by columns",
    },
    watch: {
      label: "Watch it count",
      shows: "The window moving along the text, forwards and back",
      isOffered: needsText,
      hasPositions: true,
    },
    windows: { label: "Window size", shows: "Neighbours at ±1 and ±10", isOffered: needsText },
  },
  needsCounts: true,
  controls: ["play"],
  state: STATE,
});
