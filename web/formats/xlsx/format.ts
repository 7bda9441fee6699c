import type { Format } from "../format.ts";

export const xlsx: Format = {
  id: "xlsx",
  kind: "binary",
  recognise: ({ zipListing }) => zipListing.includes("xl/workbook.xml"),
  reader: () => import("./read.ts?script"),
};
