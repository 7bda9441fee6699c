// One answer against its question.
import { isUnreadable } from "../../deck/homework/answer-box.ts";
import { accepts } from "../../deck/homework/key.ts";
import type { Item } from "../../deck/homework/sheet.ts";
import { tidied } from "../../deck/homework/student.ts";
import type { OwnQuestion } from "../../project/deck.ts";
import { check, readNumber } from "../../views/practice/check.ts";

export interface Marked {
  item: Item;
  typed: string;
  /** `unasked`: the student's file does not have this question. */
  result: "right" | "wrong" | "unreadable" | "blank" | "unmarked" | "unasked";
  /** What went wrong, in words that are the same for everyone who did the same. */
  slip?: string;
  /** The instructor's own mark, which stands in place of the result's. */
  score?: number;
  /** The instructor has marked some answer to this question. */
  isByHand?: boolean;
}

/** Whether there is a right answer to mark against. */
export function carriesMark({ own }: Item): boolean {
  if (!own) return true;
  const { choices, isNumber, answer = "" } = own;
  return choices ? choices.includes(answer) : isNumber === true && readNumber(answer) !== undefined;
}

export const counts = ({ item, isByHand }: Marked): boolean => isByHand || carriesMark(item);
export const markOf = ({ result, score }: Marked): number => score ?? Number(result === "right");

export function totalOf(answers: Marked[]): { mark: number; outOf: number } {
  return { mark: answers.reduce((sum, answer) => sum + markOf(answer), 0), outOf: answers.filter(counts).length };
}

function ownSlip(own: OwnQuestion, typed: string): string | undefined {
  if (own.choices) return tidied(typed) === tidied(own.answer ?? "") ? undefined : `Chose “${tidied(typed)}”.`;
  const value = readNumber(typed) ?? Number.NaN;
  return accepts(own, value) ? undefined : `Answered ${Number(value.toPrecision(6))}.`;
}

export function markAnswer(item: Item, typed: string | undefined): Marked {
  if (typed === undefined) return { item, typed: "", result: "unasked" };
  if (typed.trim() === "") return { item, typed, result: "blank" };
  if (!carriesMark(item)) return { item, typed, result: "unmarked" };
  if (isUnreadable(item, typed)) return { item, typed, result: "unreadable", slip: "That is not a number." };
  if (item.own) {
    const slip = ownSlip(item.own, typed);
    return { item, typed, result: slip ? "wrong" : "right", slip };
  }
  const { isRight, isSlip, message } = check(typed, item.exercise);
  return { item, typed, result: isRight ? "right" : "wrong", slip: isSlip ? message : undefined };
}
