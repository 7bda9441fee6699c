import { text, whole } from "../../project/fields.ts";

const clearedBy = ["word", "cell"];

/** What the concordance searches for. Other views set these as they lead there. */
export const SOUGHT = {
  pattern: text({
    attribute: "query",
    words: "typed",
    clearedBy,
    help: "The word, wildcard or phrase of the concordance, in place of the chosen word.",
  }),
  near: text({ attribute: "near", words: "picked", clearedBy, help: "A word that must stand near it." }),
  reach: whole({ attribute: "reach", min: 1, max: 50, clearedBy, help: "How near, in place of the window." }),
  document: text({ attribute: "within", words: "picked", clearedBy, help: "The one document to search." }),
};
