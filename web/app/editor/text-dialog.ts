// The text that a deck's slides share, and the ways to replace it.
import { render } from "lit";
import { ask } from "../../engine/client.ts";
import { asTesguinoError } from "../../engine/errors.ts";
import { SAMPLES } from "../../engine/samples.ts";
import { type HeldSpec, Source } from "../../engine/source.ts";
import type { WithDeck } from "../../project/project.ts";
import { inputValue } from "../../ui/element.ts";
import { counted } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { openDialog } from "../share.ts";
import { titleOf } from "../storage/titles.ts";
import { isOnDeckText } from "./edits-of-text.ts";

export const nameOfText = (source: HeldSpec): string => SAMPLES.get(source.sample ?? "")?.title ?? titleOf(source);

export function showDeckText(home: WithDeck, use: (source: HeldSpec) => void, open: (files: File[]) => void): void {
  const dialog = openDialog("The deck’s text", "deck-dialog");
  const old = Source.from(home.source);
  const before = old.isEditable ? old.string : "";
  const typed = () => dialog.querySelector("textarea")?.value ?? "";
  const finish = (act: () => void) => {
    dialog.close();
    act();
  };
  // A text that no view can read is refused here, before it spoils every slide.
  const submit = async () => {
    if (typed() === before && old.isEditable) return dialog.close();
    const isTable = old.kind === "table" && /^[^\n]*[,\t][^\n]*\n[^\n]*[,\t] *\d/.test(typed());
    const spec = { [isTable ? "table" : "text"]: typed() };
    const trial = Source.from(spec);
    try {
      await ask(trial, {}, "describe", {});
      finish(() => use(spec));
    } catch (error) {
      draw(asTesguinoError(error).message);
    }
    trial.release();
  };
  const chooseFiles = (event: Event) => finish(() => open([...((event.target as HTMLInputElement).files ?? [])]));
  // Many views have nothing to show for a table or for vectors.
  const samples = [...SAMPLES].filter(([, { table, isPretrained }]) =>
    table ? old.kind === "table" : !isPretrained || old.kind === "vectors",
  );
  function draw(problem?: Content): void {
    render(
      html`<h2>The deck’s text</h2>
        <p class="muted">It is used by ${counted(home.deck.slides.filter(isOnDeckText).length, "slide")}. Paste another, and
          the lecture is remade on it.${!old.isEditable && ` For now it is “${nameOfText(home.source)}”.`}</p>
        ${home.deck.givenOut && html`<p class="muted">Homework already given out is marked on the text it had.</p>`}
        <textarea aria-label="Your text" dir="auto" rows="12" spellcheck="false" .value=${before}></textarea>
        <p class="alarm" role="alert">${problem}</p>
        <div class="actions">
          <select aria-label="Use a sample" @change=${(event: Event) => finish(() => use({ sample: inputValue(event) }))}>
            <option value="">Use a sample…</option>
            ${samples.map(([id, { title, size }]) => html`<option value=${id}>${title} (${size})</option>`)}</select>
          <label class="button file">Open a file<input type="file" multiple @change=${chooseFiles} /></label>
          <button class="button" @click=${() => dialog.close()}>Cancel</button>
          <button class="button primary" @click=${submit}>Use this text</button></div>`,
      dialog,
    );
  }
  draw();
  dialog.showModal();
  // So that pasting replaces it.
  dialog.querySelector("textarea")?.select();
}
