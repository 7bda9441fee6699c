import type { Format } from "../format.ts";

const ZIP_MARKS = ["PK\x03\x04", "PK\x05\x06"];

export const zip: Format = {
  id: "zip",
  kind: "archive",
  recognise: ({ head }) => ZIP_MARKS.some((mark) => head.startsWith(mark)),
  reader: () => import("./read.ts?script"),
};
