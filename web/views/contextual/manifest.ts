import { choice, text, whole } from "../../project/fields.ts";
import { defineManifest } from "../manifest.ts";
import { PICKED } from "../shared/picked.ts";

export const STATE = {
  word: text({ attribute: "query", words: "typed", default: "bank", help: "The word to follow." }),
  sentences: text({ attribute: "sentences", words: "typed", help: "Its sentences, one on each line." }),
  layer: whole({ attribute: "position", min: 0, help: "The layer. Without it, the last." }),
  reading: choice({
    attribute: "picture",
    values: ["cut", "whole"],
    default: "cut",
    help: "Whether sentences are cut after the word.",
  }),
  picked: PICKED,
};

export const manifest = defineManifest({
  id: "contextual",
  label: "In context",
  group: "further",
  caption: "a real transformer",
  tabs: {
    vectors: { label: "Vectors", shows: "A transformer's vector for each occurrence" },
    similarity: { label: "Similarity", shows: "Their cosines, layer by layer" },
    map: { label: "Layers", shows: "Their paths through the layers" },
    words: { label: "Which words", shows: "Which context words matter" },
    cut: { label: "One way", shows: "The sentence cut after the word" },
  },
  state: STATE,
});
