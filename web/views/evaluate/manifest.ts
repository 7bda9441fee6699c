import { choice, list, text, whole } from "../../project/fields.ts";
import { defineManifest } from "../manifest.ts";
import { EXAMPLE_GROUPS } from "../shared/offered.ts";
import { PICKED } from "../shared/picked.ts";

export const STATE = {
  questionNumber: whole({
    attribute: "position",
    min: 1,
    default: 1,
    isPerTab: true,
    help: "The synonym question, or a task's mistake, that is shown.",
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
  runners: list({ attribute: "entrants", isPerTab: true, help: "The spaces that do a task, beside tf-idf." }),
  shownRunner: text({ attribute: "entrant", isPerTab: true, help: "The one whose working is shown, or `tfidf`." }),
  labelKind: choice({
    attribute: "labels",
    values: ["groups", "numbers"],
    clearedBy: ["groupBy"],
    help: "How Classify reads labels that look like numbers.",
  }),
  weighing: choice({
    attribute: "weighing",
    values: ["documents", "groups"],
    clearedBy: ["groupBy"],
    help: "Which of these count equally in Classify.",
  }),
  together: text({
    attribute: "together",
    words: "picked",
    default: "file",
    clearedBy: ["groupBy"],
    help: "What Classify never parts between folds: each `file`, each value of a field, or `none`.",
  }),
  sentence: text({ attribute: "query", words: "typed", help: "The sentence whose spelling is checked." }),
  picked: PICKED,
};

export const manifest = defineManifest({
  id: "evaluate",
  label: "Evaluate",
  group: "stage",
  caption: "people and tasks",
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
    classify: {
      label: "Classify",
      shows: "Each space predicts the documents' groups or ratings, beside tf-idf, by cross-validation",
      examples: [{}, ...["1", "2", "3"].map((beat) => ({ groups: EXAMPLE_GROUPS, beat }))],
    },
    spelling: {
      label: "Spelling",
      shows: "A word corrected from its pieces and its context, and each space's score on planted errors",
      examples: [{}, { query: "a bottle of bear is on the table" }, { beat: "2" }, { beat: "3" }],
    },
  },
  controls: ["file"],
  state: STATE,
});
