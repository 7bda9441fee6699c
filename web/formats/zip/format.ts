import type { Format } from "../format.ts";

export const zip: Format = {
  id: "zip",
  kind: "archive",
  recognise: ({ zipListing }) => zipListing !== "",
  reader: () => import("./read.ts?script"),
};
