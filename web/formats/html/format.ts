import type { Format } from "../format.ts";

export const html: Format = {
  id: "html",
  kind: "text",
  recognise: ({ ending, head }) =>
    ending ? ["html", "htm", "xhtml"].includes(ending) : /^\W*<(!doctype )?html/i.test(head),
  reader: () => import("./read.ts?script"),
};
