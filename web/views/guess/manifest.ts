import { choice, text, whole } from "../../project/fields.ts";
import { defineManifest } from "../manifest.ts";
import { PICKED } from "../shared/picked.ts";

export const STATE = {
  unknownWord: text({ attribute: "query", words: "typed", help: "The word to guess." }),
  sentences: text({ attribute: "sentences", words: "typed", help: "Its sentences, one on each line." }),
  sentencesShown: whole({ attribute: "position", min: 1, help: "How many of them have been read." }),
  weighting: choice({
    attribute: "rule",
    values: ["rarity", "equal"],
    default: "rarity",
    help: "Whether rare words count more, or all the same.",
  }),
  picked: PICKED,
};

export const manifest = defineManifest({
  id: "guess",
  label: "Guess",
  group: "further",
  caption: "an unknown word",
  tabs: {
    guess: { label: "Guess", shows: "An unknown word's neighbours, from its sentences alone, one sentence at a time" },
  },
  state: STATE,
});
