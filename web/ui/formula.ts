// Formulas as native MathML, built from small parts.
import { mathml, type TemplateResult } from "lit";
import { html } from "./html.ts";

export type Term = TemplateResult | string | Term[];
type Colour = "target" | "context" | "result" | "";

/** A string is an operator. */
function row(term: Term): TemplateResult {
  if (Array.isArray(term)) return mathml`<mrow>${term.map(row)}</mrow>`;
  if (typeof term !== "string") return term;
  return "()[]|,√Σ".includes(term) && term !== ","
    ? mathml`<mo stretchy="false" lspace="0" rspace="0">${term}</mo>`
    : mathml`<mo>${term}</mo>`;
}

export const num = (text: string | number, colour: Colour = ""): Term => mathml`<mn class=${colour}>${text}</mn>`;
export const result = (text: string): Term => num(text, "result");
export const name = (text: string): Term => mathml`<mi mathvariant="normal">${text}</mi>`;
export const symbol = (letter: string, colour: Colour = ""): Term =>
  mathml`<mi mathvariant="normal" class="symbol ${colour}">${letter}</mi>`;
export const over = (top: Term, bottom: Term): Term => mathml`<mfrac>${row(top)}${row(bottom)}</mfrac>`;
export const sub = (base: Term, index: Term): Term => mathml`<msub>${row(base)}${row(index)}</msub>`;
export const sup = (base: Term, power: Term): Term => mathml`<msup>${row(base)}${row(power)}</msup>`;
export const space: Term = mathml`<mspace width="0.25em"></mspace>`;
export const log = (base: number): Term => [sub(name("log"), num(base)), space];
export const bracketed = (term: Term): Term => ["(", term, ")"];
export const length = (term: Term): Term => ["|", term, "|"];
export const separated = (terms: Term[], operator: string): Term =>
  terms.flatMap((term, at) => (at ? [operator, term] : [term]));
export const call = (callee: string | Term, ...terms: Term[]): Term => [
  typeof callee === "string" ? name(callee) : callee,
  bracketed(separated(terms, ",")),
];

/** `left = first = second = …`, breaking before an equals sign where the line is full. */
export function equation(left: Term, ...rights: (Term | false)[]): TemplateResult {
  const shown = rights.filter((right) => right !== false);
  const parts = shown.map((right, at) => html`<math displaystyle="true">${row([at ? [] : left, "=", right])}</math>`);
  return html`<div class="equation">${parts}</div>`;
}
