import type { Format } from "../format.ts";

export const csv: Format = {
  id: "csv",
  kind: "text",
  recognise: ({ ending }) => ["csv", "tsv"].includes(ending),
  reader: () => import("./read.ts?script"),
};
