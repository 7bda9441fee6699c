import { whole } from "../../project/fields.ts";
import { counted } from "../../ui/format.ts";
import { defineManifest } from "../manifest.ts";
import { needsText } from "../shared/offered.ts";

export const STATE = {
  listed: whole({
    attribute: "listed",
    min: 1,
    max: 100_000,
    default: 40,
    help: "How many words of the vocabulary are listed.",
  }),
  skipped: whole({ attribute: "position", min: 0, default: 0, help: "How many words come before the page." }),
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
    groups: {
      label: "Groups",
      shows: "The documents and their groups, which can be edited",
      role: "specialist",
      isOffered: needsText,
    },
  },
  opensOn: () => "tokens",
  state: STATE,
});
