// Hand-ins, as a student's page would write them.
import { writeHandIn } from "../../web/deck/homework/hand-in.ts";

export const EVERY_KIND = ["count", "ppmi", "clipped", "smoothed", "tfidf", "cosine", "update"];

/** `answer` is given each of the student's questions, and its place. */
export async function handInText(sheets, homework, student, answer, savedAt = "2027-01-04T10:00:00.000Z") {
  const items = await sheets.of(student);
  const answers = items.map((item, at) => ({ key: item.key, answer: answer(item, at) }));
  return writeHandIn({ title: "Week 3: Homework", homework: homework.id, ...student, savedAt, answers });
}

export const rightly = ({ exercise, own }) => (exercise ? exercise.answer.toFixed(2) : (own.answer ?? "Because."));
