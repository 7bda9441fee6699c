import { choice, text, whole } from "../../project/fields.ts";
import { changesOf } from "../../project/options.ts";
import { defineManifest } from "../manifest.ts";
import { PICKED } from "../shared/picked.ts";

export const STATE = {
  word: text({
    attribute: "query",
    words: "typed",
    help: "The word to follow. Without it, the text supplies one. `bank` has the lecture’s sentences.",
  }),
  sentences: text({ attribute: "sentences", words: "typed", help: "Sentences with the word, one on each line." }),
  reader: choice({
    attribute: "reader",
    values: ["elmo", "bert", "gpt"],
    help: "The model, on a tab that shows one. Without it, those tabs show BERT, and `query` is `bank`.",
  }),
  sentence: whole({ attribute: "sentence", min: 1, default: 1, help: "Which sentence is read or attended to." }),
  layer: whole({ attribute: "position", min: 0, help: "The layer. Without it, the last." }),
  head: whole({ attribute: "head", min: 0, default: 0, help: "The attention head. 0 is the mean of them all." }),
  unit: whole({ attribute: "input", min: 1, default: 1, help: "Which number of a memory is worked out." }),
  cosines: choice({ attribute: "cosines", values: ["standardised", "raw"], help: "How vectors are compared." }),
  opening: text({ attribute: "opening", words: "typed", help: "The start of a sentence, for the next word." }),
  direction: choice({
    attribute: "picture",
    values: ["cut", "whole"],
    default: "cut",
    help: "On One way, GPT or BERT.",
  }),
  picked: PICKED,
};

/** Released links to these name no reader and mean BERT. Whoever comes from another tab gets the one at hand. */
const ONE_READER = { role: "specialist", startsWith: changesOf(STATE, { reader: "elmo" }) } as const;

export const manifest = defineManifest({
  id: "contextual",
  label: "In context",
  group: "further",
  caption: "ELMo, BERT and GPT",
  tabs: {
    read: { label: "Read", shows: "An ELMo-style model reading a sentence each way", examples: [{}, { beat: "3" }] },
    shift: { label: "Shift", shows: "One word's vector moving as its neighbours are read" },
    readers: { label: "Side by side", shows: "Static, ELMo-style, BERT and GPT on the same sentences" },
    attention: { label: "Attention", shows: "Where BERT and GPT look" },
    next: { label: "Next word", shows: "The next word by Bengio's model, the ELMo-style one and GPT" },
    vectors: { label: "Vectors", shows: "A vector for each occurrence", ...ONE_READER },
    similarity: { label: "Similarity", shows: "Their cosines, layer by layer", ...ONE_READER },
    map: { label: "Layers", shows: "Their paths through the layers", ...ONE_READER },
    words: { label: "Which words", shows: "Which context words matter", ...ONE_READER },
    cut: { label: "One way", shows: "GPT, which cannot read ahead, against BERT", ...ONE_READER },
  },
  controls: ["play"],
  state: STATE,
});
