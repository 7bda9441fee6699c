import { choice, list, whole } from "../../project/fields.ts";
import { defineManifest } from "../manifest.ts";

export const STATE = {
  numbers: choice({
    attribute: "test",
    values: ["own", "random"],
    default: "own",
    help: "Whether exercises use the source or a random table.",
  }),
  exerciseNumber: whole({ attribute: "position", min: 1, default: 1, help: "The exercise that is shown." }),
  answers: list({
    attribute: "answers",
    words: "typed",
    isPerTab: true,
    default: [],
    help: "The answers given so far.",
  }),
};

export const manifest = defineManifest({
  id: "practice",
  label: "Practice",
  group: "further",
  caption: "exercises and worksheets",
  tabs: {
    try: { label: "One by one", shows: "[Exercises](lessons.md#practice), checked as you go" },
    sheet: { label: "Worksheet", shows: "The same, to print" },
    key: {
      label: "Key",
      shows: "Its key, offered only when it is asked for",
      isOffered: (_, __, { step }) => step === "key",
    },
  },
  controls: ["print", "key"],
  state: STATE,
});
