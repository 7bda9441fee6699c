// One doubtful word in its sentence, and the evidence for each word that it might stand for.

import type { Doubt, Fragment, Suggestion } from "../../../generated/engine/engine.js";
import { select } from "../../../ui/controls.ts";
import { amount, counted, percent, real } from "../../../ui/format.ts";
import { html } from "../../../ui/html.ts";
import { tableHead, tableRow } from "../../../ui/table.ts";
import type { Content, Control } from "../../../ui/view.ts";
import { why } from "../../../ui/why.ts";
import { contextWord, joined, target } from "../../../ui/words.ts";
import { gauge } from "../../shared/charts.ts";
import { RIGHT_MARK } from "./scores.ts";

const EVIDENCE = ["spelling", "frequency", "context"];
const FEATURES = ["is as typed", "slips", "shared pieces", "log of its uses", "fit to the context"];

/** The words of the context that speak most for a candidate. */
function supporters({ clues, features }: Suggestion): string[] {
  if ((features[4] ?? 0) <= 0) return [];
  const best = Math.max(0, ...clues.map(({ score }) => score));
  const strong = clues.filter(({ score }) => score > best / 3).sort((a, b) => b.score - a.score);
  return [...new Set(strong.map(({ word }) => word))].slice(0, 2);
}

function sentence(
  { sentence, position, typed, right, unknown, candidates: [best] }: Doubt,
  pick?: (position: number) => void,
): Content {
  const clues = best ? supporters(best) : [];
  const fragment = ({ text, word = "", position: own }: Fragment) => {
    if (own === undefined) return text;
    const isPlanted = own === position && right !== undefined && typed !== right;
    const shown =
      own === position
        ? html`<mark class="target">${isPlanted ? typed : text}</mark>`
        : clues.includes(word)
          ? html`<mark class="context">${text}</mark>`
          : text;
    if (!pick) return shown;
    const kind = unknown.includes(own) ? "unknown" : "";
    return html`<span class="checkable ${kind}" @click=${() => pick(own)}>${shown}</span>`;
  };
  const parts = [sentence.cutBefore && "… ", sentence.fragments.map(fragment), sentence.cutAfter && " …"];
  return html`<p class="doubted" dir="auto">${parts}</p>`;
}

/** The keyboard's way to do what selecting a word of the sentence does. */
export function wordChoice({ sentence, position }: Doubt, pick: (position: number) => void): Control {
  const words = sentence.fragments.filter((fragment) => fragment.position !== undefined);
  const choices = words.map(({ text, position }): [string, string] => [`${position}`, text]);
  return { name: "picked", content: select("Check", choices, `${position}`, (own) => pick(Number(own))) };
}

function reasons({ weights, pieces }: Doubt, { features, points, uses, clues, pieces: own }: Suggestion): Content[] {
  const term = (at: number) => `${real(weights[at])} × ${amount(features[at] ?? 0, at === 4 ? 3 : 2)}`;
  const shared = own.filter((piece) => pieces.includes(piece)).join(" ") || "none";
  const parts = clues.map(({ word, score }) => `${word} ${real(score, 3)}`).join(", ");
  return [
    `${term(0)} (as typed) + ${term(1)} (slips) + ${term(2)} (share of pieces) = ${real(points[0])} ` +
      `points. A slip drops, adds, changes or swaps a letter. Its pieces are ${own.join(" ")}, ` +
      `and the typed word has these of them: ${shared}.`,
    `It has ${counted(uses, "use")}, and ln ${amount(uses)} = ${real(features[3])}. ` +
      `${term(3)} = ${real(points[1])} points.`,
    `${term(4)} = ${real(points[2])} points. Its fit is a sum over the words around it: how far their cosine ` +
      `is above its usual one, with rare and near words counting most. ${parts || "There are none."}`,
  ];
}

