import type { Format } from "../format.ts";

export const docx: Format = {
  id: "docx",
  kind: "binary",
  recognise: ({ zipListing }) => /^word\/document\d*\.xml$/m.test(zipListing),
  reader: () => import("./read.ts?script"),
};
