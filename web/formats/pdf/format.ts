import type { Format } from "../format.ts";

export const pdf: Format = {
  id: "pdf",
  kind: "binary",
  recognise: ({ head }) => head.startsWith("%PDF-"),
  reader: () => import("./read.ts?script"),
  tables: () => import("virtual:font-tables"),
};
