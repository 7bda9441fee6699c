// The editor's boxes for a question's choices, on a slide or in a homework.
import { live } from "lit/directives/live.js";
import { inputValue } from "../ui/element.ts";
import { html } from "../ui/html.ts";
import type { Content } from "../ui/view.ts";

export interface Choices {
  choices: string[];
  answer?: string;
}

/** A deck names the right choice by its text, but “10” reads as “1” while it is typed. So its place is kept too. */
const rightPlaces = new WeakMap<string[], number>();

/** `group` names the radio buttons. Removing the right choice leaves no answer. */
export function choiceFields({ choices, answer }: Choices, group: string, change: (next: Choices) => void): Content {
  const known = rightPlaces.get(choices) ?? -1;
  const right = choices[known] === answer ? known : choices.indexOf(answer as string);
  const set = (next: string[], place: number) => {
    rightPlaces.set(next, place);
    change({ choices: next, answer: next[place] });
  };
  const row = (text: string, at: number) => {
    const remove = () => set(choices.toSpliced(at, 1), at === right ? -1 : right - Number(at < right));
    return html`<div class="choice"><input type="radio" name=${group} aria-label="Choice ${at + 1} is right"
        ?disabled=${text === "" && at !== right} .checked=${live(at === right)} @change=${() => set([...choices], at)} />
      <input type="text" dir="auto" aria-label="Choice ${at + 1}" placeholder="Choice ${at + 1}" .value=${live(text)}
        @input=${(event: Event) => set(choices.with(at, inputValue(event)), right)} />
      <button type="button" aria-label="Remove choice ${at + 1}" ?disabled=${choices.length <= 2}
        @click=${remove}>×</button></div>`;
  };
  const add = ({ target }: { target: HTMLElement }) => {
    // A frame later, the first letter would already have been lost.
    new MutationObserver((_, drawing) => {
      drawing.disconnect();
      target.previousElementSibling?.querySelector<HTMLElement>("[type=text]")?.focus();
    }).observe(target.parentNode as Node, { childList: true });
    set([...choices, ""], right);
  };
  return html`${choices.map(row)}<button type="button" class="link" @click=${add}>Add a choice</button>`;
}
