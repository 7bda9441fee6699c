import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";

/** A plain sentence with each use of `word` marked, or only one of them, counting from 0. */
export function marked(sentence: string, word: string, only?: number): Content {
  const escaped = word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const parts = sentence.split(new RegExp(`(?<![\\p{Ll}\\p{Lu}])(${escaped})(?![\\p{Ll}\\p{Lu}])`, "iu"));
  const isMarked = (at: number) => (only === undefined ? at % 2 : at === 2 * only + 1);
  const withMarks = parts.map((part, at) => (isMarked(at) ? html`<mark class="target">${part}</mark>` : part));
  return html`<span dir="auto">${withMarks}</span>`;
}
