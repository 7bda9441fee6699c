import type { Found, Hit } from "../../generated/engine/engine.js";
import { amount, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { listing, sumOf } from "../../ui/listing.ts";
import { tableRow } from "../../ui/table.ts";
import type { Content, Context } from "../../ui/view.ts";
import { contextWord, excerpt, target } from "../../ui/words.ts";
import { explainedLength, useListed } from "../shared/own-numbers.ts";

const LISTED_WORDS = 6;

export const useListedWords = (context: Context) => useListed(context, "query words", LISTED_WORDS);

/** Where the document has the query's words, which are marked. */
export function foundText({ excerpt: passage, shares }: Hit): Content {
  const inQuery = (word?: string) => shares.some((share) => share.word === word);
  return passage && excerpt(passage, ({ word }) => (inQuery(word) ? "target" : undefined));
}

/** A document's score as the sum of what each word of the query adds. */
export function explainHit(context: Context, hit: Hit, found: Found, method: string): Content {
  const { queryLength, queryNumbers, terms } = found;
  const { equation, length, name, num, over, result, symbol } = math;
  const [q, d] = [symbol("q", "target"), symbol("d", "context")];
  const lengths = [num(amount(queryLength), "target"), "×", num(amount(hit.length), "context")];
  const isLatent = method === "LSA";
  const methodName = method === "Counts" ? "counts" : method;
  const working = equation(
    name("cos"),
    over([q, "·", d], [length(q), math.space, length(d)]),
    over(num(real(hit.score * queryLength * hit.length)), lengths),
    result(real(hit.score, 4)),
  );
  const lengthOf = (numbers: Hit["numbers"], size: number, letter: math.Term) =>
    explainedLength(context, { ...numbers, isSparse: !isLatent }, size, letter);
  const table = listing({
    head: ["word", "query", "document", "adds"],
    items: hit.shares,
    total: terms,
    first: LISTED_WORDS,
    noun: "word",
    onOpen: useListedWords(context)[1],
    row: ({ word, inQuery, inDocument, share }) =>
      tableRow(target(word), amount(inQuery), amount(inDocument), real(share)),
    rest: (listed) => [real(hit.score - sumOf(listed, ({ share }) => share))],
    foot: tableRow("length", lengthOf(queryNumbers, queryLength, q), lengthOf(hit.numbers, hit.length, d), ""),
  });
  const latentNote = isLatent ? " After SVD a document has some weight even for words that it lacks." : "";
  const passage = foundText(hit);
  return html`<h3>How ${contextWord(hit.document)} gets ${real(hit.score)} by ${methodName}</h3>
    ${working}
    ${table}
    <p class="muted">Each word adds its two weights’ product, over the two lengths.${latentNote}</p>
    ${passage ? html`<h3>From the document</h3><p>${passage}</p>` : ""}`;
}
