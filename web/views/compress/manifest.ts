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
  listed: whole({ attribute: "listed", min: 1, max: 100_000, default: 8, help: "How many dimensions are listed." }),
};

export const manifest = defineManifest({
  id: "compress",
  label: "Compress",
  group: "stage",
  caption: ({ dimensions }, { vocabulary }) =>
    dimensions < vocabulary ? `SVD, ${counted(dimensions, "dimension")}` : "SVD",
  tabs: {
    map: { label: "Map", shows: "The words on two dimensions" },
    factors: { label: "U Σ Vᵀ", shows: "The three factors, as each pattern's words, strength and contexts" },
    rebuild: { label: "Rebuild", shows: "The matrix multiplied back, and its error" },
    dimensions: { label: "Dimensions", shows: "Each dimension's words" },
    hidden: { label: "Hidden links", shows: "Two words with nothing in common becoming alike" },
    sparse: { label: "Pros and cons", shows: "Sparse vectors against dense ones" },
  },
  needsCounts: true,
  state: STATE,
});
