import { MOST_RUNS } from "../../engine/protocol.ts";
import { choice, list, numbers, whole } from "../../project/fields.ts";
import { optionLabel } from "../../ui/controls.ts";
import { defineManifest } from "../manifest.ts";
import { PICKED } from "../shared/picked.ts";

export const STATE = {
  items: list({ attribute: "items", words: "picked", help: "The words or documents of the similarity matrix." }),
  scroll: numbers({ attribute: "corner", length: 3, help: "Where the similarity matrix is scrolled to." }),
  runs: whole({ attribute: "runs", min: 1, max: MOST_RUNS, default: 10, help: "How often the text is resampled." }),
  top: whole({ attribute: "top", min: 1, max: 100, default: 10, help: "How many neighbours are tested." }),
  drawn: choice({
    attribute: "draw",
    values: ["documents", "passages"],
    help: "What is resampled. By default the documents, if there are enough.",
  }),
  picked: PICKED,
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
    stability: {
      label: "Stability",
      shows: "How often each neighbour returns when the text is resampled",
      role: "specialist",
      standsApart: true,
    },
  },
  state: STATE,
});
