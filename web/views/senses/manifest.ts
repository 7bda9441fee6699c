import { text, whole } from "../../project/fields.ts";
import { defineManifest } from "../manifest.ts";
import { PICKED_NUMBER } from "../shared/picked.ts";

export const STATE = {
  senseCount: whole({ attribute: "limit", min: 2, max: 6, default: 2, help: "How many senses to look for." }),
  sentence: text({ attribute: "query", words: "typed", default: "", help: "A new sentence with the word." }),
  picked: { ...PICKED_NUMBER, clearedBy: ["word"] },
};

export const manifest = defineManifest({
  id: "senses",
  label: "Senses",
  group: "further",
  caption: "one word, several meanings",
  tabs: {
    senses: { label: "Senses", shows: "A word's uses clustered by their contexts, and the sense of a new sentence" },
  },
  state: STATE,
});
