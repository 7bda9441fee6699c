// A class's marks, worked out again from each name and its answers.
import { checkOf } from "../../deck/homework/hand-in.ts";
import { KINDS, kindOf } from "../../deck/homework/kinds.ts";
import { type Item, Sheets } from "../../deck/homework/sheet.ts";
import { nameKey, seedName } from "../../deck/homework/student.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import type { HeldSpec } from "../../engine/source.ts";
import type { Homework } from "../../project/deck.ts";
import { inWords } from "../../project/fields.ts";
import { counted } from "../../ui/format.ts";
import type { Pile, Received } from "./intake.ts";
import { carriesMark, type Marked, markAnswer } from "./verdict.ts";

/** One student's marked work. */
export interface Paper extends Received {
  answers: Marked[];
  mark: number;
  /** Answers to questions that are not on this student's sheet as it is now. */
  strays: { number: number; typed: string }[];
  /** What the instructor should know before trusting the mark. */
  remarks: string[];
}

export interface Marks {
  /** In order of name. */
  papers: Paper[];
  /** A short name for each question, as plain text. */
  labels: string[];
  outOf: number;
  /** A sentence for each file that has no row. */
  setAside: string[];
}

export const byStudent = (a: Paper, b: Paper): number =>
  a.handIn.name.localeCompare(b.handIn.name, undefined, { numeric: true });

function labelOf({ exercise, own }: Item, at: number): string {
  const letters = [...(exercise ? KINDS[kindOf(exercise)].label : own.question.replace(/\s+/g, " ").trim())];
  return `${at + 1}. ${letters.length > 50 ? `${letters.slice(0, 48).join("").trimEnd()}…` : letters.join("")}`;
}

function grouped<T>(items: T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

/** How much of the student's name is in the file's, from 0 to 1. Course sites add to a file's name, and reorder it. */
function likeness({ file, handIn }: Received): number {
  const plain = (text: string) => nameKey(text.normalize("NFD").replace(/[\u0300-\u036f]/g, ""));
  const words = handIn.name.split(/\s+/).map(plain).filter(Boolean);
  return words.filter((word) => plain(file).includes(word)).length / words.length;
}

function markPaper(received: Received, items: Item[]): Paper {
  const { file, handIn, isEdited } = received;
  const given = new Map(handIn.answers.map(({ key, answer }) => [key, answer]));
  const answers = items.map((item) => markAnswer(item, given.get(item.key)));
  const strays = handIn.answers.flatMap(({ key, answer }, at) =>
    items.some((item) => item.key === key) ? [] : [{ number: at + 1, typed: answer }],
  );
  const unasked = answers.filter(({ result }) => result === "unasked").length;
  const difference =
    unasked > 0
      ? `it lacks ${counted(unasked, "question")} of the ${items.length}`
      : strays.length > 0 && `it has ${counted(strays.length, "question")} no longer set`;
  const remarks = [
    isEdited && `Edited after it was saved${difference ? `, and ${difference}` : ""}.`,
    !isEdited && difference && `For another version of this homework: ${difference}.`,
    handIn.beganAs !== undefined && `Began under the name “${handIn.beganAs}”.`,
    likeness(received) <= 0.5 && `Renamed to “${file}”.`,
  ].filter((remark) => remark !== false);
  return { ...received, answers, strays, remarks, mark: answers.filter(({ result }) => result === "right").length };
}

/** Of one student's files, the one that counts comes first: untouched, up to date, the latest, and under their name. */
function byStanding(a: Paper, b: Paper): number {
  const isOutdated = ({ answers }: Paper) => Number(answers.some(({ result }) => result === "unasked"));
  return (
    Number(a.isEdited) - Number(b.isEdited) ||
    isOutdated(a) - isOutdated(b) ||
    Date.parse(b.handIn.savedAt) - Date.parse(a.handIn.savedAt) ||
    likeness(b) - likeness(a) ||
    a.file.length - b.file.length
  );
}

function whyPassedOver({ file, handIn, isEdited }: Paper, counting: Paper): string {
  const { name } = counting.handIn;
  if (!isEdited && checkOf(handIn) === checkOf(counting.handIn))
    return `“${file}” is a copy of “${counting.file}”, which is by ${name}.`;
  return `“${file}” is ${isEdited ? "an edited" : "another"} hand-in by ${name}. “${counting.file}” counts instead.`;
}

/** One for each student. */
function withoutDuplicates(all: Paper[], setAside: string[]): Paper[] {
  const papers = grouped(all, ({ handIn }) => nameKey(handIn.name)).map((files) => {
    const [counting, ...others] = files.sort(byStanding) as [Paper, ...Paper[]];
    setAside.push(...others.map((other) => whyPassedOver(other, counting)));
    if (others.length > 0) counting.remarks.push(`Their work is in ${files.length} files.`);
    return counting;
  });
  for (const sharing of grouped(papers, ({ handIn }) => seedName(handIn)).filter(({ length }) => length > 1))
    for (const paper of sharing) {
      const others = sharing.filter((other) => other !== paper).map(({ handIn }) => handIn.name);
      paper.remarks.push(`Has the same numbers as ${inWords(others, "and")}.`);
    }
  return papers;
}

export async function markPile(
  source: HeldSpec,
  homework: Homework,
  { received, unread }: Pile,
  { signal, onProgress }: JobOptions = {},
): Promise<Marks> {
  const sheets = new Sheets(source, homework);
  const setAside: string[] = [];
  const all: Paper[] = [];
  try {
    for (const [done, each] of received.entries()) {
      onProgress?.({ task: "open", done, total: received.length });
      const { title, name, homework: id } = each.handIn;
      if (id === (homework.id ?? "")) all.push(markPaper(each, await sheets.of(each.handIn, signal)));
      else setAside.push(`“${each.file}”, by ${name}, is for another homework: “${title}”.`);
    }
  } finally {
    sheets.close();
  }
  const papers = withoutDuplicates(all, setAside).sort(byStudent);
  const items = papers[0]?.answers.map(({ item }) => item) ?? [];
  const outOf = items.filter(carriesMark).length;
  return { papers, labels: items.map(labelOf), outOf, setAside: [...setAside, ...unread] };
}

export interface CommonSlip {
  /** Which question, counting from 0. */
  at: number;
  slip: string;
  students: number;
}

/** The commonest first. */
export function slipsIn({ papers, labels }: Marks): CommonSlip[] {
  const slips = labels.flatMap((_, at) =>
    grouped(
      papers.flatMap(({ answers }) => answers[at]?.slip ?? []),
      String,
    ).map((same) => ({ at, slip: same[0] ?? "", students: same.length })),
  );
  return slips.sort((a, b) => b.students - a.students);
}
