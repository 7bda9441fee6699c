// The editor's controls for a homework slide.
import { live } from "lit/directives/live.js";
import { EXERCISE_KINDS, type ExerciseKind, type Homework, type OwnQuestion } from "../../project/deck.ts";
import { inputValue } from "../../ui/element.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { NOT_A_NUMBER, readNumber } from "../../views/practice/check.ts";
import { choiceFields } from "../choice-fields.ts";
import css from "./form.css?inline";
import { accepts, toleranceOf } from "./key.ts";
import { KINDS, kindsIn } from "./kinds.ts";

const newId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

export const newHomework = (): Homework => ({ id: newId(), kinds: ["count", "ppmi", "cosine"], questions: [] });

const BLANKS: [string, OwnQuestion][] = [
  ["Choices", { question: "", choices: ["", ""] }],
  ["A number", { question: "", isNumber: true }],
  ["Free text", { question: "" }],
];

type Edit = (changes: Partial<OwnQuestion>) => void;

export function homeworkForm(homework: Homework, change: (homework: Homework) => void): Content {
  const { kinds, questions, isRandom = false } = homework;
  const set = (changes: Partial<Homework>) => change({ ...homework, ...changes });
  const toggle = (kind: ExerciseKind) =>
    set({ kinds: EXERCISE_KINDS.filter((each) => kinds.includes(each) !== (each === kind)) });
  const tick = (label: string, isOn: boolean, act: () => void) =>
    html`<label class="tick"><input type="checkbox" .checked=${live(isOn)} @change=${act} />${label}</label>`;
  const own = (question: OwnQuestion, at: number) => {
    const put = (...others: OwnQuestion[]) => set({ questions: questions.toSpliced(at, 1, ...others) });
    const edit: Edit = (changes) => put({ ...question, ...changes });
    // As the students see it: after the exercises, and with blank questions left out.
    const before = questions.slice(0, at).filter(({ question }) => question.trim() !== "");
    const number = kindsIn(homework).length + before.length + 1;
    const name = question.question.trim() === "" ? "New question" : `Question ${number}`;
    return html`<fieldset class="own"><legend>${name}</legend>
      <textarea rows="2" dir="auto" aria-label=${name} .value=${live(question.question)}
        @input=${(event: Event) => edit({ question: inputValue(event) })}></textarea>
      ${answerFields(question, at, edit)}
      <button type="button" class="link" @click=${() => put()}>Remove ${name.toLowerCase()}</button></fieldset>`;
  };
  const add = ([label, blank]: (typeof BLANKS)[number]) =>
    html`<button type="button" class="button" @click=${() => set({ questions: [...questions, blank] })}>${label}</button>`;
  return html`<div class="homework-form"><style>${css}</style>
    <fieldset><legend>Exercises, different for each student</legend>
      ${EXERCISE_KINDS.map((kind) => tick(KINDS[kind].label, kinds.includes(kind), () => toggle(kind)))}</fieldset>
    ${tick("Use random tables, not the deck’s text", isRandom, () => set({ isRandom: !isRandom }))}
    ${questions.map(own)}
    <fieldset><legend>Add a question of your own</legend><div class="line wraps">${BLANKS.map(add)}</div></fieldset>
    <fieldset><legend>For another class</legend>
      <p class="muted">New numbers make it a new homework, which is marked separately.</p>
      <button type="button" class="link" @click=${() => set({ id: newId() })}>Draw new numbers</button>
    </fieldset></div>`;
}

function answerFields(question: OwnQuestion, at: number, edit: Edit): Content {
  const { choices, answer } = question;
  if (choices) {
    const isTicked = answer?.trim() && choices.includes(answer);
    return html`${choiceFields({ choices, answer }, `right-choice-${at}`, edit)}
      ${!isTicked && html`<p class="alarm">Tick the right choice, or this is not marked.</p>`}`;
  }
  if (question.isNumber) return numberFields(question, edit);
  return html`<p class="muted">The answers are listed for you to read, and to mark if you wish.</p>`;
}

function accepted(own: OwnQuestion, value: number): Content {
  const tolerance = toleranceOf(own);
  const [low, high] = [value - tolerance, value + tolerance].map((end) => String(Number(end.toPrecision(8))));
  const rounded = Number(value.toFixed(2));
  return html`<p class="muted">Accepts ${tolerance === 0 ? `only ${low}` : `${low} to ${high}`}.</p>
    ${
      rounded !== 0 &&
      !accepts(own, rounded) &&
      html`<p class="alarm">Students work to two decimal places, and ${rounded} would be wrong. Ask for more in the
        question.</p>`
    }`;
}

function numberFields(own: OwnQuestion, edit: Edit): Content {
  const { answer = "", within } = own;
  const value = readNumber(answer);
  const setWithin = (event: Event) => {
    const typed = readNumber(inputValue(event));
    edit({ within: typed && Math.abs(typed) });
  };
  return html`<div class="line"><label>Right answer<input type="text" .value=${live(answer)}
        @input=${(event: Event) => edit({ answer: inputValue(event) })} /></label>
      <label>Give or take<input type="text" placeholder="rounding" .value=${String(within ?? "")}
        @change=${setWithin} /></label></div>
    ${value === undefined && html`<p class="alarm">${NOT_A_NUMBER} Until then this is not marked.</p>`}
    ${value !== undefined && accepted(own, value)}`;
}
