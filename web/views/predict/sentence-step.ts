// One step of a model that reads a whole sentence each way, and so guesses each of its words twice.

import { styleMap } from "lit/directives/style-map.js";
import type { OutputRow, SentenceStep, StepDetail } from "../../generated/engine/engine.js";
import { amount, counted, percent, range, real } from "../../ui/format.ts";
import * as math from "../../ui/formula.ts";
import { heatStyle } from "../../ui/heat.ts";
import { html } from "../../ui/html.ts";
import { listing, sumOf } from "../../ui/listing.ts";
import { tableHead, tableRow } from "../../ui/table.ts";
import { tableForm } from "../../ui/table-form.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { target } from "../../ui/words.ts";
import { PICKED_NUMBER } from "../shared/picked.ts";
import { STATE } from "./manifest.ts";
import { dotProduct, signed } from "./step-working.ts";

const WORDS_SHOWN = 9;
const RIVALS = 2;

/** One of a step's guesses. */
interface Guess {
  /** Its place in the step's tables. */
  at: number;
  /** Which of the sentence's words it guesses. */
  place: number;
  isForward: boolean;
  chance: number;
  loss: number;
  truth: OutputRow | undefined;
}

/** A word that a guess scored. */
interface Candidate {
  output: OutputRow;
  score: number;
  chance: number;
  boost: number;
  isReal: boolean;
}

interface Reading {
  step: StepDetail;
  /** As they are written. */
  words: string[];
  guesses: Guess[];
  chosen: Guess;
  choose(at: number): void;
}

export function sentenceStep(
  context: Context,
  step: StepDetail,
  { real: truths, losses, boosts }: SentenceStep,
  readout: Content,
): Pick<Screen, "sentence" | "main" | "explain" | "tryThis"> | undefined {
  const [input, choose] = context.field(STATE.input);
  const [picked = 0, pick] = context.field(PICKED_NUMBER);
  const positions = [step.centre, ...step.window];
  const fragments = step.excerpt.fragments.filter(({ position }) => positions.includes(position ?? -1));
  const words = fragments.map(({ text }) => text);
  const guesses = truths.map((column, at): Guess => {
    const isForward = at < words.length;
    const truth = step.outputs[column];
    const place = isForward ? at : truths.length - 1 - at;
    return { at, place, isForward, truth, chance: truth?.predictions[at] ?? 0, loss: losses[at] ?? 0 };
  });
  const followed = fragments.findIndex(({ word }) => word === context.word);
  const chosen = guesses[input ?? -1] ?? guesses[followed > 0 ? followed : Math.floor(words.length / 2)];
  if (!chosen) return undefined;
  const reading = { step, words, guesses, chosen, choose };
  const candidates = step.outputs
    .map((output, column): Candidate => {
      const [score = 0, chance = 0] = [output.scores[chosen.at], output.predictions[chosen.at]];
      return { output, score, chance, boost: boosts[column] ?? 0, isReal: output === chosen.truth };
    })
    .sort((a, b) => Number(b.isReal) - Number(a.isReal) || b.chance - a.chance);
  const rivals = context.isOnSlide ? 1 : RIVALS;
  const explained = (picked <= rivals && candidates[picked]) || candidates[0];
  return {
    sentence: "A step reads one sentence each way, guesses every word from either side, and learns from the errors.",
    main: html`<div class="step-head"><h3>${task(reading)}</h3><span class="muted">${readout}</span></div>
      ${picture(reading)}
      <div class="scrolls">${table(candidates, 1 + rivals, explained, pick)}</div>`,
    explain: explained && explanation(reading, candidates, explained),
    tryThis: candidates.every(({ score }) => score === 0)
      ? "Output vectors start at zero, so every guess is the same. Run an epoch, and look again."
      : "Find a word that one direction guesses well and the other badly. What does that side know?",
  };
}

/** A long sentence takes several steps, so the word next door may be outside this one. */
function task({ step, chosen: { place, isForward } }: Reading): Content {
  const nextDoor = step.centre + place + (isForward ? -1 : 1);
  const neighbour = step.excerpt.fragments.find(({ position }) => position === nextDoor)?.text;
  if (neighbour === undefined) return `Which word comes ${isForward ? "first" : "last"}?`;
  return html`Which word comes ${isForward ? "after" : "before"} “<bdi>${neighbour}</bdi>”?`;
}

