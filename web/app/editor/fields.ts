// The editor's boxes. What is typed takes effect at once.
import { live } from "lit/directives/live.js";
import { inputValue } from "../../ui/element.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";

type Change = (text: string) => void;

export const icon = (path: string): Content =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${path} /></svg>`;

export function line(label: string, text: string | undefined, change: Change, hint = ""): Content {
  return html`<label class="field"><span>${label}</span><input type="text" dir="auto" placeholder=${hint}
    .value=${live(text ?? "")} @input=${(event: Event) => change(inputValue(event))} /></label>`;
}

export function area(label: string, text: string | undefined, change: Change, hint = ""): Content {
  return html`<label class="field area"><span>${label}</span><textarea dir="auto" rows="3" placeholder=${hint}
    .value=${live(text ?? "")} @input=${(event: Event) => change(inputValue(event))}></textarea></label>`;
}

/** `change` is given the ticked ids, in the order of `items`. */
export function ticks<Id extends string>(
  legend: string,
  items: [Id, string][],
  chosen: string[],
  change: (chosen: Id[]) => void,
): Content {
  const toggle = (id: Id) =>
    change(items.map(([item]) => item).filter((item) => chosen.includes(item) !== (item === id)));
  const tick = ([id, label]: [Id, string]) =>
    html`<label><input type="checkbox" .checked=${live(chosen.includes(id))}
      @change=${() => toggle(id)} />${label}</label>`;
  return html`<fieldset class="ticks"><legend>${legend}</legend>${items.map(tick)}</fieldset>`;
}
