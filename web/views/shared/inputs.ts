// Boxes for words, sentences and files.

import { thisPage } from "../../engine/data.ts";
import { asTesguinoError, notLoaded } from "../../engine/errors.ts";
import type { Field } from "../../project/fields.ts";
import type { OwnFile } from "../../project/project.ts";
import { inputValue } from "../../ui/element.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Control } from "../../ui/view.ts";

/** Takes effect on Enter or on leaving, since half a word is usually an unknown one. */
export function textBox(label: string, value: string, commit: (text: string) => void, kind = ""): Content {
  return html`<input class="typed ${kind}" type="text" dir="auto" spellcheck="false" autocapitalize="off"
    aria-label=${label}
    placeholder=${label} .value=${value} @change=${(event: Event) => commit(inputValue(event).trim())} />`;
}

/** Empties itself once its text has been taken. */
export function addBox(label: string, add: (text: string) => void): Content {
  const commit = (event: Event) => {
    const text = inputValue(event).trim();
    (event.target as HTMLInputElement).value = "";
    if (text) add(text);
  };
  return html`<input class="typed wide" type="text" dir="auto" aria-label=${label} placeholder=${label}
    @change=${commit} />`;
}

export function textArea(
  label: string,
  value: string,
  rows: number,
  commit: (text: string) => void,
  event: "input" | "change" = "input",
): Content {
  const heard = (happened: Event) => happened.type === event && commit(inputValue(happened));
  return html`<textarea class="typed" dir="auto" spellcheck="false" aria-label=${label}
    placeholder=${label} rows=${rows}
    .value=${value} @input=${heard} @change=${heard}></textarea>`;
}

export function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

export function checkBox(name: string, label: string, checked: boolean, change: (checked: boolean) => void): Control {
  const toggle = (event: Event) => change((event.target as HTMLInputElement).checked);
  const tick = html`<input type="checkbox" .checked=${checked} @change=${toggle} />`;
  return {
    name,
    content: html`<label class="field">${tick}<span>${label}</span></label>`,
  };
}

/** The two words at the ends of an axis. */
export function useEnds(context: Context, field: Field<string[]>, label: string): [[string, string], Control] {
  const [{ ends }, update] = context.state({ ends: field });
  const usual = field.read(undefined);
  const [high = usual[0] ?? "", low = usual[1] ?? ""] = ends;
  const box = (at: number, end: string) => {
    const commit = (word: string) => update({ ends: [high, low].with(at, word || end) });
    return textBox(`${label}, ${at ? "minus" : "plus"}`, end, commit, "short");
  };
  const content = html`<span class="field">${label} ${box(0, high)} − ${box(1, low)}</span>`;
  return [[high, low], { name: field.attribute, content }];
}

/** The widget that an event happened in, where a dialog can be shown. */
export const rootOf = ({ target }: Event): ParentNode => (target as Node).getRootNode() as ParentNode;

export async function textsOf(files: File[], how: "readWords" | "readWhole"): Promise<OwnFile[]> {
  const read = (await import("../../engine/intake/read.ts").catch(notLoaded))[how];
  return Promise.all(files.map(async (file) => ({ name: file.name, text: await read(file) })));
}

export function fileButton(
  label: string,
  open: (files: File[], root: ParentNode) => Promise<void>,
  refused: (message: string) => void,
  multiple = false,
): Content {
  if (thisPage.isOfflineFile) return undefined;
  const choose = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) open(files, rootOf(event)).catch((error) => refused(asTesguinoError(error).message));
  };
  return html`<label class="button file">${label}<input type="file" ?multiple=${multiple} @change=${choose} /></label>`;
}
