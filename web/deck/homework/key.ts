import type { Deck, Homework } from "../../project/deck.ts";

function unanswered(homework: Homework): Homework {
  return { ...homework, questions: homework.questions.map(({ answer: _, within: __, ...asked }) => asked) };
}

/** The students' copy: no notes, and no answers to the instructor's own homework questions. */
export function withoutKey(deck: Deck): Deck {
  const slides = deck.slides.map(({ notes: _, homework, ...slide }) =>
    homework ? { ...slide, homework: unanswered(homework) } : slide,
  );
  return { ...deck, slides };
}
