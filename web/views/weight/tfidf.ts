import type { Cells, Explanation, TfIdfDerivation } from "../../generated/engine/engine.js";
import { amount, counted, real, short } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import type { GridModel } from "../../ui/grid.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { cellHeading } from "../shared/counts.ts";
import { matrixGrid, useArrangement } from "../shared/matrix.ts";
import { leadsTo } from "../shared/neighbours.ts";
import { countsTab } from "./counts.ts";

const { bracketed, equation, log, name, num, over, result, symbol } = math;

const WORDING = {
  tf: [
    "How often is the word in the document?",
    "Term frequency is the count, or its logarithm so that repeats matter less.",
  ],
  idf: [
    "In how many documents is the word?",
    "A word that is in few documents says more about each. Inverse document frequency measures that.",
  ],
  tfidf: ["Which words set a document apart?", "tf-idf is high for a word that is frequent here and rare elsewhere."],
} as const;

export function tfidfTab(context: Context, tab: string, cell: Explanation | undefined): Screen {
  if (tab === "counts") return countsTab(context, cell);
  const [question, sentence] = WORDING[tab as keyof typeof WORDING];
  const derivation = cell?.derivation.tfidf;
  const documents = useArrangement(context)?.columns ?? 0;
  const isTextbook = context.settings.tf !== "sklearn";
  const remedy = context.source.isEditable ? "Add more documents." : "Open a text with several, or split this one.";
  return {
    question,
    sentence: documents === 1 && isTextbook ? `With only one document, every idf is log(1/1) = 0. ${remedy}` : sentence,
    main: matrixGrid(context, {
      label: tab === "tfidf" ? "tf-idf" : "Term frequencies",
      quantity: tab === "tfidf" ? "weight" : "tf",
      format: tab === "tfidf" || context.settings.tf === "log" ? real : short,
      logarithmic: true,
      wasMeans: "before add-k",
      selected: cell,
      margins: tab === "tf" ? undefined : (cells) => frequencies(cells, documents, isTextbook),
    }),
    explain: cell && derivation && explain(context, tab, cell, derivation),
    tryThis:
      derivation && derivation.df === documents && isTextbook
        ? `“${cell?.word}” is in every document, so its whole row is 0. Choose scikit-learn’s variant: ` +
          `why does the row come back?`
        : "Change the variant. Which cells change the most: those with large counts, or small ones?",
  };
}

function idfEquation(documents: number, df: number, idf: number, isTextbook: boolean): Content {
  const formula = (all: math.Term, some: math.Term) =>
    isTextbook
      ? [log(10), over(all, some)]
      : [name("ln"), math.space, over([num(1), "+", all], [num(1), "+", some]), "+", num(1)];
  if (df === 0 && isTextbook) return html`<p>The word is in no document, so its idf is taken as 0.</p>`;
  return equation(
    name("idf"),
    formula(symbol("N"), name("df")),
    formula(num(amount(documents)), num(amount(df), "target")),
    result(real(idf, 4)),
  );
}

function frequencies({ words, rowMargins }: Cells, documents: number, isTextbook: boolean): Pick<GridModel, "margins"> {
  const of = (row: number) => ({ df: rowMargins[row]?.[0] ?? 0, idf: rowMargins[row]?.[1] ?? 0 });
  return {
    margins: [
      {
        name: "df",
        cell: (row) =>
          why(short(of(row).df), `“${words[row]}” is in ${amount(of(row).df)} of ${counted(documents, "document")}.`),
      },
      {
        name: "idf",
        cell: (row) => why(real(of(row).idf), idfEquation(documents, of(row).df, of(row).idf, isTextbook)),
      },
    ],
  };
}

function explain(
  context: Context,
  tab: string,
  cell: Explanation,
  { variant, tf, documents, df, idf, length }: TfIdfDerivation,
): Content {
  const { count, addK, value } = cell.derivation;
  const isTextbook = variant !== "sklearn";
  const smoothed = (term: math.Term, k: math.Term) => (addK > 0 ? [term, "+", k] : term);
  const formula = (term: math.Term) => (variant === "log" ? [log(10), bracketed([num(1), "+", term])] : term);
  const numbers = (variant === "log" || addK > 0) && formula(smoothed(num(amount(count)), num(amount(addK))));
  const tfLine = equation(name("tf"), formula(smoothed(name("count"), symbol("k"))), numbers, result(amount(tf, 4)));
  const product = (a: math.Term, b: math.Term, c: math.Term) => (isTextbook ? [a, "×", b] : over([a, "×", b], c));
  const everywhere =
    df === documents && isTextbook ? " That is all of them, so it tells none apart and its idf is 0." : "";
  const spread = `“${cell.word}” is in ${amount(df)} of ${counted(documents, "document")}.${everywhere}`;
  const back = leadsTo(context, { step: "counts" }, "← The counts");
  if (tab === "tf") return html`${cellHeading(cell, amount(tf))}${tfLine}<p>${back}</p>`;
  if (tab === "idf")
    return html`<h3>How “${cell.word}” gets its idf</h3>${idfEquation(documents, df, idf, isTextbook)}<p
      class="muted">${spread} ${back}</p>`;
  const productLine = equation(
    name("tf-idf"),
    !isTextbook && product(name("tf"), name("idf"), name("length")),
    product(num(amount(tf, 4)), num(real(idf, 4)), num(real(length, 4), "context")),
    result(real(value, 4)),
  );
  const scaling = isTextbook ? "" : " scikit-learn scales each document’s column to length 1.";
  return html`${cellHeading(cell, real(value))}${tfLine}${idfEquation(documents, df, idf, isTextbook)}
    ${productLine}
    <p class="muted">${spread}${scaling} ${back}</p>`;
}
