// A slide's commentary and notes.
import { markdown } from "../../deck/markdown.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { type Editing, editSlide } from "./editing.ts";
import { area } from "./fields.ts";
import { bold, FORMULAS, list, type Typed, withFormula } from "./markup.ts";

const HINTS = {
  commentary: "Students read this under the picture. When you present, it is with your notes.",
  words: "Each line stays a line. A formula goes between $ signs, as in $\\log_2 x$.",
};
const MARKUP = /[$*_`#|]|^\s*(-|\d+\.) /m;

function tools(write: (text: string) => void): Content {
  const apply = (tool: HTMLElement, change: (typed: Typed) => Typed) => {
    const box = tool.closest(".say")?.querySelector("textarea") as HTMLTextAreaElement;
    const { text, start, end } = change({ text: box.value, start: box.selectionStart, end: box.selectionEnd });
    box.value = text;
    box.focus();
    box.setSelectionRange(start, end);
    write(text);
  };
  const button = (label: string, change: (typed: Typed) => Typed, closes?: string) =>
    html`<button class=${closes ? "" : "button"} popovertarget=${closes ?? ""}
      @click=${({ target }: { target: HTMLElement }) => apply(target, change)}>${label}</button>`;
  const formula = ([name, latex]: [string, string]) => button(name, (typed) => withFormula(typed, latex), "formulas");
  return html`<div class="marks">${button("Bold", bold)}${button("List", list)}
    <button class="button" popovertarget="formulas">Formula ▾</button>
    <div id="formulas" popover><p class="muted">Insert one, then edit it as you like</p>
      ${Object.entries(FORMULAS).map(formula)}</div></div>`;
}

export function writing(editing: Editing): Content {
  const { show, say = "", notes } = editing.slide;
  const write = (key: "say" | "notes") => (text: string) => editSlide(editing, { [key]: text || undefined });
  const label = show ? "Commentary (not projected)" : "Words on the slide";
  // Without a view, the slide itself shows how the words look.
  const preview =
    show &&
    MARKUP.test(say) &&
    html`<div class="preview" role="group" aria-label="As it will look" tabindex="0">${markdown(say)}</div>`;
  return html`<div class="writing">
    <div class="say">${area(label, say, write("say"), show ? HINTS.commentary : HINTS.words)}
      ${tools(write("say"))}${preview}</div>
    ${area("Notes (only for you)", notes, write("notes"))}</div>`;
}
