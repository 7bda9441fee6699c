import { text } from "../../project/fields.ts";
import { defineManifest } from "../manifest.ts";
import { PICKED } from "../shared/picked.ts";

export const STATE = {
  query: text({
    attribute: "query",
    words: "typed",
    isPerTab: true,
    help: "The search, the question or the first passage.",
  }),
  passages: text({
    attribute: "sentences",
    words: "typed",
    isPerTab: true,
    help: "The candidate answers, one on each line, or the second passage.",
  }),
  picked: PICKED,
};

export const manifest = defineManifest({
  id: "search",
  label: "Search",
  group: "further",
  caption: "documents and passages",
  tabs: {
    documents: { label: "Documents", shows: "Documents ranked by counts, tf-idf and LSA" },
    answers: { label: "Answers", shows: "Candidate answers to a question, aligned word by word" },
    copying: { label: "Copying", shows: "A reworded copy, aligned word by word" },
  },
  opensOn: (_, { vectors }) => (vectors ? "answers" : "documents"),
  state: STATE,
});
