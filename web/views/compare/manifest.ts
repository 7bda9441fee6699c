import { list, numbers } from "../../project/fields.ts";
import { optionLabel } from "../../ui/controls.ts";
import { defineManifest } from "../manifest.ts";

export const STATE = {
  items: list({ attribute: "items", words: "picked", help: "The words or documents of the similarity matrix." }),
  scroll: numbers({ attribute: "corner", length: 3, help: "Where the similarity matrix is scrolled to." }),
};

export const manifest = defineManifest({
  id: "compare",
  label: "Compare",
  group: "stage",
  caption: ({ measure }) => optionLabel(measure).replace("Cosine", "cosine"),
  tabs: {
    neighbours: { label: "Neighbours", shows: "Four spaces side by side, by any of six measures", role: "path" },
    pair: { label: "Two arrows", shows: "Two vectors as arrows" },
    pairwise: { label: "Every pair", shows: "A similarity matrix", role: "specialist" },
  },
  state: STATE,
});
