import type { Format } from "../format.ts";

/** A sentence's first word: ten columns, of which the fourth is a part of speech and the seventh its head's number. */
const FIRST_WORD = /^1(\t[^\t\n]+){2}\t[A-Z_]+(\t[^\t\n]+){2}\t[\d_]+\t[a-zA-Z_][^\t\n]*\t[\d_][^\t\n]*\t[^\t\n]+$/m;

export const conllu: Format = {
  id: "conllu",
  kind: "text",
  recognise: ({ ending, start }) => ["conllu", "conllup", "conllx", "conll"].includes(ending) || FIRST_WORD.test(start),
  reader: () => import("./read.ts?script"),
};
