import type { Chosen, SenseMap, Use } from "../../generated/engine/engine.js";
import { percent, real, times } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { listing, sumOf } from "../../ui/listing.ts";
import { tableRow } from "../../ui/table.ts";
import type { Content } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { citation, contextWord, joined } from "../../ui/words.ts";
import { marked } from "../shared/marked.ts";
import { SHAPES } from "./map.ts";

const LISTED = 4;
const nameOf = (sense: number) => html`<span class="sense-${sense}">${SHAPES[sense]} Sense ${sense + 1}</span>`;

export function senseList(
  { uses, typical }: SenseMap,
  sentences: [string, string][],
  word: string,
  picked: number | undefined,
): Content {
  const passage = ({ sentence }: Use) => {
    const [text = "", document] = sentences[sentence] ?? [];
    return html`<li>${marked(text, word)}${citation(document)}</li>`;
  };
  const chosen = uses.find(({ sentence }) => sentence === picked);
  const entry = (words: SenseMap["typical"][number], sense: number) => {
    const own = uses
      .filter((use) => use.sense === sense)
      .sort((a, b) => (b.cosines[sense] ?? 0) - (a.cosines[sense] ?? 0));
    const named = words.map(([each, here, elsewhere]) =>
      why(
        contextWord(each),
        `It is beside “${word}” ${times(here)} in this sense, and ${times(elsewhere)} in the others.`,
      ),
    );
    const share = why(
      percent(own.length / uses.length),
      `${own.length} of ${uses.length} uses are closer to this sense’s mean than to any other’s.`,
    );
    const hasRoomForTwo = own[0] && (sentences[own[0].sentence]?.[0].length ?? 0) < 80 && typical.length < 3;
    return html`<h3>${nameOf(sense)}: ${share}</h3>
      <p>${joined(named, ", ")}</p><ul class="passages">${own.slice(0, hasRoomForTwo ? 2 : 1).map(passage)}</ul>`;
  };
  return [
    chosen &&
      html`<h3>This use is in ${nameOf(chosen.sense)}</h3><ul class="passages">${passage(chosen)}</ul>
        <p class="muted">Its cosine with each sense: ${chosen.cosines.map((cosine) => real(cosine)).join(", ")}.</p>`,
    typical.map(entry),
  ];
}

/** A label, and what it adds to the cosine with each sense. */
type Term = [Content, number[]];

/** The winner against the runner-up, word by word. */
export function explainChoice({ cosines, shares }: Chosen): Content {
  const both = [...cosines.keys()].sort((a, b) => (cosines[b] ?? 0) - (cosines[a] ?? 0)).slice(0, 2);
  const [best = 0, second = 0] = both;
  const margin = (parts: number[]) => Math.abs((parts[best] ?? 0) - (parts[second] ?? 0));
  const byMargin = shares.toSorted((a, b) => margin(b[1]) - margin(a[1]));
  const words = byMargin.map(([word, parts]): Term => [contextWord(word), parts]);
  const leftBy = (listed: Term[]) =>
    cosines.map((cosine, sense) => cosine - sumOf(listed, ([, parts]) => parts[sense] ?? 0));
  const mean = why("the mean use", "What all uses have in common is taken away from every one.");
  const cells = (parts: number[]) => both.map((sense) => real(parts[sense]));
  const table = listing<Term>({
    head: ["what each word adds", ...both.map(nameOf)],
    items: [...words, [mean, leftBy(words)]],
    first: words.length > LISTED ? LISTED : LISTED + 1,
    noun: "term",
    row: ([label, parts]) => tableRow(label, ...cells(parts)),
    rest: (listed) => cells(leftBy(listed)),
    foot: tableRow("cosine", ...cells(cosines)),
  });
  return html`<h3>Your sentence gets ${nameOf(best)}</h3>${table}`;
}
