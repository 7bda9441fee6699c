// One answer against its question.
import type { Item } from "../../deck/homework/sheet.ts";
import { tidied } from "../../deck/homework/student.ts";
import type { OwnQuestion } from "../../project/deck.ts";
import { check, readNumber } from "../../views/practice/check.ts";

export interface Marked {
  item: Item;
  typed: string;
  /** `unasked`: the student's sheet did not have this question. */
  result: "right" | "wrong" | "blank" | "unmarked" | "unasked";
  /** What went wrong, in words that are the same for everyone who did the same. */
  slip?: string;
}

/** Whether there is a right answer to mark against. */
export function carriesMark({ own }: Item): boolean {
  if (!own) return true;
  const { choices, isNumber, answer = "" } = own;
  return choices ? choices.includes(answer) : isNumber === true && readNumber(answer) !== undefined;
}

/** A whole number must be exact. Any other must round to the answer, which is taken to have two places at least. */
function toleranceOf({ answer = "", within }: OwnQuestion, wanted: number): number {
  if (within !== undefined) return within;
  const places = answer.match(/[.,](\d+)\s*$/)?.[1]?.length;
  if (places === undefined && Number.isInteger(wanted)) return 0;
  const leadingZeros = wanted === 0 ? 0 : Math.ceil(-Math.log10(Math.abs(wanted))) - 1;
  return 0.5 * 10 ** -Math.max(2, places ?? leadingZeros + 2);
}

function ownSlip(own: OwnQuestion, typed: string): string | undefined {
  if (own.choices) return tidied(typed) === tidied(own.answer ?? "") ? undefined : `Chose “${tidied(typed)}”.`;
  const value = readNumber(typed);
  const wanted = readNumber(own.answer ?? "") ?? Number.NaN;
  if (value === undefined) return NO_NUMBER;
  const isNear = Math.abs(value - wanted) <= toleranceOf(own, wanted) + 1e-12 * Math.abs(wanted);
  return isNear ? undefined : `Answered ${Number(value.toPrecision(6))}.`;
}

const NO_NUMBER = "That is not a number.";

export function markAnswer(item: Item, typed: string | undefined): Marked {
  if (typed === undefined) return { item, typed: "", result: "unasked" };
  if (typed.trim() === "") return { item, typed, result: "blank" };
  if (!carriesMark(item)) return { item, typed, result: "unmarked" };
  if (item.own) {
    const slip = ownSlip(item.own, typed);
    return { item, typed, result: slip ? "wrong" : "right", slip };
  }
  if (readNumber(typed) === undefined) return { item, typed, result: "wrong", slip: NO_NUMBER };
  const { isRight, isSlip, message } = check(typed, item.exercise);
  return { item, typed, result: isRight ? "right" : "wrong", slip: isSlip ? message : undefined };
}