export function candidates(
  doubt: Doubt,
  pick: ((position: number) => void) | undefined,
  [showsAll, showAll]: [boolean, (all: boolean) => void],
): Content {
  const { candidates, pieces, right, considered } = doubt;
  const reach = Math.max(0.1, ...candidates.flatMap(({ leads }) => leads));
  const row = (candidate: Suggestion, rank: number) => {
    const { word, features, leads, points, uses, share } = candidate;
    const slips = features[1] ? counted(features[1], "slip") : "as typed";
    const fit = (features[4] ?? 0) < 0 ? "fits badly" : "neutral";
    const notes = [slips, counted(uses, "use"), supporters(candidate).join(", ") || fit];
    const all = reasons(doubt, candidate);
    const cell = (note: string, at: number) =>
      html`<td class="evidence-${at}">${gauge(leads[at], [0, reach])}
        <small>${why(html`<bdi>${note}</bdi>`, all[at])}</small></td>`;
    const piece = (text: string) => html`<bdi class=${pieces.includes(text) ? "shared" : ""}>${text}</bdi> `;
    const rounded = share < 0.01 ? "<1%" : share > 0.99 && considered > 1 ? ">99%" : percent(share);
    const sum =
      `Its points are ${points.map((each) => real(each)).join(" + ")}. ` +
      `A softmax over the points of all ${counted(considered, "candidate")} gives this share.`;
    return html`<tr class=${rank === 0 ? "selected" : word === right || !features[1] ? "lit" : ""}>
      <td><bdi>${word}</bdi>${word === right && RIGHT_MARK}
        <small class="pieces">${candidate.pieces.map(piece)}</small></td>
      ${notes.map(cell)}<td>${why(rounded, sum)}</td></tr>`;
  };
  const table = html`<table class="numbers candidates">${tableHead("candidate, and its pieces", ...EVIDENCE, "share")}
    <tbody>${candidates.map(row)}</tbody></table>`;
  const hint = pick ? "Select any word to check it." : "A planted error, in a sentence that training did not see.";
  const opener =
    (showsAll || considered > candidates.length) &&
    html`<button class="link aside" aria-expanded=${showsAll}
      @click=${() => showAll(!showsAll)}>${showsAll ? "Show fewer" : `All ${considered} candidates`}</button>`;
  const key = html`<p class="legend"><span>A longer bar is stronger evidence than the others have.
    ${doubt.typed === right ? "This word was left as it was written." : hint} ${opener}</span></p>`;
  const list = showsAll ? html`<div class="scrolls" tabindex="0">${table}</div>` : table;
  return [sentence(doubt, pick), candidates.length > 0 && [list, key]];
}

export function advice({ typed, right, candidates }: Doubt): Content {
  const [best, second] = candidates;
  if (!best) return html`No word of this text is spelt nearly like ${target(typed)}, so there is nothing to offer.`;
  const name = (word: string) => html`<strong><bdi>${word}</bdi></strong>`;
  const isKept = best.features[1] === 0;
  const rival =
    candidates.find(({ word }) => word === right && word !== best.word) ??
    (isKept ? second : (candidates.find(({ features }) => !features[1]) ?? second));
  const gains = best.points.map((points, at) => points - (rival?.points[at] ?? 0));
  const decisive = gains.indexOf(Math.max(...gains));
  const clues = supporters(best).map(contextWord);
  const grounds = [
    "for its spelling",
    "for being commoner",
    clues.length > 0
      ? html`for its nearness to ${joined(clues)}`
      : html`because ${name(rival?.word ?? "")} fits the context worse`,
  ][decisive];
  // The corrector takes it that there may well be an error, which a typed sentence need not have.
  const isGuess = right === undefined && candidates.some(({ features }) => features[1] === 0);
  const change = isGuess
    ? html`It suspects ${target(typed)}, and offers ${name(best.word)}`
    : right === undefined
      ? html`The text’s dictionary lacks ${target(typed)}, so it offers ${name(best.word)}`
      : html`It reads ${target(typed)} as ${name(best.word)}`;
  const choice = isKept ? html`It leaves ${target(typed)} alone` : change;
  const because = !rival
    ? ", the only candidate"
    : Math.max(...gains) > 0
      ? html`, mostly ${grounds}`
      : ", though it has no evidence either way";
  const isWrong = right !== undefined && right !== best.word;
  return html`${choice}${because}.${isWrong && html` But the writer meant ${name(right)}.`}`;
}

export function weighing({ weights, candidates: [best] }: Doubt): Content {
  const row = (name: string, at: number) =>
    tableRow(name, real(weights[at]), amount(best?.features[at] ?? 0, at === 4 ? 3 : 2));
  return (
    best &&
    html`<h3>How the evidence is weighed</h3>
      <p>The weights are learnt from errors planted in other sentences: one set for non-words, and one for real words.
        Half of those real words were wrong, so it is more suspicious than a real spelling checker.</p>
      <table class="numbers tight">${tableHead("", "weight", html`<bdi>${best.word}</bdi>`)}
        <tbody>${FEATURES.map(row)}</tbody></table>`
  );
}
