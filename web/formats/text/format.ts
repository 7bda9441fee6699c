import type { Format } from "../format.ts";

export const text: Format = {
  id: "text",
  kind: "text",
  recognise: () => true,
};

/** Turns bytes in any encoding into UTF-8, for every format of the kind `text`. */
export const decoder = () => import("./decode.ts?script");
