// The text's language, and what follows from it: its controls, and what the Tokens tab says of it.
import { thisPage } from "../../engine/data.ts";
import type { TextSize } from "../../generated/engine/engine.js";
import { languageName, setting } from "../../ui/controls.ts";
import { amount, counted } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Control } from "../../ui/view.ts";

/** The setting's own control, with a way to fill it from a file. */
export function ownList(context: Context, name: "stopWords" | "lemmas"): Control {
  const [remark, say] = context.transient<Content>(name, undefined);
  const choose = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    input.value = "";
    if (file)
      import("./own-lists.ts").then(
        ({ openList }) => openList(context, name, file, say),
        (error) => say(error.message),
      );
  };
  const isOwn = !["none", "english", "language"].includes(context.latest[name] ?? "none");
  const opener =
    !thisPage.isOfflineFile &&
    (isOwn || name === "lemmas") &&
    html`<label class="button file">Open a ${name === "lemmas" ? "list of lemmas" : "stop list"}<input type="file"
      @change=${choose} /></label>${remark && html`<span class="muted" role="status">${remark}</span>`}`;
  return { name, content: [setting(context, name).content, opener] };
}

/** A link names the language that was detected, so this reads the same either way. The menu says which it was. */
export function aboutLanguage({ settings: { language }, summary, word }: Context, size: TextSize): Content {
  const unknown = "The language is not known. Set it under More.";
  const named = html`Language: <strong>${languageName(language)}</strong>`;
  const notes = summary.languageNotes.map((note) => html`<p class="alarm">${note}</p>`);
  const forms = summary.forms.map(
    (form, at) => html`${at > 0 && " · "}<bdi>${form.word}</bdi>&nbsp;<span class="muted">${amount(form.count)}</span>`,
  );
  const merged = html`<h3>Counted as “<bdi>${word}</bdi>”</h3>
    <p class="forms">${forms}</p>
    <p class="muted">Choose another word to see which of the text’s ${counted(size.forms, "form")} it has.</p>`;
  return html`<p class="language">${language === "none" ? unknown : named}</p>${notes}${size.forms > 0 && merged}`;
}
