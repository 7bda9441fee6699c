// Controls. Those for settings are made from the engine's table, so their labels and limits are written once.

import { live } from "lit/directives/live.js";
import { SETTINGS, type Settings } from "../generated/tables.ts";
import { asText, splitList } from "../project/text-form.ts";
import { inputValue } from "./element.ts";
import { html } from "./html.ts";
import type { Content, Context, Control } from "./view.ts";

type Name = keyof Settings;
/** Settings can be changed even when they have left the engine with nothing to say. */
type Settable = Pick<Context, "latest" | "set"> & { settings: Partial<Settings> };

const OPTION_LABELS: Record<string, string> = {
  ppmi: "PPMI",
  tfidf: "tf-idf",
  sklearn: "scikit-learn",
  raw: "Raw count",
  log: "Log count",
  "jensen-shannon": "Jensen-Shannon",
  dot: "Dot product",
  skipgram: "Skip-gram",
  svd: "SVD",
  language: "The text’s language",
  spaces: "Split at spaces",
};

export function optionLabel(option: string): string {
  return OPTION_LABELS[option] ?? option.charAt(0).toUpperCase() + option.slice(1);
}

const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language" });
let languages: [string, string][] | undefined;

export const languageName = (code: string): string =>
  code.length > 2 ? optionLabel(code) : (LANGUAGE_NAMES.of(code) ?? code);

/** Auto and none, and then by name. */
function languageChoices(codes: string[]): [string, string][] {
  languages ??= codes
    .map((code): [string, string] => [code, languageName(code)])
    .sort(([a, first], [b, second]) => b.length - a.length || first.localeCompare(second, "en"));
  return languages;
}

function specOf(name: Name) {
  const spec = SETTINGS.find((candidate) => candidate.name === name);
  if (!spec) throw new Error(`no setting ${name}`);
  return spec;
}

/** What the user has just chosen, even if the engine has not caught up. */
function current({ latest, settings }: Settable, name: Name): string {
  return latest[name] ?? asText(settings[name] ?? "");
}

export function segmented<Id extends string>(
  label: string,
  choices: [Id, string][],
  chosen: string,
  choose: (id: Id) => void,
): Content {
  const button = ([id, text]: [Id, string]) =>
    html`<button aria-pressed=${id === chosen} @click=${() => choose(id)}>${text}</button>`;
  return html`<div class="segmented" role="group" aria-label=${label}>${choices.map(button)}</div>`;
}

export function select<Id extends string>(
  label: string,
  choices: [Id, string][],
  chosen: string,
  choose: (id: Id) => void,
  help = "",
): Content {
  return html`<label class="field" title=${help}><span>${label}</span>
    <select @change=${(event: Event) => choose(inputValue(event) as Id)}>
      ${choices.map(([id, text]) => html`<option value=${id} .selected=${live(id === chosen)}>${text}</option>`)}
    </select>
  </label>`;
}

/** A button that chooses files, or all those of a folder. */
export function fileButton(
  label: string,
  take: (files: File[]) => void,
  { isFolder = false, title = "" } = {},
): Content {
  const choose = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // The same file can then be chosen again.
    input.value = "";
    if (files.length > 0) take(files);
  };
  return html`<label class="button file" title=${title}>${label}<input type="file" multiple
    ?webkitdirectory=${isFolder} @change=${choose} /></label>`;
}

export interface Sliding {
  min?: number;
  max: number;
  step?: number;
  format?(value: number): string;
}

export function rangeInput(
  label: string,
  value: number,
  { min = 0, max, step = 1, format = String }: Sliding,
  slide: (value: number) => void,
  help = "",
): Content {
  const onInput = (event: Event) => slide(Number(inputValue(event)));
  return html`<label class="field slider" title=${help}><span>${label}</span>
    <input type="range" aria-label=${label} min=${min} max=${max} step=${step} .value=${live(String(value))}
      @input=${onInput} />
    <output>${format(value)}</output>
  </label>`;
}

/** A number setting over the part of its range that is worth exploring. */
export function slider(
  context: Settable,
  name: Name,
  sliding: Sliding,
  value = Number(current(context, name)),
): Control {
  const { label, help, values } = specOf(name);
  const bounds = { min: values.kind === "number" ? values.min : 0, ...sliding, max: Math.max(sliding.max, value) };
  return { name, content: rangeInput(label, value, bounds, (next) => context.set({ [name]: next }), help) };
}

/** The plain control for any setting. `only` narrows a choice. */
export function setting(context: Settable, name: Name, only?: (option: string) => boolean): Control {
  const { label, help, values } = specOf(name);
  const value = current(context, name);
  const set = (next: string | boolean | undefined) => context.set({ [name]: next });
  const field = (input: Content) => html`<label class="field" title=${help}><span>${label}</span>${input}</label>`;
  const commit = (event: Event) => {
    if ((event.target as HTMLInputElement).reportValidity()) set(inputValue(event) || undefined);
  };
  let content: Content;
  if (values.kind === "flag") {
    const toggle = (event: Event) => set((event.target as HTMLInputElement).checked);
    content = field(html`<input type="checkbox" .checked=${live(value !== "false")} @change=${toggle} />`);
  } else if (values.kind === "number") {
    content = field(
      html`<input type="number" min=${values.min} max=${values.max} step=${values.whole ? 1 : "any"} .value=${value}
        @change=${commit} />`,
    );
  } else if (values.kind === "choice" && name === "language") {
    const chosen = context.latest.language ?? "auto";
    const found = chosen === "auto" && context.settings.language;
    const choices = languageChoices(values.options).filter(([code, text]) => code !== text || code === chosen);
    content = select(
      label,
      choices.with(0, ["auto", found && found !== "none" ? `Auto: ${languageName(found)}` : "Auto"]),
      chosen,
      set,
      help,
    );
  } else if (values.kind === "choice") {
    const choices = values.options
      .filter(only ?? Boolean)
      .map((option): [string, string] => [option, optionLabel(option)]);
    content = select(label, choices, value, set, help);
  } else {
    const named = values.options.includes(value);
    const choices = [
      ...values.options.map((option): [string, string] => [option, optionLabel(option)]),
      ["", "My own list"] as [string, string],
    ];
    const [about, example] =
      name === "lemmas"
        ? ["Lemmas and their forms", "go went gone, be am is"]
        : ["Words to remove", "words, with commas"];
    const list = html`<input type="text" placeholder=${example} .value=${splitList(value).join(", ")}
      @change=${commit} />`;
    content = [
      select(label, choices, named ? value : "", set, help),
      !named && html`<label class="field"><span>${about}</span>${list}</label>`,
    ];
  }
  return { name, content };
}

const ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  reset: "M2 2h2v12H2zM14 2v12L5 8z",
  back: "M11 2l1.5 1.5L8 8l4.5 4.5L11 14 5 8z",
  next: "M5 2L3.5 3.5 8 8l-4.5 4.5L5 14l6-6z",
};

export function iconButton(
  icon: keyof typeof ICONS,
  label: string,
  act: () => void,
  { primary = false, disabled = false } = {},
): Content {
  return html`<button class="button ${primary ? "primary" : ""}" ?disabled=${disabled} @click=${act}>
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[icon]} /></svg>${label}
  </button>`;
}
