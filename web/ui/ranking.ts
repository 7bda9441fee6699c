import { styleMap } from "lit/directives/style-map.js";
import type { Scored } from "../generated/engine/engine.js";
import { real } from "./format.ts";
import { html } from "./html.ts";
import type { Content } from "./view.ts";

export interface RankingOptions {
  onSelect(word: string): void;
  selected?: string;
  /** Side by side instead of one under another. */
  across?: boolean;
  /** The score of a full bar. */
  largest?: number;
  format?(score: number, word: string): Content;
  /** Some text under the name. */
  detail?(word: string): Content;
}

/** Words with their scores and bars. */
export function ranking(scored: Scored[], options: RankingOptions): Content {
  const { onSelect, selected, across, largest, format, detail } = options;
  const full = largest ?? Math.max(1, ...scored.map(({ score }) => Math.abs(score)));
  const barStyle = (score: number) => styleMap({ width: `${(100 * Math.abs(score)) / full}%` });
  const item = ({ word, score }: Scored) => html`<li class=${word === selected ? "selected" : ""}
    @click=${() => onSelect(word)}>
    <button aria-pressed=${word === selected} title=${word}><bdi>${word}</bdi></button>
    <span class="score" data-value=${score}>${format?.(score, word) ?? real(score)}</span>
    ${detail && html`<span class="detail">${detail(word)}</span>`}
    <i><b class=${score < 0 ? "negative" : ""} style=${barStyle(score)}></b></i>
  </li>`;
  const longest = styleMap({ "--letters": Math.max(0, ...scored.map(({ word }) => word.length)) });
  return html`<ol class="ranking ${across ? "across" : ""}" style=${longest}>${scored.map(item)}</ol>`;
}
