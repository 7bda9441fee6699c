// Formulas as native MathML, built from small parts. Each is also put into words, for screen readers that lack MathML.
import { mathml, type TemplateResult } from "lit";
import { html } from "./html.ts";

interface Written {
  markup: TemplateResult;
  spoken: string;
}

/** A string is an operator. */
export type Term = Written | string | Term[];
type Colour = "target" | "context" | "result" | "";

const SPOKEN = new Map(
  Object.entries({
    "=": "equals",
    "+": "plus",
    "−": "minus",
    "×": "times",
    "·": "dot",
    "/": "over",
    "|": "given",
    "‖": "against",
    "(": "open bracket",
    ")": "close bracket",
    "√": "the root of",
    Σ: "the sum of",
    Δ: "the change in",
    σ: "sigma",
    α: "alpha",
    "½": "half",
    "…": "and so on",
  }),
);

const said = (text: string | number) =>
  SPOKEN.get(`${text}`) ?? `${text}`.replace(/^−/, "minus ").replace("∞", "infinity");

function written(term: Term): Written {
  if (Array.isArray(term)) {
    const parts = term.map(written);
    return {
      markup: mathml`<mrow>${parts.map(({ markup }) => markup)}</mrow>`,
      spoken: parts.map(({ spoken }) => spoken).join(" "),
    };
  }
  if (typeof term !== "string") return term;
  const isTight = "()[]|√Σ".includes(term);
  return {
    markup: isTight
      ? mathml`<mo stretchy="false" lspace="0" rspace="0">${term}</mo>`
      : mathml`<mo class=${term === "−" ? "minus" : ""}>${term}</mo>`,
    spoken: said(term),
  };
}

const row = (term: Term) => written(term).markup;
const say = (term: Term) => written(term).spoken;

export const num = (text: string | number, colour: Colour = ""): Term => ({
  markup: mathml`<mn class=${colour}>${text}</mn>`,
  spoken: said(text),
});
export const result = (text: string): Term => num(text, "result");
export const name = (text: string): Term => ({
  markup: mathml`<mi mathvariant="normal">${text}</mi>`,
  spoken: said(text),
});
export const symbol = (letter: string, colour: Colour = ""): Term => ({
  markup: mathml`<mi mathvariant="normal" class="symbol ${colour}">${letter}</mi>`,
  spoken: said(letter),
});
export const over = (top: Term, bottom: Term): Term => ({
  markup: mathml`<mfrac>${row(top)}${row(bottom)}</mfrac>`,
  spoken: `fraction, ${say(top)}, divided by ${say(bottom)}, end of fraction,`,
});
export const sub = (base: Term, index: Term): Term => ({
  markup: mathml`<msub>${row(base)}${row(index)}</msub>`,
  spoken: `${say(base)} sub ${say(index)}`,
});
export const sup = (base: Term, power: Term): Term => ({
  markup: mathml`<msup>${row(base)}${row(power)}</msup>`,
  spoken: `${say(base)} to the power ${say(power)},`,
});
export const space: Term = { markup: mathml`<mspace width="0.25em"></mspace>`, spoken: "" };
export const log = (base: number): Term => ({
  markup: row([sub(name("log"), num(base)), space]),
  spoken: `log base ${base} of`,
});
export const bracketed = (term: Term): Term => ["(", term, ")"];
/** A number that follows an operator, where a negative one needs brackets. */
export const operand = (text: string): Term =>
  text.startsWith("−") ? { markup: row(bracketed(num(text))), spoken: said(text) } : num(text);
export const length = (term: Term): Term => ({ markup: row(["|", term, "|"]), spoken: `the length of ${say(term)}` });
export const separated = (terms: Term[], operator: string): Term =>
  terms.flatMap((term, at) => (at ? [operator, term] : [term]));

export function call(callee: string | Term, ...terms: Term[]): Term {
  const head = typeof callee === "string" ? name(callee) : callee;
  return {
    markup: row([head, bracketed(separated(terms, ","))]),
    spoken: `${say(head)} of ${terms.map(say).join(" and ")},`,
  };
}

/** `left = first = second = …`, breaking before an equals sign where the line is full. */
export function equation(left: Term, ...rights: (Term | false)[]): TemplateResult {
  const parts = rights.filter((right) => right !== false).map((right, at) => written([at ? [] : left, "=", right]));
  return html`<div class="equation">${parts.map(
    ({ markup, spoken }) =>
      html`<math displaystyle="true" aria-label=${spoken
        .replace(/\s+/g, " ")
        .replace(/,[, ]*,/g, ",")
        .trim()}>${markup}</math>`,
  )}</div>`;
}
