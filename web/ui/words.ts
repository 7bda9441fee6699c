// Words and passages, in their colours. Users' text is only ever bound as text.
import type { TemplateResult } from "lit";
import type { Excerpt, Passage, Piece } from "../generated/engine/engine.js";
import { html } from "./html.ts";
import type { Content } from "./view.ts";

export function target(word: string): TemplateResult {
  return html`<bdi class="target">${word}</bdi>`;
}

export function contextWord(word: string): TemplateResult {
  return html`<bdi class="context">${word}</bdi>`;
}

export type Role = "target" | "context" | undefined;

export function excerpt({ pieces, cutBefore, cutAfter }: Excerpt, roleOf: (piece: Piece) => Role): TemplateResult {
  const marked = pieces.map((piece) => {
    const role = piece.word === undefined ? undefined : roleOf(piece);
    return role ? html`<mark class=${role}>${piece.text}</mark>` : piece.text;
  });
  return html`<span dir="auto">${cutBefore ? "… " : ""}${marked}${cutAfter ? " …" : ""}</span>`;
}

/** A document's name, without the folders that it was in. */
export function citation(document = ""): TemplateResult {
  return html`<cite class="document" title=${document}>${document.replace(/^.*\/(?=.*\.\w+(,|$))/, "")}</cite>`;
}

export function passageList(passages: Passage[], alsoContext: (piece: Piece) => boolean = () => false): Content {
  const item = (passage: Passage) => {
    const roleOf = (piece: Piece): Role => {
      if (piece.position === undefined) return undefined;
      if (piece.position === passage.word) return "target";
      return piece.position === passage.context || alsoContext(piece) ? "context" : undefined;
    };
    return html`<li>${excerpt(passage.excerpt, roleOf)}${citation(passage.excerpt.document)}</li>`;
  };
  return html`<ul class="passages">${passages.map(item)}</ul>`;
}

export function joined(parts: Content[], last = " and "): Content {
  return parts.flatMap((part, at) => [at === 0 ? "" : at === parts.length - 1 ? last : ", ", part]);
}
