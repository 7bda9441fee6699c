// The form for a slide's question.
import { type Choices, choiceFields } from "../../deck/choice-fields.ts";
import { clicksOf } from "../../deck/clicks.ts";
import type { Part, Question } from "../../project/deck.ts";
import { select } from "../../ui/controls.ts";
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
  const set = (changes: Partial<Question>) => editSlide(editing, { ask: merged(ask, changes) });
  // A slide's question always has a right choice.
  const setChoices = ({ choices, answer = choices[0] }: Choices) => set({ choices, answer });
  return html`<h3 class="asking">Its question</h3>
    ${line("Question", ask.question, (question) => set({ question }))}
    <fieldset><legend>Choices, with the right one marked</legend>${choiceFields(ask, "right", setChoices)}</fieldset>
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
