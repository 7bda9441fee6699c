// The file that a student hands in. It holds answers, and never a mark.
import * as v from "valibot";
import { fingerprint } from "./sheet.ts";
import { nameKey } from "./student.ts";

const FORMAT = "tesguino-hand-in";
const VERSION = 1;

const name = v.pipe(
  v.string(),
  v.check((text) => nameKey(text) !== ""),
  v.normalize(),
);
const schema = v.object({
  title: v.string(),
  homework: v.string(),
  name,
  beganAs: v.optional(name),
  savedAt: v.pipe(
    v.string(),
    v.check((time) => Number.isFinite(Date.parse(time))),
  ),
  /** One for each question, answered or not. */
  answers: v.array(
    v.object({ key: v.string(), answer: v.pipe(v.union([v.string(), v.number()]), v.transform(String)) }),
  ),
});

export type HandIn = v.InferOutput<typeof schema>;

/** It shows a casual edit, and is no secret. Laying the file out again, or re-encoding it, does not change it. */
export function checkOf({ title, homework, name, beganAs = "", savedAt, answers }: HandIn): string {
  const time = String(Date.parse(savedAt));
  const texts = [title, homework, name, beganAs, time, ...answers.flatMap(({ key, answer }) => [key, answer])];
  return fingerprint(texts.map((text) => text.normalize()));
}

export function writeHandIn(handIn: HandIn): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...handIn, check: checkOf(handIn) }, null, 2)}\n`;
}

/** Without an ending. */
export function fileNameOf({ name, title }: Pick<HandIn, "name" | "title">): string {
  const safe = (text: string) => [...text.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")].slice(0, 40).join("").trim();
  return `${safe(name)} - ${safe(title)}`;
}

/** A problem is the end of a sentence that begins with the file's name. */
export type Reading = { handIn: HandIn; isEdited: boolean } | { problem: string };

const NO_HAND_IN = "is not a hand-in.";
const DAMAGED = "is a hand-in that was edited or cut short, and can no longer be read.";

export function readHandIn(text: string): Reading {
  let given: Record<string, unknown>;
  try {
    given = JSON.parse(text) ?? {};
  } catch {
    return { problem: text.includes(FORMAT) ? DAMAGED : NO_HAND_IN };
  }
  const { format, version, check, ...rest } = given;
  if (format !== FORMAT) return { problem: NO_HAND_IN };
  if (Number(version) > VERSION) return { problem: "comes from a later release of Tesgüino. Reload this page." };
  const { success, output } = v.safeParse(schema, rest);
  if (!success) return { problem: DAMAGED };
  const hasAdditions = Object.keys(rest).some((key) => !Object.hasOwn(schema.entries, key));
  return { handIn: output, isEdited: hasAdditions || check !== checkOf(output) };
}
