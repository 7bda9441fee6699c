import type { Format } from "../format.ts";

export const epub: Format = {
  id: "epub",
  kind: "binary",
  recognise: ({ zipListing }) => /^META-INF\/container\.xml$/m.test(zipListing),
  reader: () => import("./read.ts?script"),
};
