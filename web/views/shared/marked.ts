import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";

/** A sentence split at each use of `word`. The uses are the odd parts. */
export function aroundWord(sentence: string, word: string): string[] {
  const escaped = word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return sentence.split(new RegExp(`(?<![\\p{Ll}\\p{Lu}])(${escaped})(?![\\p{Ll}\\p{Lu}])`, "iu"));
}

/** What is before one use of `word`, counting from 0, that use, and what is after it. */
export function aroundUse(sentence: string, word: string, turn: number): [string, string, string] {
  const parts = aroundWord(sentence, word);
  const at = 2 * turn + 1;
  return [parts.slice(0, at).join(""), parts[at] ?? "", parts.slice(at + 1).join("")];
}

/** A plain sentence with each use of `word` marked, or only one of them, counting from 0. */
export function marked(sentence: string, word: string, only?: number): Content {
  const parts = aroundWord(sentence, word);
  const isMarked = (at: number) => (only === undefined ? at % 2 : at === 2 * only + 1);
  const withMarks = parts.map((part, at) => (isMarked(at) ? html`<mark class="target">${part}</mark>` : part));
  return html`<span dir="auto">${withMarks}</span>`;
}
