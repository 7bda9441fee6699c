import { CORPORA } from "../../engine/samples.ts";
import { choice, whole } from "../../project/fields.ts";
import { defineManifest } from "../manifest.ts";

export const STATE = {
  periodCount: whole({
    attribute: "limit",
    min: 2,
    max: 6,
    default: 3,
    help: "How many periods the text is cut into.",
  }),
  against: choice({
    attribute: "against",
    values: ["periods", "groups", ...CORPORA, "file"],
    help: "The text’s own periods or groups, or a second corpus.",
  }),
};

export const manifest = defineManifest({
  id: "change",
  label: "Change",
  group: "further",
  caption: "by time or group",
  tabs: {
    ranking: { label: "What changed", shows: "The words that moved most between periods, two groups or two corpora" },
    neighbours: { label: "Neighbours", shows: "One word's neighbours in each period" },
    path: { label: "Its path", shows: "One word's path on a map" },
  },
  state: STATE,
});
