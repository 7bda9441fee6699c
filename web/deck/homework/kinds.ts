// What a homework is made of, by name.
import type { Exercise } from "../../generated/engine/engine.js";
import {
  type Deck,
  EXERCISE_KINDS,
  type ExerciseKind,
  type Homework,
  type OwnQuestion,
  type Slide,
} from "../../project/deck.ts";
import { inWords } from "../../project/fields.ts";
import { counted } from "../../ui/format.ts";

/** `topic` is for students, to whom “below chance” would give the answer away. */
export const KINDS: Record<ExerciseKind, { label: string; topic: string }> = {
  count: { label: "Count in a window", topic: "counting" },
  ppmi: { label: "PPMI above chance", topic: "PPMI" },
  clipped: { label: "PPMI below chance", topic: "PPMI" },
  smoothed: { label: "PPMI with add-1", topic: "PPMI" },
  tfidf: { label: "tf-idf", topic: "tf-idf" },
  cosine: { label: "Cosine", topic: "the cosine" },
  update: { label: "Skip-gram step", topic: "skip-gram" },
};

export function kindOf({ given, answer }: Exercise): ExerciseKind {
  if (given.kind !== "cell") return given.kind;
  if (given.derivation.tfidf) return "tfidf";
  if (given.derivation.addK > 0) return "smoothed";
  return answer > 0 ? "ppmi" : "clipped";
}

export const kindsIn = ({ kinds }: Homework): ExerciseKind[] => EXERCISE_KINDS.filter((kind) => kinds.includes(kind));

/** Without what was added and left blank. */
export function questionsIn({ questions }: Homework): OwnQuestion[] {
  const isFilled = (text: string) => text.trim() !== "";
  return questions
    .filter(({ question }) => isFilled(question))
    .map((own) => {
      const choices = [...new Set(own.choices?.filter(isFilled))];
      return { ...own, choices: choices.length > 0 ? choices : undefined };
    });
}

/** One sentence on what is set, for the slide and its exports. */
export function summaryOf(homework: Homework): string {
  const kinds = kindsIn(homework);
  const { length } = questionsIn(homework);
  const topics = inWords([...new Set(kinds.map((kind) => KINDS[kind].topic))], "and");
  const parts = [
    kinds.length > 0 && `${counted(kinds.length, "exercise")} on ${topics}, with numbers of your own`,
    length > 0 && counted(length, "question"),
  ].filter(Boolean);
  return `${parts.join(", and ") || "Nothing is set yet"}.`;
}

export const titleOf = (deck: Deck | undefined, { title }: Slide): string =>
  [deck?.title, title || "Homework"].filter(Boolean).join(": ");
