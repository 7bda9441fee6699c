import { text, whole } from "../../project/fields.ts";
import { defineManifest } from "../manifest.ts";

export const STATE = {
  newWord: text({ attribute: "query", words: "typed", help: "The new word." }),
  listed: whole({ attribute: "listed", min: 1, max: 100_000, default: 7, help: "How many n-grams are listed." }),
};

export const manifest = defineManifest({
  id: "subwords",
  label: "Subwords",
  group: "further",
  caption: "words from their pieces",
  tabs: {
    subwords: { label: "Subwords", shows: "A new word with no vector, with `<unk>`, and built from n-grams" },
  },
  state: STATE,
});
