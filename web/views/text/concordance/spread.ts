// Where the lines fall: a strip along the text, and lists of documents and of what a wildcard stood for.

import { svg } from "lit";
import type { Dispersion, LineShare } from "../../../generated/engine/engine.js";
import { amount, counted, real } from "../../../ui/format.ts";
import * as math from "../../../ui/formula.ts";
import { html } from "../../../ui/html.ts";
import { type Box, plot, smallPrint } from "../../../ui/plot.ts";
import { ranking } from "../../../ui/ranking.ts";
import { scaleLinear } from "../../../ui/scale.ts";
import { pickable } from "../../../ui/table-form.ts";
import type { Content } from "../../../ui/view.ts";
import { why } from "../../../ui/why.ts";

/** Each share, with how many lines and tokens come before it. */
function inTurn(shares: LineShare[]): (LineShare & { firstLine: number; firstToken: number })[] {
  let [lines, tokens] = [0, 0];
  return shares.map((share) => {
    const placed = { ...share, firstLine: lines, firstToken: tokens };
    lines += share.lines;
    tokens += share.tokens;
    return placed;
  });
}

const withoutFolder = (name: string) => name.replace(/^.*\/|\.\w+$/g, "");

/** `marked` is a line's number. `go` is given that of a bar's first line. */
export function strip(spread: Dispersion, marked: number | undefined, go: (line: number) => void): Content {
  const stretches = inTurn(spread.stretches);
  const tallest = Math.max(...stretches.map(({ lines }) => lines));
  const draw = (box: Box) => {
    const type = smallPrint(box, 0.8);
    const x = scaleLinear([0, spread.whole.tokens], [0, box.width]);
    const base = box.height - 1.3 * type;
    const bar = ({ name, lines, tokens, firstLine, firstToken }: (typeof stretches)[number]) => {
      const height = Math.max(2, (base * lines) / tallest);
      const isMarked = marked !== undefined && marked >= firstLine && marked < firstLine + lines;
      return svg`<g class="stretch" @click=${() => go(firstLine)}><title>${counted(lines, "line")}, from ${name}</title>
        <rect class=${isMarked ? "here" : "reach"} x=${x(firstToken)} width=${x(tokens)} height=${base} />
        <rect class=${isMarked ? "marked" : "strong"} x=${x(firstToken)} y=${base - height}
          width=${0.85 * x(tokens)} height=${height} /></g>`;
    };
    const label = (text: string, at: number, anchor = "start") =>
      svg`<text class="tick" x=${at} y=${box.height - 0.2 * type} text-anchor=${anchor}>${text}</text>`;
    const documents = spread.inOrder.length > 1 ? inTurn(spread.inOrder) : [];
    const names = documents.map(({ name, tokens, firstToken }) => {
      const [short, room] = [withoutFolder(name), Math.floor(x(tokens) / (0.6 * type)) - 1];
      const text = short.length <= room ? short : room > 5 && `${[...short].slice(0, room - 1).join("")}…`;
      return text && label(text, x(firstToken) + 0.25 * type);
    });
    const edge = ({ firstToken }: (typeof documents)[number]) =>
      svg`<line class="axis" x1=${x(firstToken)} x2=${x(firstToken)} y1="0" y2=${base + 0.3 * type} />`;
    const ends = [label("start of the text", 0), label("end", box.width, "end")];
    return svg`${documents.map(edge)}${stretches.filter(({ lines }) => lines > 0).map(bar)}
      <line class="axis" x2=${box.width} y1=${base} y2=${base} />
      ${names.filter(Boolean).length > names.length / 2 ? names.filter(Boolean) : ends}`;
  };
  const rows = () => [
    ["from token", "in", "lines"],
    ...stretches.map(({ name, lines, firstLine, firstToken }) => [
      pickable(amount(firstToken + 1), lines > 0 ? () => go(firstLine) : undefined),
      name,
      lines,
    ]),
  ];
  return plot("Where the lines fall in the text", draw, rows, "dispersion");
}

export function rate({ lines, tokens, perThousand }: LineShare): Content {
  const shown = real(perThousand, perThousand < 0.1 ? 3 : 2);
  const share = math.over(math.num(amount(lines)), math.num(amount(tokens)));
  const working = math.equation([share, "×", math.num("1,000")], math.result(shown));
  return why(shown, [`${counted(lines, "line")} in ${counted(tokens, "token")}.`, working]);
}

export interface Listing {
  title: string;
  total: number;
  hasRates?: boolean;
  pick(name: string): void;
  showMore(): void;
}

export function shareList(shares: LineShare[], { title, total, hasRates, pick, showMore }: Listing): Content {
  const detail = (name: string) => {
    const share = shares.find((each) => each.name === name);
    return share && html`<span class="muted">${rate(share)} per 1,000 words</span>`;
  };
  const scored = shares.map(({ name, lines }) => ({ word: name, score: lines }));
  const more = html`<button class="link opens" @click=${showMore}>${amount(total - shares.length)} more</button>`;
  return html`<h3>${title}</h3>
    ${ranking(scored, { onSelect: pick, format: (lines) => amount(lines), detail: hasRates ? detail : undefined })}
    ${total > shares.length && more}`;
}

const MOST_GROUPS = 12;

/** By rate, since groups differ in size. */
export function groupList(groups: LineShare[], pick: (name: string) => void): Content {
  const shown = groups.toSorted((a, b) => b.perThousand - a.perThousand).slice(0, MOST_GROUPS);
  const scored = shown.map(({ name, perThousand }) => ({ word: name, score: perThousand }));
  const format = (_: number, name: string) => shown.filter((group) => group.name === name).map(rate);
  const title = groups.length > shown.length ? `The ${MOST_GROUPS} groups with the most` : "By group,";
  return html`<h3>${title} per 1,000 words</h3>
    ${ranking(scored, { onSelect: pick, format, largest: shown[0]?.perThousand || 1 })}`;
}
