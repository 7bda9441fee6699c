// One document on its way from words to a guess.

import type { Classification, Excerpt, Push } from "../../../generated/engine/engine.js";
import { amount, counted, real, times } from "../../../ui/format.ts";
import { html } from "../../../ui/html.ts";
import { listing, sumOf } from "../../../ui/listing.ts";
import { tableRow } from "../../../ui/table.ts";
import type { Content } from "../../../ui/view.ts";
import { why } from "../../../ui/why.ts";
import { excerpt, joined } from "../../../ui/words.ts";
import { gauge } from "../../shared/charts.ts";
import { type Measure, RIGHT_MARK } from "./scores.ts";

/** On each side. */
const DRAWN_WORDS = 3;
/** A push under this share of the strongest is not drawn. */
const FAINT = 0.1;
const DRAWN_GROUPS = 5;

/** Enough places to tell the errors apart, whether the ratings are years or fractions. */
export function ratingsOf({ standing }: Classification): Measure {
  const usual = standing.scores[0]?.value || 1;
  const score = (value: number) => real(value, usual >= 100 ? 0 : usual >= 10 ? 1 : usual >= 0.1 ? 2 : 4);
  return { isError: true, score, lead: score };
}

export function labelOf(answer: Classification, value: number): string {
  return (
    answer.groups[value] ?? (Number.isInteger(value) ? `${value}`.replace("-", "−") : ratingsOf(answer).score(value))
  );
}

const signed = (value: number, places: number) => `${value > 0 ? "+" : ""}${real(value, places)}`;
const placesFor = ({ pushes: [first] }: Classification) =>
  Math.min(5, Math.max(1, 1 - Math.floor(Math.log10(Math.abs(first?.push || 1)))));
const total = ({ pushes, rest, lacking }: Classification) => sumOf(pushes, ({ push }) => push) + rest + lacking;
const strongest = ({ pushes }: Classification, sign: number) =>
  pushes.filter(({ push }) => sign * push > FAINT * Math.abs(pushes[0]?.push ?? 0)).slice(0, DRAWN_WORDS);

/** What a push to the left and to the right is towards. */
function sides(answer: Classification): [string, string] {
  return answer.rival === undefined
    ? ["lower", "higher"]
    : [labelOf(answer, answer.rival), labelOf(answer, answer.shown.truth)];
}

function pushes(answer: Classification, drawn: Push[]): Content {
  const [left, right] = sides(answer);
  const places = placesFor(answer);
  const reach = Math.abs(answer.pushes[0]?.push || 1);
  const row = ({ word, count, push, weighsLess }: Push) => {
    const reason =
      `It occurs ${times(count)}, which gives it ${weighsLess ? "less" : "more"} tf-idf weight than in the average ` +
      `document. That difference, times what the rule makes of its vector, is ${real(push, places + 2)}.`;
    return tableRow(
      html`<bdi class=${push > 0 ? "context" : "target"}>${word}</bdi>
        ${weighsLess && html`<small class="muted">(less than usual)</small>`}`,
      gauge(push, [-reach, reach]),
      why(signed(push, places), reason),
    );
  };
  const others = signed(total(answer) - sumOf(drawn, ({ push }) => push), places);
  const rest = html`<tfoot class="muted"><tr><td colspan="2">all other words</td>
    <td>${why(others, "Each pushes a little, and so does the lack of one. This is their sum.")}</td></tr></tfoot>`;
  return html`<table class="numbers pushes"><thead><tr><th>word</th>
    <th><span class="sides"><bdi class="target">← ${left}</bdi><bdi class="context">${right} →</bdi></span></th>
    <th>push</th></tr></thead>
    <tbody class="two-ended">${drawn.map(row)}</tbody>${rest}</table>`;
}

