import { styleMap } from "lit/directives/style-map.js";
import type { Neighbour } from "../generated/engine/engine.js";
import { real, short } from "./format.ts";
import { html } from "./html.ts";
import type { Content } from "./view.ts";

/** A vector that rests on fewer uses than this is marked. Below it, a resampled run keeps a third of a list. */
export const FEW_USES = 50;
export const FEW_MARK = "△";

export const isFew = (uses: number | undefined): boolean => uses !== undefined && uses < FEW_USES;

export function usesText(uses: number): Content {
  const mark = html`<small class="few" role="img" aria-label="few uses:">${FEW_MARK}</small>`;
  return html`${isFew(uses) && mark}${short(uses)}`;
}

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

/** Words with their scores and bars, and how often they occur if that is known. */
export function ranking(scored: Neighbour[], options: RankingOptions): Content {
  const { onSelect, selected, across, largest, format, detail } = options;
  const full = largest ?? Math.max(1, ...scored.map(({ score }) => Math.abs(score)));
  const barStyle = (score: number) => styleMap({ width: `${(100 * Math.abs(score)) / full}%` });
  const item = ({ word, score, uses }: Neighbour) => html`<li class=${word === selected ? "selected" : ""}
    @click=${() => onSelect(word)}>
    <button aria-pressed=${word === selected} title=${word}><bdi>${word}</bdi></button>
    ${uses !== undefined && html`<span class="uses" data-value=${uses}>${usesText(uses)}×</span>`}
    <span class="score" data-value=${score}>${format?.(score, word) ?? real(score)}</span>
    ${detail && html`<span class="detail">${detail(word)}</span>`}
    <i><b class=${score < 0 ? "negative" : ""} style=${barStyle(score)}></b></i>
  </li>`;
  const longest = styleMap({ "--letters": Math.max(0, ...scored.map(({ word }) => word.length)) });
  return html`<ol class="ranking ${across ? "across" : ""}" style=${longest}>${scored.map(item)}</ol>`;
}
