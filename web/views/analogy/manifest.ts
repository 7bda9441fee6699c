import { choice, list, text } from "../../project/fields.ts";
import { defineManifest } from "../manifest.ts";
import { PICKED } from "../shared/picked.ts";

export const STATE = {
  expression: text({ attribute: "query", words: "typed", default: "king - man + woman", help: "A sum of words." }),
  example: text({
    attribute: "example",
    words: "picked",
    clearedBy: ["view", "query"],
    help: "A sum from a test set, shown for now in place of the typed one.",
  }),
  rule: choice({ attribute: "rule", values: ["add", "multiply"], default: "add", help: "3CosAdd or 3CosMul." }),
  inputs: choice({
    attribute: "inputs",
    values: ["exclude", "include"],
    default: "exclude",
    help: "Whether the answer may be one of the sum's own words.",
  }),
  group: list({
    attribute: "items",
    words: "typed",
    default: ["breakfast", "cereal", "dinner", "lunch"],
    help: "The words among which one is odd.",
  }),
  picked: PICKED,
};

export const manifest = defineManifest({
  id: "analogy",
  label: "Analogy",
  group: "further",
  caption: "king − man + woman",
  tabs: {
    shape: { label: "Parallelogram", shows: "Any sum of words, as arrows" },
    strips: { label: "Strips", shows: "The same, number by number" },
    odd: { label: "Odd one out", shows: "The word least like the others" },
  },
  state: STATE,
});
