// The first column: a few uses of each word, and the way to a text of one's own.
import type { Fragment, Line } from "../../generated/engine/engine.js";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { PARTS } from "../shared/cast.ts";
import type { Scene } from "./scene.ts";

export function lines({ context, found, lit, point, hasReached }: Scene): { body: Content; caption: Content } {
  const line = ({ word, passage: { excerpt, word: centre }, meets }: Line) => {
    const met = hasReached("Count") ? meets.filter(([at]) => lit.contexts.includes(at)) : [];
    const isLit = (lit.word ?? word) === word && (met.length > 0 || (lit.word === word && lit.contexts.length === 0));
    const piece = ({ text, position }: Fragment) => {
      const [at] = meets.find(([, place]) => place === position && place !== undefined) ?? [];
      if (position === centre) return html`<b class=${PARTS[word]} @pointerenter=${() => point({ word })}>${text}</b>`;
      if (at === undefined) return text;
      const kind = isLit && lit.contexts.includes(at) ? "context" : "";
      return html`<span class=${kind} @pointerenter=${() => point({ word, context: at })}>${text}</span>`;
    };
    return html`<li class=${isLit ? "lit" : ""} dir="auto">${excerpt.cutBefore && "…\u00a0"}${excerpt.fragments.map(piece)}${
      excerpt.cutAfter && "\u00a0…"
    }</li>`;
  };
  const group = (_: string, word: number) => html`<ul>${found.lines.filter((own) => own.word === word).map(line)}</ul>`;
  const paste = html`<button class="button" @click=${context.writeOwnText}>Paste your own text</button>`;
  return { body: found.words.map(group), caption: context.options.panels === undefined && paste };
}
