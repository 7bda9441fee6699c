import { choice, list, whole } from "../../project/fields.ts";
import { defineManifest } from "../manifest.ts";
import { PICKED } from "../shared/picked.ts";

export const STATE = {
  questionNumber: whole({
    attribute: "position",
    min: 1,
    default: 1,
    isPerTab: true,
    help: "The synonym question that is shown.",
  }),
  testKind: choice({
    attribute: "test",
    values: ["pairs", "synonyms", "analogies"],
    default: "pairs",
    help: "The test set of All spaces and Sweep.",
  }),
  entrants: list({ attribute: "lists", help: "The spaces that are compared." }),
  swept: choice({
    attribute: "sweep",
    values: ["window", "dimensions", "alpha", "shift", "power", "epochs", "negatives"],
    help: "The setting whose values are tried in turn.",
  }),
  picked: PICKED,
};

export const manifest = defineManifest({
  id: "evaluate",
  label: "Evaluate",
  group: "stage",
  caption: "against people",
  tabs: {
    pairs: {
      label: "Similarity",
      shows: "Rated pairs: a score with its coverage, interval and worst misses, on our test set or yours",
    },
    synonyms: { label: "Synonyms", shows: "The same for synonym questions" },
    analogies: { label: "Analogies", shows: "The same for analogies, by section" },
    documents: { label: "Documents", shows: "Document similarity against a file of ratings, beside tf-idf" },
    spaces: { label: "All spaces", shows: "All spaces on the items that they share" },
    sweep: { label: "Sweep", shows: "One setting's curve" },
  },
  controls: ["file"],
  state: STATE,
});