function groupScores({ groups, shown: { scores, truth, guess } }: Classification): Content {
  const order = [...scores.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
  const range: [number, number] = [Math.min(0, ...scores), Math.max(1, ...scores)];
  const row = (at: number) => {
    const reason = `The rule for ${groups[at]} aims at 1 for its documents and 0 for all others. The highest wins.`;
    return html`<tr class=${at === guess ? "selected" : at === truth ? "lit" : ""}>
      <td><bdi>${groups[at]}</bdi>${at === truth && RIGHT_MARK}</td>
      <td>${gauge(scores[at], range)}</td><td>${why(real(scores[at]), reason)}</td></tr>`;
  };
  return html`<table class="numbers"><thead><tr><th>group</th><td></td><th>score</th></tr></thead>
    <tbody>${order.filter((at, rank) => rank < DRAWN_GROUPS || at === truth).map(row)}</tbody></table>`;
}

function rating(answer: Classification, field: string): Content {
  const { score } = ratingsOf(answer);
  const sum = total(answer);
  const start = why(score(answer.start), "The mean of the documents that the rule was learnt from.");
  return html`<table class="numbers"><thead><tr><td></td><th><bdi>${field}</bdi></th></tr></thead><tbody>
    ${tableRow("average document", start)}
    ${tableRow("all the pushes", why(`${sum > 0 ? "+" : ""}${score(sum)}`, "The sum of every word’s push."))}
    <tr class="selected"><td>guess</td><td>${why(score(answer.shown.guess), "The sum of the two above.")}</td></tr>
    <tr class="lit"><td>truly</td><td>${labelOf(answer, answer.shown.truth)}</td></tr></tbody></table>`;
}

export function documentPicture(answer: Classification, field: string): Content {
  const drawn = [...strongest(answer, 1), ...strongest(answer, -1).reverse()];
  const roles = new Map(drawn.map(({ word, push }) => [word, push > 0 ? ("context" as const) : ("target" as const)]));
  const sentence = (each: Excerpt) => [excerpt(each, ({ word }) => roles.get(word ?? "")), " "];
  return html`<blockquote class="quoted"><strong><bdi>${answer.shown.name}</bdi>:</strong>
      ${answer.quoted.map(sentence)}</blockquote>
    <div class="working">${pushes(answer, drawn)}<span class="leads-to" aria-hidden="true">→</span>
      ${answer.groups.length > 0 ? groupScores(answer) : rating(answer, field)}</div>`;
}

/** Of a mistaken rating it names the words that led past the truth, and otherwise those that led from the mean. */
export function outcome(answer: Classification, isMistake: boolean): Content {
  const { truth, guess } = answer.shown;
  const name = (value: number) => html`<strong><bdi>${labelOf(answer, value)}</bdi></strong>`;
  const words = (sign: number) =>
    joined(
      strongest(answer, sign)
        .slice(0, 2)
        .map(({ word, weighsLess }) => html`${weighsLess && "a shortage of "}“<bdi>${word}</bdi>”`),
    );
  const pushed = (sign: number, where: string) =>
    strongest(answer, sign).length > 0 && html` It was pushed ${where} most by ${words(sign)}.`;
  if (answer.groups.length === 0) {
    const sign = Math.sign(guess - (isMistake ? truth : answer.start)) || 1;
    return html`The rule guesses ${name(guess)}, and it is ${name(truth)}.${pushed(sign, sign > 0 ? "up" : "down")}`;
  }
  return truth === guess
    ? html`The rule rightly says ${name(guess)}.${pushed(1, "there")}`
    : html`The rule says ${name(guess)}, but it is ${name(truth)}.${pushed(-1, "astray")}`;
}

/** Every push, so that the sum can be finished by hand. */
export function account(answer: Classification, isTfIdf: boolean): Content {
  const { pushes, start, rival, shown, penalties } = answer;
  const places = placesFor(answer) + 1;
  const [left, right] = sides(answer);
  const penalty = why(
    `a penalty of ${amount(penalties[shown.fold] ?? 0)}`,
    "The penalty keeps the rule’s numbers small. Five were tried, by cross-validation within the training folds.",
  );
  const rows = listing({
    head: ["word", "uses", "push"],
    items: pushes,
    first: 4,
    noun: "word",
    row: ({ word, count, push }) => tableRow(html`<bdi>${word}</bdi>`, amount(count), signed(push, places)),
    rest: (listed) => [
      signed(
        sumOf(pushes.slice(listed.length), ({ push }) => push),
        places,
      ),
    ],
    foot: [
      answer.distinctWords > pushes.length &&
        tableRow(counted(answer.distinctWords - pushes.length, "weaker word"), "", signed(answer.rest, places)),
      tableRow("words that it lacks", "", signed(answer.lacking, places)),
      tableRow("average document", "", real(start, places)),
      tableRow(
        rival === undefined ? "guess" : html`<bdi>${right}</bdi> − <bdi>${left}</bdi>`,
        "",
        real(start + total(answer), places),
      ),
    ],
  });
  return html`<h3>How it adds up</h3>
    <p>Each word is weighted by tf-idf${isTfIdf ? "" : ", and brings its vector at length 1"}.
      The rule is a ridge regression with ${penalty}, learnt without this document’s fold.</p>${rows}`;
}
