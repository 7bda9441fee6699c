import type { Format } from "../format.ts";

export const gzip: Format = {
  id: "gzip",
  kind: "archive",
  recognise: ({ head }) => head.startsWith("\x1f\x8b"),
  reader: () => import("./read.ts?script"),
};
