// The first column: a few uses of each word, and the way to a text of one's own.
import type { Fragment, Line } from "../../generated/engine/engine.js";
import { LIMITS } from "../../generated/tables.ts";
import { amount } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { PARTS } from "../shared/cast.ts";
import type { Scene } from "./scene.ts";

export function lines({ context, found, lit, point, hasReached }: Scene): { body: Content; caption: Content } {
  const line = ({ word, passage: { excerpt, word: centre }, meets }: Line, others: number) => {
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
    }${others > 0 && html` <small class="muted">+${amount(others)}\u00a0more</small>`}</li>`;
  };
  // A line reaches as far as the window does, so fewer of a corpus's long sentences fit.
  const reach = (context.summary.text?.tokens ?? 0) < LIMITS.shortText ? 0 : context.settings.window;
  const most = context.isOnSlide || reach > 5 ? 1 : reach > 3 ? 2 : undefined;
  const group = (_: string, word: number) => {
    const all = found.lines.filter((line) => line.word === word);
    const telling = all.filter(({ meets }) => meets.some(([at]) => at === found.contrast?.telling));
    const kept = [...new Set([...telling, ...all])].slice(0, most);
    const own = all.filter((line) => kept.includes(line));
    const others = (found.uses[word] ?? 0) - own.length;
    return html`<ul>${own.map((each) => line(each, each === own.at(-1) ? others : 0))}</ul>`;
  };
  const paste = html`<button class="button" @click=${context.writeOwnText}>Paste your own text</button>`;
  return { body: found.words.map(group), caption: context.options.panels === undefined && !context.isOnSlide && paste };
}
