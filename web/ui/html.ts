import { html as litHtml, nothing, type TemplateResult } from "lit";

const withoutFalse = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(withoutFalse) : value === false ? nothing : value;

/** Lit's `html`, except that `false` as content shows nothing, so that `condition && content` can be written. */
export function html(strings: TemplateStringsArray, ...values: unknown[]): TemplateResult {
  return litHtml(strings, ...values.map((value, at) => (strings[at]?.endsWith("=") ? value : withoutFalse(value))));
}
