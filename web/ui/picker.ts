import { nothing, type TemplateResult } from "lit";
import { ask } from "../engine/client.ts";
import type { Given } from "../engine/protocol.ts";
import type { Axis } from "../generated/engine/engine.js";
import { define, inputValue, Part } from "./element.ts";
import { html } from "./html.ts";
import type { Content, Context } from "./view.ts";

export interface Picking {
  label: string;
  value?: string;
  axis?: Axis;
  /** Changes the settings under which labels are suggested. */
  settings?: Given;
  /** If any are listed, no others are offered. */
  among?: string[];
  pick(label: string): void;
  /** With this, columns are offered after the rows. */
  pickColumn?(label: string): void;
}

interface Suggestion {
  label: string;
  isColumn?: boolean;
}

const folded = (text = "") => text.trim().normalize("NFKC").replaceAll("’", "'").toLowerCase();

/** A box that finds a word or a document as one types. */
export function picker(context: Context, picking: Picking): Content {
  const settings = { ...context.settings, ...picking.settings };
  const labels = async (typed: string, axis: Axis, count: number) =>
    picking.among?.length
      ? picking.among.filter((label) => folded(label).includes(folded(typed)))
      : ask(context.source, settings, "suggest", { typed, axis, count });
  const suggest = async (typed: string): Promise<Suggestion[]> => {
    const [own, columns] = await Promise.all([
      labels(typed, picking.axis ?? "rows", picking.pickColumn ? 5 : 8),
      picking.pickColumn ? labels(typed, "columns", 3) : [],
    ]);
    return [...own.map((label) => ({ label })), ...columns.map((label) => ({ label, isColumn: true }))];
  };
  return html`<tesguino-picker .picking=${picking} .suggest=${suggest}></tesguino-picker>`;
}

/** Several words or documents, each with a way to remove it, and a box for adding one. */
export function chips(
  context: Context,
  chosen: string[],
  picking: Omit<Picking, "pick">,
  change: (chosen: string[]) => void,
): { list: Content; box: Content } {
  const chip = (label: string) => html`<button class="chip" aria-label="Remove ${label}"
    @click=${() => change(chosen.filter((other) => other !== label))}><bdi>${label}</bdi> ×</button>`;
  const pick = (label: string) => change([...new Set([...chosen, label])]);
  return { list: chosen.map(chip), box: picker(context, { ...picking, pick }) };
}

class Picker extends Part {
  static override properties = {
    picking: {},
    suggest: {},
    found: { state: true },
    active: { state: true },
    refused: { state: true },
  };
  declare picking: Picking;
  declare suggest: (typed: string) => Promise<Suggestion[]>;
  declare found: Suggestion[] | undefined;
  /** −1 until the typed text is one of those found, or an arrow key chooses one. */
  declare active: number;
  /** What was typed when Enter found no such label. */
  declare refused: string | undefined;
  #asked: Promise<Suggestion[]> | undefined;

  get #input(): HTMLInputElement {
    return this.querySelector("input") as HTMLInputElement;
  }

  protected override render(): TemplateResult {
    const { label, value } = this.picking;
    const option = (found: Suggestion, index: number) =>
      html`<li role="option" id="option-${index}" aria-selected=${index === this.active}
        @pointerdown=${(event: Event) => event.preventDefault()}
        @click=${() => this.#pick(found)}>${found.label}${found.isColumn && html` <small>column</small>`}</li>`;
    const none = html`<li class="muted">No match. It may be too rare, or a stop word.</li>`;
    const refusal =
      this.refused && html`<li class="muted" role="alert">No “${this.refused}”. Choose one of these.</li>`;
    const options = this.found?.length ? [refusal, this.found.map(option)] : none;
    const list = this.found ? html`<ul id="options" role="listbox" aria-label=${label}>${options}</ul>` : nothing;
    return html`<input type="text" role="combobox" dir="auto" autocomplete="off" spellcheck="false"
      aria-label=${label} placeholder=${label}
        aria-expanded=${Boolean(this.found)} aria-controls=${this.found ? "options" : nothing}
        aria-activedescendant=${this.found?.[this.active] ? `option-${this.active}` : nothing} .value=${value ?? ""}
        @focus=${this.#onFocus} @input=${(event: Event) => this.#find(inputValue(event))} @keydown=${this.#onKey}
        @blur=${this.#close} />
      ${list}`;
  }

  #onFocus(): void {
    this.#input.select();
    this.#find("");
  }

  async #find(typed: string): Promise<void> {
    const asked = this.suggest(typed).catch((): Suggestion[] => []);
    this.#asked = asked;
    const found = await asked;
    if (this.#asked !== asked) return;
    this.found = found;
    this.refused = undefined;
    const exact = found.findIndex(({ label }) => label === typed);
    this.active = exact >= 0 ? exact : found.findIndex(({ label }) => folded(label) === folded(typed));
  }

  async #onKey(event: KeyboardEvent): Promise<void> {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move && this.found?.length) {
      event.preventDefault();
      this.active = ((this.active < 0 && move < 0 ? 0 : this.active) + move + this.found.length) % this.found.length;
    } else if (event.key === "Escape") {
      this.#close();
    } else if (event.key === "Enter" && !event.isComposing) {
      const chosen = (await this.#asked)?.[this.active];
      if (chosen !== undefined) this.#pick(chosen);
      else this.refused = this.#input.value.trim();
    }
  }

  #pick({ label, isColumn }: Suggestion): void {
    this.#close();
    this.#input.blur();
    if (isColumn) this.picking.pickColumn?.(label);
    else this.picking.pick(label);
  }

  #close(): void {
    this.found = undefined;
    this.#asked = undefined;
    this.#input.value = this.picking.value ?? "";
  }
}

define("tesguino-picker", Picker);
