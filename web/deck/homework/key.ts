// The key to the instructor's own questions.
import type { Deck, Homework, OwnQuestion } from "../../project/deck.ts";
import { readNumber } from "../../views/practice/check.ts";

/** What students are told. `toleranceOf` must accept whatever follows it. */
export const PRECISION =
  "Unless a question says otherwise, work to two decimal places, or more if that would give 0.00.";
const HALF_A_HUNDREDTH = 0.005;

export function toleranceOf({ answer = "", within }: OwnQuestion): number {
  if (within !== undefined) return within;
  const size = Math.abs(readNumber(answer) ?? 0);
  if (Number.isInteger(size) && !/[.,]/.test(answer)) return 0;
  return size > 0 && size < HALF_A_HUNDREDTH ? 0.5 * 10 ** Math.floor(Math.log10(size)) : HALF_A_HUNDREDTH;
}

export function accepts(own: OwnQuestion, value: number): boolean {
  const wanted = readNumber(own.answer ?? "") ?? Number.NaN;
  return Math.abs(value - wanted) <= toleranceOf(own) + 1e-12 * Math.abs(wanted);
}

function unanswered(homework: Homework): Homework {
  return { ...homework, questions: homework.questions.map(({ answer: _, within: __, ...asked }) => asked) };
}

/** The students' copy: no notes, no answers to the instructor's own questions, no earlier texts and no marks. */
export function withoutKey(deck: Deck): Deck {
  const slides = deck.slides.map(({ notes: _, homework, ...slide }) =>
    homework ? { ...slide, homework: unanswered(homework) } : slide,
  );
  return { title: deck.title, slides };
}
