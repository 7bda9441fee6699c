// What a lesson is: plain data, so that an instructor can write one. docs/lessons.md describes it.

import { TesguinoError } from "../../engine/errors.ts";
import { SOURCE_KINDS, type SourceSpec } from "../../engine/source.ts";
import type { Options } from "../../project/options.ts";
import { kebab } from "../../project/text-form.ts";
import { OPTION_NAMES, readOptions } from "../../views/options.ts";

type Attributes = Record<string, string | number | boolean>;
const PARTS = ["main", "takeaway", "neighbours", "explain", "toolbar"];

export interface LessonStep {
  say: string;
  /** The widget's attributes, a source among them. */
  show: Attributes;
  point?: string;
  ask?: {
    question: string;
    choices: string[];
    answer: string;
    because: string;
    /** Parts that are covered until a choice has been made. */
    hide?: string[];
    /** Attributes that change once it has. */
    reveal?: Attributes;
  };
}

export interface Lesson {
  title: string;
  steps: LessonStep[];
}

/** What a step shows, before or after its question has been answered. */
export function stateOf({ show, ask }: LessonStep, isAnswered: boolean): { source: SourceSpec; options: Options } {
  const revealed = (isAnswered && ask?.reveal) || {};
  const attributes = { ...show, ...revealed };
  const get = (name: string) => (Object.hasOwn(attributes, name) ? String(attributes[name]) : null);
  const kind = SOURCE_KINDS.find((kind) => kind in revealed) ?? SOURCE_KINDS.find((kind) => kind in show);
  return { source: kind ? { [kind]: get(kind) } : { sample: "tesguino" }, options: readOptions(get) };
}

function faultIn({ say, show, point, ask }: LessonStep): string | undefined {
  const known = [...SOURCE_KINDS, ...OPTION_NAMES.map(kebab)];
  const unknown = Object.keys({ ...show, ...ask?.reveal }).find((name) => !known.includes(name));
  const part = [point ?? [], ask?.hide ?? []].flat().find((name) => !PARTS.includes(name));
  if (typeof say !== "string" || typeof show !== "object" || !show) return "needs “say” and “show”";
  if (unknown) return `has “${unknown}”, which is not an attribute of the widget`;
  if (part) return `names the part “${part}”. Use ${PARTS.join(", ")}`;
  if (
    ask &&
    !(
      typeof ask.question === "string" &&
      typeof ask.because === "string" &&
      Array.isArray(ask.choices) &&
      ask.choices.includes(ask.answer)
    )
  )
    return "needs a “question”, “choices”, an “answer” that is one of them, and “because”";
}

export function parseLesson(json: string): Lesson {
  const refuse = (message: string) => new TesguinoError("bad-lesson", message);
  let lesson: Lesson;
  try {
    lesson = JSON.parse(json);
  } catch (error) {
    throw refuse(`The lesson is not valid JSON: ${(error as Error).message}`);
  }
  if (typeof lesson?.title !== "string" || !Array.isArray(lesson.steps) || lesson.steps.length === 0)
    throw refuse("A lesson needs a “title” and a list of “steps”.");
  for (const [at, step] of lesson.steps.entries()) {
    const fault = faultIn(step ?? {});
    if (fault) throw refuse(`Step ${at + 1} of the lesson ${fault}.`);
  }
  return lesson;
}
