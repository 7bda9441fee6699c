import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";

/** A plain sentence with each use of `word` marked. */
export function marked(sentence: string, word: string): Content {
  const escaped = word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const parts = sentence.split(new RegExp(`(?<![\\p{Ll}\\p{Lu}])(${escaped})(?![\\p{Ll}\\p{Lu}])`, "iu"));
  const withMarks = parts.map((part, at) => (at % 2 ? html`<mark class="target">${part}</mark>` : part));
  return html`<span dir="auto">${withMarks}</span>`;
}
