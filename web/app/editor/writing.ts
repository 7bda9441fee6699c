// A slide's commentary and notes.
import { markdown } from "../../deck/markdown.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { type Editing, editSlide } from "./editing.ts";
import { area } from "./fields.ts";

const MARKDOWN_HINT = "Markdown: **bold**, - a list, and formulas such as $\\log_2 x$";
const MARKUP = /[$*_`#|]|^\s*(-|\d+\.) /m;

export function writing(editing: Editing): Content {
  const { show, say = "", notes } = editing.slide;
  const write = (key: "say" | "notes") => (text: string) => editSlide(editing, { [key]: text || undefined });
  const label = show ? "Say (shown in a lesson, notes in a talk)" : "Words on the slide";
  // Without a view, the slide itself shows how the words look.
  const preview =
    show &&
    MARKUP.test(say) &&
    html`<div class="preview" role="group" aria-label="As it will look" tabindex="0">${markdown(say)}</div>`;
  return html`<div class="writing">
    <div class="say">${area(label, say, write("say"), MARKDOWN_HINT)}${preview}</div>
    ${area("Notes (only for you)", notes, write("notes"))}</div>`;
}