/** Each word, between the probabilities that the two directions gave it. What the chosen guess has read is marked. */
function picture({ words, guesses, chosen, choose }: Reading): Content {
  const of = (place: number, isForward: boolean) => guesses[isForward ? place : guesses.length - 1 - place];
  const from = Math.max(0, Math.min(chosen.place - Math.floor(WORDS_SHOWN / 2), words.length - WORDS_SHOWN));
  const to = Math.min(words.length, from + WORDS_SHOWN);
  const best = Math.max(...guesses.map(({ chance }) => chance));
  const bar = (guess: Guess | undefined) =>
    guess &&
    html`<button class=${guess.isForward ? "forward" : "backward"} aria-pressed=${guess === chosen}
      aria-label="${percent(guess.chance)} for ${words[guess.place]}, ${guess.isForward ? "forwards" : "backwards"}"
      @click=${() => choose(guess.at)}><i style=${styleMap({ "--share": guess.chance / best })}></i>
      ${percent(guess.chance)}</button>`;
  const column = (place: number) => {
    const isRead = chosen.isForward ? place < chosen.place : place > chosen.place;
    const isUnknown = of(place, true)?.truth?.row.label === "<unk>";
    const word = html`<bdi>${words[place]}</bdi>${isUnknown && html`<small title="Read as <unk>">*</small>`}`;
    const marked =
      isRead || place === chosen.place
        ? html`<mark class=${isRead ? "context" : "target"}>${word}</mark>`
        : html`<span>${word}</span>`;
    return html`<li>${bar(of(place, true))}${marked}${bar(of(place, false))}</li>`;
  };
  const more = (count: number, place: number) =>
    count > 0 &&
    html`<li class="rest"><button class="link" aria-label=${counted(count, place < from ? "earlier word" : "later word")}
      @click=${() => choose(of(place, chosen.isForward)?.at ?? 0)}>+${count}</button></li>`;
  const rows = () => [
    ["word", "forwards", "backwards"],
    ...words.map((word, place) => [word, of(place, true)?.chance ?? 0, of(place, false)?.chance ?? 0]),
  ];
  const shown = range(to).slice(from);
  const hasUnknown = shown.some((place) => of(place, true)?.truth?.row.label === "<unk>");
  return html`<div class="figure both-ways">${tableForm("The probability that each word was given", rows)}
    <p class="legend">Above: each word’s probability from the words before it</p>
    <ol dir="auto">${more(from, from - 1)}${shown.map(column)}${more(words.length - to, to)}</ol>
    <p class="legend">Below: from the words after it${hasUnknown && ". * is rare, and read as <unk>"}</p></div>`;
}

/** A drawn word has the probability of all that it stands for. */
function nameOf({ output: { row }, boost, isReal }: Candidate): Content {
  const others = Math.exp(boost);
  const note = boost > 0 && html` <small class="muted">× ${amount(others, others < 10 ? 1 : 0)}</small>`;
  return isReal ? target(row.label) : html`<bdi>${row.label}</bdi>${note}`;
}

function table(candidates: Candidate[], count: number, explained: Candidate | undefined, pick: (at: number) => void) {
  const row = (candidate: Candidate, at: number) => {
    const { score, chance, isReal } = candidate;
    return html`<tr class=${candidate === explained ? "chosen" : ""} @click=${() => pick(at)}>
      <td><button aria-pressed=${candidate === explained}>${nameOf(candidate)}</button></td><td>${real(score)}</td>
      <td style=${styleMap(heatStyle(chance, { largest: 1 }))}>${real(chance, 3)}</td><td>${Number(isReal)}</td>
      <td><strong>${signed(Number(isReal) - chance)}</strong></td></tr>`;
  };
  const rest = candidates.slice(count);
  const others = listing({
    head: ["word", "score", "softmax"],
    items: rest,
    first: 12,
    noun: "word",
    row: (other) => tableRow(nameOf(other), real(other.score), real(other.chance, 3)),
  });
  const share = sumOf(rest, ({ chance }) => chance);
  const restRow = html`<tr class="muted"><td colspan="2">${why("all other words", others)}</td>
    <td>${why(real(share, 3), "The probabilities of all words add up to 1.")}</td><td>0</td><td></td></tr>`;
  return html`<table class="numbers outputs">${tableHead("", "score", "softmax", "truth", "error")}
    <tbody>${candidates.slice(0, count).map(row)}${rest.length > 0 && restRow}</tbody></table>`;
}

function explanation({ step, words, guesses, chosen }: Reading, all: Candidate[], shown: Candidate): Content {
  const { call, equation, name, num, operand, over, result, sup, symbol } = math;
  const { output, score, chance, boost } = shown;
  const dot = [symbol("h"), "·", symbol("u")];
  const boosted = equation(
    name("score"),
    [num(real(score - boost)), "+", call("ln", num(real(Math.exp(boost), 1)))],
    result(real(score, 4)),
  );
  const sampling = html`<p class="muted">To be quick, it scores only ${counted(all.length, "word")}.
    One marked × was drawn to stand for that many.</p>`;
  const power = (exponent: math.Term) => sup(symbol("e"), exponent);
  const total = sumOf(all, ({ score }) => Math.exp(score));
  const losses = listing({
    head: ["guess", "probability", "−ln"],
    items: guesses,
    first: 0,
    noun: "term",
    row: ({ place, isForward, chance, loss }) =>
      tableRow(html`${isForward ? "→" : "←"} <bdi>${words[place]}</bdi>`, real(chance, 4), real(loss, 4)),
  });
  return html`<h3>The numbers for “<bdi>${output.row.label}</bdi>”</h3>
    ${dotProduct(["h", "u"], dot, step.hidden[chosen.at] ?? [], output.row.before, score - boost)}
    ${boost > 0 && boosted}
    ${equation(
      name("guess"),
      over(power(name("score")), ["Σ", math.space, power(name("score"))]),
      over(power(operand(real(score))), num(amount(total))),
      result(real(chance, 4)),
    )}
    <p class="muted">The score is h · u: h is the LSTM’s state after the marked words, and u is this word’s row.
      The error moves u, and flows back to every word that was read.</p>
    ${all.some(({ boost }) => boost > 0) && sampling}
    <h3>The loss of this step</h3>
    ${equation(name("loss"), ["−", "Σ", math.space, call("ln", name("guess"))], result(real(step.loss, 4)))}
    ${losses}`;
}
