// A talk and a lesson are one thing: slides on a project's text. docs/decks.md describes them.

/** A widget's attributes, in kebab-case. With no `text`, `table` or `sample` among them, it shows the deck's text. */
export type Attributes = Record<string, string>;

/** As `panels` or `controls`, it asks for all that the playground shows. A slide otherwise has one picture. */
export const ALL = "all";

export const PARTS = ["main", "takeaway", "neighbours", "explain", "toolbar"] as const;
export type Part = (typeof PARTS)[number];

export interface Question {
  question: string;
  choices: string[];
  answer: string;
  /** Markdown. */
  because: string;
  /** Parts of the view that are covered until the answer. */
  hide?: Part[];
  /** Attributes that change then. */
  reveal?: Attributes;
}

export const EXERCISE_KINDS = ["count", "ppmi", "clipped", "smoothed", "tfidf", "cosine", "update"] as const;
export type ExerciseKind = (typeof EXERCISE_KINDS)[number];

export interface OwnQuestion {
  /** Markdown. */
  question: string;
  /** It takes one of its choices, or else a number if it says so, or else free text, which is not marked. */
  choices?: string[];
  isNumber?: boolean;
  /** A student's copy has neither this nor `within`. */
  answer?: string;
  /** How far off a number may be. By default, as far as rounding to two decimal places takes it. */
  within?: number;
}

export interface Homework {
  /** Ties hand-ins to it whatever else in the deck changes, and seeds the numbers along with a student's name. */
  id?: string;
  /** The kinds of exercise that are worked out afresh for each student. */
  kinds: ExerciseKind[];
  /** They are on random tables, not on the deck's text. */
  isRandom?: boolean;
  questions: OwnQuestion[];
}

/** A live view, plain text, a question about either, or a set of exercises. */
export interface Slide {
  /** A view's own question stands in for a missing one. */
  title?: string;
  /** Markdown. It is the body of a slide with no view. Beside a view, a lesson shows it and a talk has it as notes. */
  say?: string;
  /** Only for the speaker. */
  notes?: string;
  /** Its `sequence` gives the clicker steps. */
  show?: Attributes;
  /** The part of the view that a lesson outlines. */
  point?: Part;
  ask?: Question;
  homework?: Homework;
}

/** The students’ copy has no notes and no homework key. */
export type Audience = "speaker" | "students";

/** A text that homework was made from, and each version of a homework that was given out on it. */
export interface GivenOut {
  source: { text?: string | { name: string; text: string }[]; table?: string; sample?: string };
  versions: { title: string; homework: Homework }[];
}

export interface Deck {
  title: string;
  slides: Slide[];
  /** The latest comes last. A students’ copy has neither this nor `scores`. */
  givenOut?: GivenOut[];
  /** The instructor's own marks, from 0 to 1. app/marking/scores.ts makes the keys. */
  scores?: Record<string, number>;
}
