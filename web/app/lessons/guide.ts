// Leads through a lesson, in a bar under the widget.

import counting from "../../../examples/lessons/counting.json?raw";
import predicting from "../../../examples/lessons/predicting.json?raw";
import { asTesguinoError, TesguinoError } from "../../engine/errors.ts";
import { asString, decodeFiles } from "../../engine/intake/decode.ts";
import { clamp } from "../../project/fields.ts";
import type { Project } from "../../project/project.ts";
import { projectOf } from "../../project/project.ts";
import { defined } from "../../ui/glossary.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import type { LessonStep } from "./lesson.ts";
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

/** How far a lesson has got. One from a file is held whole, so that a reload does not lose it. */
export interface LessonPlace {
  id?: string;
  lesson: Lesson;
  at: number;
  /** By step. */
  choices: Record<number, string>;
}

interface Stage {
  show(place: LessonPlace, step: Project, isAnswer: boolean): void;
  leave(): void;
  tell(problem: string): void;
}

const stepAt = ({ lesson, at }: LessonPlace) => lesson.steps[at] as LessonStep;

export class Guide {
  readonly #stage: Stage;
  /** Where each lesson was left before its end. */
  readonly #left = new Map<string | undefined, LessonPlace>();

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** The lesson that the history remembers, else the one that an address names. */
  async find(
    remembered: LessonPlace | undefined,
    address: URLSearchParams,
  ): Promise<{ place?: LessonPlace; problem?: string }> {
    const id = address.get("lesson");
    if (remembered || !id) return { place: remembered };
    try {
      const lesson = await find(id);
      const at = clamp(Math.floor(Number(address.get("at"))) || 1, 1, lesson.steps.length) - 1;
      return { place: { id, lesson, at, choices: {} } };
    } catch (error) {
      return { problem: asTesguinoError(error).message };
    }
  }

  async open(from: string | File): Promise<void> {
    try {
      const id = typeof from === "string" ? from : undefined;
      const lesson = typeof from === "string" ? await find(from) : await read(from.name, from);
      this.#go((id && this.#left.get(id)) || { id, lesson, at: 0, choices: {} });
    } catch (error) {
      this.#stage.tell(asTesguinoError(error).message);
    }
  }

  stepOf(place: LessonPlace): Project {
    const { source, options } = stateOf(stepAt(place), place.at in place.choices);
    return projectOf(source, options);
  }

  /** What the address must say to lead to this step. */
  parametersOf({ id, at }: LessonPlace): Record<string, string> {
    return id ? { lesson: id, at: String(at + 1) } : {};
  }

  /** The parts of the widget to outline and to cover, while it shows the step's own view. */
  marksOf(place: LessonPlace | undefined, { view }: Project["options"]): { point: string; hide: string } {
    if (!place || this.stepOf(place).options.view !== view) return { point: "", hide: "" };
    const { point = "", ask } = stepAt(place);
    return { point, hide: place.at in place.choices ? "" : (ask?.hide ?? []).join(" ") };
  }

  #go(place: LessonPlace, isAnswer = false): void {
    this.#stage.show(place, this.stepOf(place), isAnswer);
  }

  render(place: LessonPlace): Content {
    const { lesson, at, choices } = place;
    const { say, ask } = stepAt(place);
    const choice = choices[at];
    const choose = (chosen: string) => () => {
      this.#go({ ...place, choices: { ...choices, [at]: chosen } }, true);
      document.querySelector<HTMLElement>(".lesson .primary")?.focus();
    };
    const move = (by: number) => () => this.#go({ ...place, at: at + by });
    const isLast = at + 1 === lesson.steps.length;
    const leave = () => {
      if (isLast) this.#left.delete(place.id);
      else this.#left.set(place.id, place);
      this.#stage.leave();
    };
    const isAsking = ask !== undefined && choice === undefined;
    const verdict =
      choice === ask?.answer
        ? html`<strong class="verdict right">✓ Yes.</strong>`
        : html`<strong class="verdict wrong">✗ Not “${choice}”. It is “${ask?.answer}”.</strong>`;
    const option = (each: string) => html`<button class="button" @click=${choose(each)}>${each}</button>`;
    const onward = isLast ? "Finish" : isAsking ? "Skip" : "Go on";
    return html`<section class="lesson" aria-label="Lesson">
      <div aria-live="polite"><small class="muted">${lesson.title}: ${at + 1} of ${lesson.steps.length}</small>
        <p>${ask && !isAsking ? html`${verdict} ${defined(ask.because)}` : defined(say)}</p>
        ${isAsking && html`<p class="asking"><strong>${ask.question}</strong>${ask.choices.map(option)}</p>`}</div>
      <div class="moves">${!isLast && html`<button class="link" @click=${leave}>Leave</button>`}
        <button class="button" ?disabled=${at === 0} @click=${move(-1)}>Back</button>
        <button class="button ${isAsking ? "" : "primary"}" @click=${isLast ? leave : move(1)}>${onward}</button></div>
    </section>`;
  }
}
