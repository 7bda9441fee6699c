import type { Format } from "../format.ts";

const ROOT = /^\s*<(\?xml\s|TEI[\s>]|teiCorpus[\s>])/;

export const xml: Format = {
  id: "xml",
  kind: "text",
  recognise: ({ ending, start }) => ["xml", "tei", "rss", "atom", "fb2", "ttml"].includes(ending) || ROOT.test(start),
  reader: () => import("./read.ts?script"),
};
