import type { Format } from "../format.ts";

export const jsonl: Format = {
  id: "jsonl",
  kind: "text",
  recognise: ({ ending }) => ["jsonl", "ndjson", "json"].includes(ending),
  reader: () => import("./read.ts?script"),
};
