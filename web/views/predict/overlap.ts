// How many neighbours two runs have in common.
import { LIMITS } from "../../generated/tables.ts";
import { counted, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { sumOf } from "../../ui/listing.ts";
import type { Content, Context } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { target } from "../../ui/words.ts";

const FREQUENT_WORDS = 100;

const shared = (first: string[], second: string[]) => first.filter((word) => second.includes(word));

export function overlap(first: Context, second: Context): Content {
  const { word, summary } = first;
  // Among a short text's few words, any two lists of ten would overlap.
  const count = (summary.text?.tokens ?? 0) < LIMITS.shortText ? 4 : 10;
  const [one, other] = [first, second].map((run, at) => {
    const asking = { slot: `overlap ${at}`, settings: { measure: "cosine" as const } };
    const own = run.attempt("neighbours", { word, count }, asking).value?.map((each) => each.word);
    const lists = run.attempt("neighbourhoods", { words: FREQUENT_WORDS, count }, asking).value;
    return own && lists && { own, lists: new Map(lists.map(([word, ...near]) => [word, near])) };
  });
  if (!one?.own.length || !other) return undefined;
  const both = shared(one.own, other.own);
  const figure = why(
    `${both.length} of the ${one.own.length}`,
    both.length > 0 ? `In both lists: ${both.join(", ")}.` : "No word is in both lists.",
  );
  const pairs = [...one.lists].filter(([word]) => other.lists.has(word));
  const total = sumOf(pairs, ([word, near]) => shared(near, other.lists.get(word) ?? []).length);
  const mean = why(
    real(total / pairs.length, 1),
    `${counted(total, "shared neighbour")} ÷ ${counted(pairs.length, "word")}`,
  );
  return html`The runs share ${figure} closest words to ${target(word)}${
    pairs.length > 0 && html`, and ${mean} on average for the ${counted(pairs.length, "commonest word")}`
  }.`;
}
