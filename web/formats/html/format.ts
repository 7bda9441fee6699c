import type { Format } from "../format.ts";

export const html: Format = {
  id: "html",
  kind: "text",
  recognise: ({ ending, start }) =>
    ending ? ["html", "htm", "xhtml"].includes(ending) : /^\W*<(!doctype )?html/i.test(start),
  reader: () => import("./read.ts?script"),
};
