// Where a student answers. It says how a number is read, and never whether it is right.
import { live } from "lit/directives/live.js";
import { inputValue } from "../../ui/element.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { NOT_A_NUMBER, readNumber } from "../../views/practice/check.ts";
import { type Item, takesNumber } from "./sheet.ts";

export const isUnreadable = (item: Item, typed = ""): boolean =>
  takesNumber(item) && typed.trim() !== "" && readNumber(typed) === undefined;

export interface Answering {
  /** The question's place on the sheet, and the id of its wording. */
  number: number;
  wordingId: string;
  typed: string;
  /** A number that is still being typed, such as “−” or “3/”, is not yet at fault. */
  isTyping: boolean;
  answer(typed: string): void;
}

export function answerBox(item: Item, { number, wordingId, typed, isTyping, answer }: Answering): Content {
  const label = `Answer ${number}`;
  const onInput = (event: Event) => answer(inputValue(event));
  const choice = (text: string) => html`<label><input type="radio" name="choice-${number}"
    .checked=${live(text === typed)} @change=${() => answer(text)} /><bdi>${text}</bdi></label>`;
  if (item.own?.choices)
    return html`<div class="options" role="radiogroup" aria-labelledby=${wordingId}>${item.own.choices.map(choice)}</div>`;
  if (!takesNumber(item))
    return html`<textarea rows="4" dir="auto" maxlength="20000" aria-label=${label} aria-describedby=${wordingId}
      .value=${live(typed)} @input=${onInput}></textarea>`;
  const value = readNumber(typed);
  const isFaulty = isUnreadable(item, typed) && !isTyping;
  const reading = value !== undefined && Number(typed) !== value && `Read as ${Number(value.toPrecision(6))}`;
  // A phone's keypad for decimals has no minus sign, so this is a box for text.
  return html`<div class="answer"><input type="text" autocomplete="off" spellcheck="false" maxlength="40"
      aria-label=${label} placeholder="Your answer" aria-describedby="${wordingId} reading-${number}"
      aria-invalid=${isFaulty} .value=${live(typed)} @input=${onInput} />
    <span id="reading-${number}" class=${isFaulty ? "alarm" : "muted"} aria-live="polite"
      >${isFaulty ? NOT_A_NUMBER : reading}</span></div>`;
}
