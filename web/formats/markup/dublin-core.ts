import type { Fields } from "../reader.ts";
import { type Element, find, findAll, textOf } from "./tree.ts";

/** Word, OpenDocument and EPUB all describe themselves in these terms. */
export function dublinCore(metadata: Element): Fields {
  const first = (...names: string[]) => names.map((name) => textOf(find(metadata, name)).trim()).find(Boolean);
  return {
    title: first("title"),
    author: first("initial-creator") ?? findAll(metadata, "creator").map(textOf).join("; "),
    date: first("created", "creation-date", "date"),
  };
}
