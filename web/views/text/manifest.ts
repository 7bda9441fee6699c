import { choice, whole } from "../../project/fields.ts";
import { counted } from "../../ui/format.ts";
import { defineManifest } from "../manifest.ts";
import { needsText } from "../shared/offered.ts";
import { SOUGHT } from "../shared/sought.ts";

const NEW_SEARCH = ["word", "cell", ...Object.values(SOUGHT).map(({ attribute }) => attribute)];

export const STATE = {
  listed: whole({
    attribute: "listed",
    min: 1,
    max: 100_000,
    default: 40,
    help: "How many words of the vocabulary are listed.",
  }),
  skipped: whole({ attribute: "position", min: 0, default: 0, help: "How many words come before the page." }),
  ...SOUGHT,
  order: choice({
    attribute: "order",
    values: ["text", "left", "right", "match"],
    default: "text",
    help: "What the concordance is sorted by.",
  }),
  top: whole({
    attribute: "line",
    min: 0,
    max: 2 ** 31,
    default: 0,
    clearedBy: [...NEW_SEARCH, "order"],
    help: "How many of its lines are scrolled past.",
  }),
  opened: whole({
    attribute: "opened",
    min: 0,
    max: 2 ** 31,
    clearedBy: NEW_SEARCH,
    help: "The line that is open in its document, counting from 0 in text order.",
  }),
};

export const manifest = defineManifest({
  id: "text",
  label: "Text",
  group: "stage",
  caption: (_, { text, vectors, vocabulary }) => {
    if (text) return counted(text.tokens, "word");
    return vectors ? counted(vocabulary, "vector") : `a table of ${counted(vocabulary, "word")}`;
  },
  tabs: {
    idea: {
      label: "The idea",
      shows: "A word's sentences and contexts, and the words that share them",
      role: "path",
      isOffered: needsText,
    },
    tokens: { label: "Tokens", shows: "Tokens in place, sentences, documents and the vocabulary" },
    index: {
      label: "Index or vector",
      shows: "One-hot vectors against count vectors",
      role: "specialist",
      isOffered: needsText,
    },
    concordance: {
      label: "Concordance",
      shows: "Every use of a word, wildcard or phrase, aligned and sorted, and where the uses fall",
      role: "specialist",
      standsApart: true,
      // Whoever comes for it with a table is told what it needs.
      isOffered: (settings, summary, { step }) => needsText(settings, summary) || step === "concordance",
      examples: [{}, { query: "t*", order: "right", opened: "0" }],
    },
    groups: {
      label: "Groups",
      shows: "The documents and their groups, which can be edited",
      role: "specialist",
      standsApart: true,
      isOffered: (settings, summary, { step }) => needsText(settings, summary) || step === "groups",
    },
  },
  opensOn: () => "tokens",
  state: STATE,
});
