// A class's marks, worked out again from each name and its answers.
import { checkOf, type HandIn } from "../../deck/homework/hand-in.ts";
import { KINDS, kindOf } from "../../deck/homework/kinds.ts";
import { type Item, ownItems, Sheets } from "../../deck/homework/sheet.ts";
import { nameKey, seedName } from "../../deck/homework/student.ts";
import type { Version } from "../../deck/homework/versions.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import { inWords } from "../../project/fields.ts";
import { counted } from "../../ui/format.ts";
import type { Pile, Received } from "./intake.ts";
import { type Marked, markAnswer, totalOf } from "./verdict.ts";

/** One student's marked work. */
export interface Paper extends Received {
  answers: Marked[];
  mark: number;
  outOf: number;
  /** Which version they were given, counting back from the newest. */
  age: number;
  /** Answers to questions that are not on that version. */
  strays: { number: number; typed: string }[];
  /** What the instructor should know before trusting the mark. */
  remarks: string[];
}

export interface Column {
  /** One student's form of the question. */
  item: Item;
  number: number;
  /** A short name for it, as plain text. */
  label: string;
}

export interface Marks {
  /** In order of name. */
  papers: Paper[];
  /** Every question that any of them was given. */
  columns: Column[];
  /** A sentence for each file that has no row. */
  setAside: string[];
}

export const byStudent = (a: Paper, b: Paper): number =>
  a.handIn.name.localeCompare(b.handIn.name, undefined, { numeric: true });

function labelOf({ exercise, own }: Item, at: number): string {
  const letters = [...(exercise ? KINDS[kindOf(exercise)].label : own.question.replace(/\s+/g, " ").trim())];
  return `${at + 1}. ${letters.length > 50 ? `${letters.slice(0, 48).join("").trimEnd()}…` : letters.join("")}`;
}

/** An exercise is one column, whatever its numbers. */
const slotOf = ({ exercise, key }: Item) => (exercise ? kindOf(exercise) : key);

export const answerIn = ({ answers }: Paper, column: Column): Marked | undefined =>
  answers.find(({ item }) => slotOf(item) === slotOf(column.item));

function columnsOf(papers: Paper[]): Column[] {
  const items = papers.toSorted((a, b) => a.age - b.age).flatMap(({ answers }) => answers.map(({ item }) => item));
  const distinct = [...new Map(items.map((item) => [slotOf(item), item])).values()];
  return distinct.map((item, at) => ({ item, number: at + 1, label: labelOf(item, at) }));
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

interface Sheet {
  items: Item[];
  age: number;
}

/** The file only picks among the sheets that the deck can make: the newest with just its questions, or the nearest. */
async function sheetOf(handIn: HandIn, versions: Sheets[], signal?: AbortSignal): Promise<Sheet> {
  const asked = new Set(handIn.answers.map(({ key }) => key));
  let nearest = { items: [] as Item[], age: 0, shared: -1 };
  for (const [age, sheets] of versions.entries()) {
    const items = await sheets.of(handIn, signal);
    const shared = items.filter(({ key }) => asked.has(key)).length;
    if (shared === items.length && shared === handIn.answers.length) return { items, age };
    if (shared > nearest.shared) nearest = { items, age, shared };
  }
  return nearest;
}

const REMEDY = "Mark it with the copy of the deck that gave it out, or open it and give your own marks.";

function markPaper(received: Received, { items, age }: Sheet): Paper {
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
    !isEdited && difference && `For a version that this deck did not give out: ${difference}. ${REMEDY}`,
    handIn.beganAs !== undefined && `Began under the name “${handIn.beganAs}”.`,
    likeness(received) <= 0.5 && `Renamed to “${file}”.`,
  ].filter((remark) => remark !== false);
  return { ...received, answers, strays, remarks, age, ...totalOf(answers) };
}

/** A student's file that counts comes first: untouched, for a known version, the latest, and under their name. */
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
  versions: [Version, ...Version[]],
  { received, unread }: Pile,
  { signal, onProgress }: JobOptions = {},
): Promise<Marks> {
  const [{ homework }] = versions;
  // A question keeps its newest key, so that a correction reaches earlier versions too.
  const asked = versions.flatMap(({ homework }) => ownItems(homework));
  const sheets = versions.map(({ source, homework }) => {
    const questions = ownItems(homework).map(({ key, own }) => asked.find((each) => each.key === key)?.own ?? own);
    return new Sheets(source, { ...homework, questions });
  });
  const setAside: string[] = [];
  const all: Paper[] = [];
  try {
    for (const [done, each] of received.entries()) {
      onProgress?.({ task: "open", done, total: received.length });
      const { title, name, homework: id } = each.handIn;
      if (id === (homework.id ?? "")) all.push(markPaper(each, await sheetOf(each.handIn, sheets, signal)));
      else setAside.push(`“${each.file}”, by ${name}, is for another homework: “${title}”.`);
    }
  } finally {
    for (const each of sheets) each.close();
  }
  const papers = withoutDuplicates(all, setAside).sort(byStudent);
  return { papers, columns: columnsOf(papers), setAside: [...setAside, ...unread] };
}

export interface CommonSlip {
  column: Column;
  slip: string;
  students: number;
}

/** The commonest first. */
export function slipsIn({ papers, columns }: Marks): CommonSlip[] {
  const slips = columns.flatMap((column) =>
    grouped(
      papers
        .flatMap((paper) => answerIn(paper, column) ?? [])
        .flatMap(({ slip, score }) => (slip && score !== 1 ? slip : [])),
      String,
    ).map((same) => ({ column, slip: same[0] ?? "", students: same.length })),
  );
  return slips.sort((a, b) => b.students - a.students);
}
