// The form for a slide's question.
import { live } from "lit/directives/live.js";
import { clicksOf } from "../../deck/clicks.ts";
import type { Part, Question } from "../../project/deck.ts";
import { select } from "../../ui/controls.ts";
import { inputValue } from "../../ui/element.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { type Editing, editSlide, merged } from "./editing.ts";
import { area, line, ticks } from "./fields.ts";

export const NEW_QUESTION: Question = { question: "", choices: ["", ""], answer: "", because: "" };

const COVERED: [Part, string][] = [
  ["main", "The picture"],
  ["takeaway", "Its sentence"],
  ["neighbours", "Neighbours"],
  ["explain", "Explanation"],
];

export function questionForm(editing: Editing): Content {
  const { ask, show } = editing.slide;
  if (!ask) return undefined;
  const { choices, answer } = ask;
  const set = (changes: Partial<Question>) => editSlide(editing, { ask: merged(ask, changes) });
  const right = choices.indexOf(answer);
  const choice = (text: string, at: number) => {
    const put = (...texts: string[]) => {
      const next = choices.toSpliced(at, 1, ...texts);
      set({ choices: next, answer: at === right ? (texts[0] ?? next[0]) : answer });
    };
    return html`<div class="choice"><input type="radio" name="right" aria-label="Choice ${at + 1} is right"
        ?disabled=${text === "" && at !== right} .checked=${live(at === right)} @change=${() => set({ answer: text })} />
      <input type="text" dir="auto" aria-label="Choice ${at + 1}" .value=${live(text)}
        @input=${(event: Event) => put(inputValue(event))} />
      <button aria-label="Remove choice ${at + 1}" ?disabled=${choices.length <= 2}
        @click=${() => put()}>×</button></div>`;
  };
  const addChoice = async ({ target }: { target: HTMLElement }) => {
    set({ choices: [...choices, ""] });
    // This ends once the form has been drawn again.
    await editing.goTo(editing.click);
    target.previousElementSibling?.querySelector<HTMLElement>("[type=text]")?.focus();
  };
  return html`<h3 class="asking">Its question</h3>
    ${line("Question", ask.question, (question) => set({ question }))}
    <fieldset><legend>Choices, with the right one marked</legend>${choices.map(choice)}
      <button class="link" @click=${addChoice}>Add a choice</button></fieldset>
    ${area("Because", ask.because, (because) => set({ because }), "Shown with the answer")}
    ${show && revealed(editing, ask, set)}
    <button class="link" @click=${() => editSlide(editing, { ask: undefined })}>Remove the question</button>`;
}

function revealed(editing: Editing, ask: Question, set: (changes: Partial<Question>) => void): Content {
  const { hide = [], reveal = {} } = ask;
  const showAnswer = () => editing.goTo(clicksOf(editing.slide) - 1);
  const beats = editing.widget?.screen?.beats?.labels.map((label, at): [string, string] => [`${at + 1}`, label]);
  const buildTo = (beat: string) => {
    set({ reveal: merged(reveal, { beat: beat || undefined }) });
    showAnswer();
  };
  const changes = Object.entries(reveal)
    .filter(([name]) => !(beats && name === "beat"))
    .map(([name, text]) => `${name}: ${text.slice(0, 30)}`);
  const forget = html`<button class="link" @click=${() => set({ reveal: undefined })}>Change nothing</button>`;
  return html`${ticks("Covered until the answer", COVERED, hide, (hide) => set({ hide }))}
    ${beats && select("The answer builds the picture to", [["", "No further"], ...beats], reveal.beat ?? "", buildTo)}
    <p class="muted">${
      changes.length > 0
        ? html`The answer changes <bdi>${changes.join(", ")}</bdi>. ${forget}`
        : html`To reveal something else, <button class="link" @click=${showAnswer}>go to the answer</button>
          and change the view there.`
    }</p>`;
}
