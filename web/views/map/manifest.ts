import { choice, list, numbers, whole } from "../../project/fields.ts";
import { defineManifest } from "../manifest.ts";
import { EXAMPLE_GROUPS } from "../shared/offered.ts";

export const STATE = {
  wordCount: whole({ attribute: "limit", min: 1, max: 2 ** 31, help: "How many words are on the map." }),
  clusterCount: whole({
    attribute: "clusters",
    min: 1,
    max: 2000,
    help: "How many clusters the words are sorted into.",
  }),
  extent: choice({
    attribute: "picture",
    values: ["all", "isolated"],
    default: "all",
    help: "Isolated shows only the chosen word's neighbours.",
  }),
  across: list({
    attribute: "across",
    words: "typed",
    default: ["she", "he"],
    help: "The words at the right and left end.",
  }),
  up: list({ attribute: "up", words: "typed", default: ["rich", "poor"], help: "The words at the top and bottom." }),
  basis: choice({
    attribute: "alike",
    values: ["topic", "style"],
    default: "topic",
    help: "Documents are compared by tf-idf, or by the commonest words.",
  }),
  layout: choice({
    attribute: "layout",
    values: ["pca", "umap"],
    default: "umap",
    help: "How the documents are laid out.",
  }),
  zoom: numbers({
    attribute: "zoom",
    length: 3,
    isPerTab: true,
    clearedBy: ["using", "limit", "picture", "across", "up", "seed"],
    help: "The magnification, and the middle of the view from 0 to 1 across and up.",
  }),
};

export const manifest = defineManifest({
  id: "map",
  label: "Map",
  group: "further",
  caption: "the whole space",
  tabs: {
    umap: { label: "Neighbours (UMAP)", shows: "Up to 50,000 words, with pan, zoom, search and isolate" },
    pca: { label: "PCA", shows: "The same on the two main directions" },
    words: {
      label: "Axes of words",
      shows: "The same on axes such as she − he",
      examples: [{ using: "word2vec", limit: "1000" }],
    },
    clusters: {
      label: "Clusters",
      shows: "Words sorted into clusters, named and listed",
      role: "specialist",
      standsApart: true,
    },
    documents: {
      label: "Documents",
      hasNoWindow: true,
      shows: "The documents by topic or by style, each marked by its group",
      role: "specialist",
      standsApart: true,
      examples: [{ groups: EXAMPLE_GROUPS }],
    },
  },
  state: STATE,
});
