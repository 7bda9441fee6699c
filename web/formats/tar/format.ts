import type { Format } from "../format.ts";

export const tar: Format = {
  id: "tar",
  kind: "archive",
  recognise: ({ head }) => head.startsWith("ustar", 257) && head.includes("\0"),
  reader: () => import("./read.ts?script"),
};
