import type { Found, Hit } from "../../generated/engine/engine.js";
import { amount, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import { tableRow } from "../../ui/table.ts";
import type { Content } from "../../ui/view.ts";
import { contextWord, excerpt, target } from "../../ui/words.ts";

/** A document's score as the sum of what each word of the query adds. */
export function explainHit(hit: Hit, { queryLength }: Found, method: string): Content {
  const { equation, length, name, num, over, result, symbol } = math;
  const [q, d] = [symbol("q", "target"), symbol("d", "context")];
  const lengths = [num(amount(queryLength), "target"), "×", num(amount(hit.length), "context")];
  const isLatent = method === "LSA";
  const inQuery = (word?: string) => hit.shares.some((share) => share.word === word);
  const methodName = method === "Counts" ? "counts" : method;
  const working = equation(
    name("cos"),
    over([q, "·", d], [length(q), math.space, length(d)]),
    over(num(real(hit.score * queryLength * hit.length)), lengths),
    result(real(hit.score, 4)),
  );
  const rows = hit.shares.map(({ word, inQuery, inDocument, share }) =>
    tableRow(target(word), amount(inQuery), amount(inDocument), real(share)),
  );
  const latentNote = isLatent ? " After SVD a document has some weight even for words that it lacks." : "";
  const passage = hit.excerpt && excerpt(hit.excerpt, ({ word }) => (inQuery(word) ? "target" : undefined));
  return html`<h3>How ${contextWord(hit.document)} gets ${real(hit.score)} by ${methodName}</h3>
    ${working}
    <table class="numbers">
      <thead><tr><th>word</th><th>query</th><th>document</th><th>adds</th></tr></thead>
      <tbody>
        ${rows}
        ${hit.rest === 0 ? "" : html`<tr class="muted"><td colspan="3">other words</td><td>${real(hit.rest)}</td></tr>`}
      </tbody>
    </table>
    <p class="muted">Each word adds its two weights’ product, over the two lengths.${latentNote}</p>
    ${passage ? html`<h3>From the document</h3><p>${passage}</p>` : ""}`;
}
