import { choice, whole } from "../../project/fields.ts";
import { counted } from "../../ui/format.ts";
import { defineManifest } from "../manifest.ts";

export const STATE = {
  quantity: choice({
    attribute: "picture",
    values: ["rebuilt", "error"],
    default: "rebuilt",
    help: "What the rebuilt matrix shows.",
  }),
  patterns: whole({
    attribute: "patterns",
    min: 1,
    clearedBy: ["beat"],
    help: "How many patterns rebuild the table, in place of the beat’s own number.",
  }),
  listed: whole({ attribute: "listed", min: 1, max: 100_000, default: 8, help: "How many dimensions are listed." }),
};

export const manifest = defineManifest({
  id: "compress",
  label: "Compress",
  group: "stage",
  caption: ({ dimensions }, { vocabulary }) =>
    dimensions < vocabulary ? `SVD, ${counted(dimensions, "dimension")}` : "SVD",
  tabs: {
    patterns: {
      label: "Patterns",
      shows: "A corner of the table rebuilt a pattern at a time, and a gap that this fills",
      role: "path",
      examples: [{}, { beat: "5" }],
    },
    map: { label: "Map", shows: "The words on two dimensions" },
    factors: { label: "U Σ Vᵀ", shows: "The three factors, as each pattern's words, strength and contexts" },
    rebuild: { label: "Rebuild", shows: "The matrix multiplied back, and its error", role: "specialist" },
    dimensions: { label: "Dimensions", shows: "Each dimension's words", role: "specialist" },
    hidden: { label: "Hidden links", shows: "Two words with nothing in common becoming alike", role: "specialist" },
    sparse: { label: "Pros and cons", shows: "Sparse vectors against dense ones", role: "specialist" },
  },
  needsCounts: true,
  opensOn: () => "map",
  state: STATE,
});
