import type { Format } from "../format.ts";

export const markdown: Format = {
  id: "markdown",
  kind: "text",
  recognise: ({ ending }) => ["md", "markdown"].includes(ending),
  reader: () => import("./read.ts?script"),
};
