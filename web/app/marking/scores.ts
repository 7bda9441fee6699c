// The instructor's own marks.
import type { HandIn } from "../../deck/homework/hand-in.ts";
import { fingerprint } from "../../deck/homework/sheet.ts";
import { nameKey, tidied } from "../../deck/homework/student.ts";
import type { Deck } from "../../project/deck.ts";
import { only } from "../../project/project.ts";
import type { Marks, Paper } from "./marks.ts";
import { type Marked, totalOf } from "./verdict.ts";

export type Scores = NonNullable<Deck["scores"]>;

const questionKey = ({ homework }: HandIn, { item }: Marked) => `${homework}/${item.key}/`;

/** It is for that very answer, so a changed one is marked afresh. The deck holds neither names nor answers. */
const keyOf = (handIn: HandIn, answer: Marked) =>
  questionKey(handIn, answer) + fingerprint(nameKey(handIn.name)) + fingerprint(tidied(answer.typed));

/** Undefined takes the instructor's mark back. */
export const withScore = (scores: Scores, { handIn }: Paper, answer: Marked, score: number | undefined): Scores =>
  only({ ...scores, [keyOf(handIn, answer)]: score }, () => true);

/** A question with no key counts, for everyone, once one answer to it has been given a mark. */
export function scored(marks: Marks, scores: Scores): Marks {
  const begun = new Set(Object.keys(scores).map((key) => key.slice(0, key.lastIndexOf("/") + 1)));
  const papers = marks.papers.map((paper) => {
    const answers = paper.answers.map((answer) => ({
      ...answer,
      score: scores[keyOf(paper.handIn, answer)],
      isByHand: begun.has(questionKey(paper.handIn, answer)),
    }));
    return { ...paper, answers, ...totalOf(answers) };
  });
  return { ...marks, papers };
}
