import { choice, list, whole } from "../../project/fields.ts";
import { defineManifest } from "../manifest.ts";
import { PICKED } from "../shared/picked.ts";

export const STATE = {
  ends: list({
    attribute: "across",
    words: "typed",
    default: ["woman", "man"],
    help: "The words at the right and left end of the axis.",
  }),
  lists: list({ attribute: "lists", words: "typed", default: [], help: "Edited lists of words, as name:word items." }),
  association: choice({
    attribute: "test",
    values: ["career", "maths", "science", "names", "applicants", "flowers"],
    default: "career",
    help: "The association test.",
  }),
  stage: whole({ attribute: "position", min: 0, max: 2, isPerTab: true, help: "How far debiasing has gone." }),
  picked: PICKED,
  editing: choice({ attribute: "editing", values: ["lists"], help: "Shows the association test’s lists." }),
};

export const manifest = defineManifest({
  id: "bias",
  label: "Bias",
  group: "further",
  caption: "what else was learned",
  tabs: {
    axis: { label: "An axis", shows: "Words along an axis" },
    weat: { label: "WEAT", shows: "The association test" },
    check: { label: "Is it real?", shows: "Held-out pairs and a random baseline" },
    debias: { label: "Debias", shows: "Hard debiasing step by step" },
    remains: { label: "What remains", shows: "What debiasing leaves" },
  },
  state: STATE,
});
