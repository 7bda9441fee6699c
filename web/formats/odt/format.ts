import type { Format } from "../format.ts";

export const odt: Format = {
  id: "odt",
  kind: "binary",
  recognise: ({ zipListing }) => /^content\.xml$/m.test(zipListing) && /^META-INF\/manifest\.xml$/m.test(zipListing),
  reader: () => import("./read.ts?script"),
};
