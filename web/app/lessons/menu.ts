import type { Deck } from "../../project/deck.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { type Guide, LESSONS } from "./guide.ts";

export function lessonMenu(guide: Guide): Content {
  const open = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) guide.open(file);
    input.value = "";
    document.getElementById("lessons")?.hidePopover();
  };
  const entry = ([id, file]: [string, string]) => {
    const { title, slides }: Deck = JSON.parse(file);
    return html`<button popovertarget="lessons" @click=${() => guide.open(id)}>
        <span>${title}</span><small>a guided lesson, in ${slides.length} steps</small></button>
      <a href="decks/${id}.html"><span>Its slides</span><small>a live deck for a lecture</small></a>`;
  };
  return html`<button class="button start" popovertarget="lessons">Lessons ▾</button>
    <div id="lessons" class="choices-menu" popover>${[...LESSONS].map(entry)}
      <label><span>Open a lesson file…</span><small>one that you or a teacher wrote</small>
        <input type="file" accept=".json" @change=${open} /></label>
      <a href="NOTICES.txt"><span>Licences</span><small>of Tesgüino and the libraries inside it</small></a></div>`;
}
