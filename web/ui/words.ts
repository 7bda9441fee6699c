// Words and passages, in their colours. Users' text is only ever bound as text.
import type { TemplateResult } from "lit";
import type { Excerpt, Fragment, Passage } from "../generated/engine/engine.js";
import { html } from "./html.ts";
import type { Content } from "./view.ts";

export function target(word: string): TemplateResult {
  return html`<bdi class="target">${word}</bdi>`;
}

export function contextWord(word: string): TemplateResult {
  return html`<bdi class="context">${word}</bdi>`;
}

export type Role = "target" | "context" | "removed" | undefined;

export function excerpt(
  { fragments, cutBefore, cutAfter }: Excerpt,
  roleOf: (fragment: Fragment) => Role,
): TemplateResult {
  const marked = fragments.map((fragment) => {
    const role = fragment.word === undefined ? undefined : roleOf(fragment);
    if (role === "removed") return html`<s title="Removed before counting">${fragment.text}</s>`;
    return role ? html`<mark class=${role}>${fragment.text}</mark>` : fragment.text;
  });
  return html`<span dir="auto">${cutBefore ? "… " : ""}${marked}${cutAfter ? " …" : ""}</span>`;
}

/** A document's name with its nearest two folders, which tell alice/interview.txt from bob/interview.txt. */
export function citation(document = ""): TemplateResult {
  const short = document.replace(/^(\d{4}, )?.*\/(?=[^/]+\/[^/]+\/[^/]*\.\w)/, "$1…/");
  return html`<cite class="document" title=${document}>${short}</cite>`;
}

export function passageList(
  passages: Passage[],
  alsoContext?: (fragment: Fragment, passage: Passage) => boolean,
): Content {
  const item = (passage: Passage) => {
    const showsWindow = passage.context !== undefined || alsoContext !== undefined;
    const roleOf = (fragment: Fragment): Role => {
      if (fragment.position === undefined) return showsWindow ? "removed" : undefined;
      if (fragment.position === passage.word) return "target";
      return fragment.position === passage.context || alsoContext?.(fragment, passage) ? "context" : undefined;
    };
    return html`<li>${excerpt(passage.excerpt, roleOf)}${citation(passage.excerpt.document)}</li>`;
  };
  return html`<ul class="passages">${passages.map(item)}</ul>`;
}

export function joined(parts: Content[], last = " and "): Content {
  return parts.flatMap((part, at) => [at === 0 ? "" : at === parts.length - 1 ? last : ", ", part]);
}
