// Each exercise's question, and its working.

import type { Exercise, Table } from "../../generated/engine/engine.js";
import { amount, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { contextWord, target } from "../../ui/words.ts";

const { bracketed, call, equation, log, name, num, over, result, separated, symbol } = math;
const n = (value: number) => math.operand(amount(value));
const vector = (numbers: number[]) => `(${numbers.map((each) => amount(each, 1)).join(", ")})`;

export function tableOf({ words, contexts, counts }: Table): Content {
  const headings = contexts.map((context) => html`<th scope="col">${contextWord(context)}</th>`);
  const cell = (count: number) => html`<td>${amount(count)}</td>`;
  const line = (word: string, row: number) =>
    html`<tr><th scope="row">${target(word)}</th>${counts[row]?.map(cell)}</tr>`;
  return html`<table class="numbers given"><thead><tr><td></td>${headings}</tr></thead>
    <tbody>${words.map(line)}</tbody></table>`;
}

export const usesTable = ({ given }: Exercise): boolean => given.kind === "cell" || given.kind === "cosine";

export function question({ words: [first, second], given }: Exercise): Content {
  const word = target(first);
  const context = contextWord(second);
  if (given.kind === "count")
    return html`<p>With a window of ±${given.window}, what is the count of ${word} with ${context}?</p>
      <ul class="sentences">${given.sentences.map((sentence) => html`<li dir="auto">${sentence}</li>`)}</ul>`;
  if (given.kind === "cosine")
    return html`<p>On the table’s raw counts, what is the cosine of ${word} and ${target(second)}?</p>`;
  if (given.kind === "update")
    return html`<p>Skip-gram takes one step. The vector of ${word} is h = ${vector(given.hidden)}. ${context} is
      ${given.label ? "a real neighbour" : "a noise word"}, with the output vector u = ${vector(given.output)}.
      The learning rate is ${given.rate}. What is the first number of u afterwards?</p>`;
  if (given.derivation.tfidf)
    return html`<p>Take the table’s columns as documents. With tf as the raw count and logarithms to base 10,
      what is the tf-idf of ${word} in ${context}?</p>`;
  const opening =
    given.derivation.addK > 0 ? `After adding ${given.derivation.addK} to every cell of the table,` : "In the table,";
  return html`<p>${opening} what is the PPMI of ${word} with ${context}, in bits?</p>`;
}

export function working({ given, answer }: Exercise): Content {
  const end = result(given.kind === "count" ? amount(answer) : real(answer));
  if (given.kind === "count") return equation(name("count, by sentence"), separated(given.each.map(n), "+"), end);
  if (given.kind === "cosine")
    return equation(
      name("cos"),
      over(
        n(given.dot),
        separated(
          given.squares.map((square) => ["√", n(+square.toPrecision(12))]),
          "×",
        ),
      ),
      end,
    );
  if (given.kind === "update") {
    const {
      hidden: [h = 0],
      output: [u = 0],
      label,
      rate,
      dot,
      guess,
    } = given;
    return [
      equation(call("σ", [symbol("h"), "·", symbol("u")]), call("σ", num(amount(dot))), num(real(guess, 3))),
      equation(
        math.sub(symbol("u"), num(1)),
        [num(amount(u)), "+", n(rate), "×", bracketed([n(label), "−", num(real(guess, 3))]), "×", n(h)],
        end,
      ),
    ];
  }
  const { count, addK, ppmi, tfidf } = given.derivation;
  if (tfidf) return equation(name("tf-idf"), [n(count), "×", log(10), over(n(tfidf.documents), n(tfidf.df))], end);
  const share = (part = 0) => [n(part), name("/"), n(ppmi?.total ?? 0)];
  return [
    equation(
      name("PMI"),
      [log(2), over(share(count + addK), [share(ppmi?.wordTotal), "×", share(ppmi?.contextTotal)])],
      num(real(ppmi?.pmi)),
    ),
    equation(name("PPMI"), call("max", num(0), num(real(ppmi?.pmi))), end),
  ];
}
