// Leads through a lesson, in a bar under the widget.

import counting from "../../../examples/lessons/counting.json?raw";
import predicting from "../../../examples/lessons/predicting.json?raw";
import type { Widget } from "../../embed/widget.ts";
import { asTesguinoError, TesguinoError } from "../../engine/errors.ts";
import { asString, decodeFiles } from "../../engine/intake/decode.ts";
import type { SourceSpec } from "../../engine/source.ts";
import { clamp } from "../../project/fields.ts";
import type { Options } from "../../project/options.ts";
import { cleared } from "../../project/options.ts";
import { defined } from "../../ui/glossary.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { OPTION_NAMES } from "../../views/options.ts";
import { type Lesson, parseLesson, stateOf } from "./lesson.ts";

export const LESSONS = new Map(Object.entries({ counting, predicting }).map(([id, json]) => [id, parseLesson(json)]));

async function read(name: string, bytes: Blob): Promise<Lesson> {
  const [file] = await decodeFiles([{ name, text: bytes }]);
  return parseLesson(await asString(file?.text ?? ""));
}

/** A lesson is one of ours, or a file beside the page. Other sites are not contacted. */
async function find(id: string): Promise<Lesson> {
  const known = LESSONS.get(id);
  if (known) return known;
  const address = new URL(id, location.href);
  const response = address.origin === location.origin ? await fetch(address).catch(() => undefined) : undefined;
  if (!response?.ok) throw new TesguinoError("bad-lesson", `There is no lesson “${id}” on this site.`);
  return read(id, await response.blob());
}

export class Guide {
  /** The source of the latest step. It is the lesson’s, so it is not kept among the user’s texts. */
  source?: SourceSpec;
  readonly #widget: Widget;
  readonly #changed: (problem?: string) => void;
  #open?: { id?: string; lesson: Lesson; at: number; choices: Map<number, string> };

  constructor(widget: Widget, changed: (problem?: string) => void) {
    [this.#widget, this.#changed] = [widget, changed];
  }

  /** What the address must say for a reload to come back to this step. */
  get parameters(): Record<string, string> {
    return this.#open?.id ? { lesson: this.#open.id, at: String(this.#open.at + 1) } : {};
  }

  async open(from: string | File, step?: string): Promise<void> {
    try {
      const id = typeof from === "string" ? from : undefined;
      const lesson = typeof from === "string" ? await find(from) : await read(from.name, from);
      this.#open = {
        id,
        lesson,
        at: 0,
        choices: id !== undefined && id === this.#open?.id ? this.#open.choices : new Map(),
      };
      this.#go(clamp(Math.floor(Number(step)) || 1, 1, lesson.steps.length) - 1);
    } catch (error) {
      this.#changed(asTesguinoError(error).message);
    }
  }

  close(): void {
    this.#open = undefined;
    Object.assign(this.#widget.dataset, { point: "", hide: "" });
  }

  #go(at: number): void {
    const step = this.#open?.lesson.steps[at];
    if (!this.#open || !step) return;
    this.#open.at = at;
    const isAnswered = this.#open.choices.has(at);
    const { source, options } = stateOf(step, isAnswered);
    this.source = source;
    Object.assign(this.#widget.dataset, {
      point: step.point ?? "",
      hide: isAnswered ? "" : (step.ask?.hide ?? []).join(" "),
    });
    this.#widget.replaceSource(source, {
      ...(cleared(OPTION_NAMES) as Options),
      theme: this.#widget.options.theme,
      ...options,
    });
    this.#changed();
  }

  render(): Content {
    if (!this.#open) return undefined;
    const { lesson, at, choices } = this.#open;
    const [{ say, ask }, choice] = [lesson.steps[at] as Lesson["steps"][number], choices.get(at)];
    const choose = (choice: string) => () => {
      choices.set(at, choice);
      this.#go(at);
      document.querySelector<HTMLElement>(".lesson .primary")?.focus();
    };
    const leave = () => {
      this.close();
      this.#widget.set({});
    };
    const isLast = at + 1 === lesson.steps.length;
    const isAsking = ask !== undefined && choice === undefined;
    return html`<section class="lesson" aria-label="Lesson">
      <div aria-live="polite"><small class="muted">${lesson.title}: ${at + 1} of ${lesson.steps.length}</small>
        <p>${ask && !isAsking ? html`<strong>${choice === ask.answer ? "✓ Yes." : `It is “${ask.answer}”.`}</strong> ${defined(ask.because)}` : defined(say)}</p>
        ${isAsking && html`<p class="asking"><strong>${ask.question}</strong>${ask.choices.map((each) => html`<button class="button" @click=${choose(each)}>${each}</button>`)}</p>`}</div>
      <div class="moves">${!isLast && html`<button class="link" @click=${leave}>Leave</button>`}
        <button class="button" ?disabled=${at === 0} @click=${() => this.#go(at - 1)}>Back</button>
        <button class="button ${isAsking ? "" : "primary"}" @click=${isLast ? leave : () => this.#go(at + 1)}>${isLast ? "Finish" : isAsking ? "Skip" : "Go on"}</button></div>
    </section>`;
  }
}
