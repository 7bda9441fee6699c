import { defineManifest } from "../manifest.ts";

export const manifest = defineManifest({
  id: "overview",
  label: "Overview",
  group: "stage",
  caption: "all in one picture",
  tabs: {
    stages: {
      label: "Overview",
      shows: "Three words through every stage, with the angles between them",
      role: "path",
      examples: [{}, { beat: "3" }],
    },
  },
  needsCounts: true,
  controls: ["play"],
  state: {},
});
