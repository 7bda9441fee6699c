// A slide after some presses of the clicker, as the formats with no live views need it.
import { choicesOf, isAnswered } from "../../deck/clicks.ts";
import { questionsIn, summaryOf } from "../../deck/homework/kinds.ts";
import type { Homework, Slide } from "../../project/deck.ts";
import { type Block, type Paragraph, paragraph, proseOf } from "./prose.ts";

export interface Picture {
  png: Uint8Array;
  /** In the pixels of a 1280 × 720 slide. The file has more. */
  width: number;
  height: number;
  alt: string;
}

export interface Still {
  /** Which of the deck's slides, counting from 0. */
  slide: number;
  title: string;
  /** The view, without its title. */
  picture?: Picture;
  /** The text of a slide with no view. */
  body: Block[];
  question?: { asked: Block[]; choices: Paragraph[]; because: Block[] };
  notes: Block[];
  link?: { href: string; label: string };
}

export const COLOURS = { paper: "FAF9F5", ink: "1C2130", line: "C9CDD6", high: "4265C4", muted: "5A6273" };
/** The type in a picture of a formula, in pixels. */
export const FORMULA_SIZE = 48;

/** All of a still that can be known without drawing it. */
export function wordsOf(slide: Slide, index: number, click: number): Still {
  const { title = "", say, notes, show, ask } = slide;
  const hasAnswer = isAnswered(slide, click);
  const choice = (text: string): Paragraph => {
    const isRight = hasAnswer && text === ask?.answer;
    const runs = isRight
      ? [
          { text: `${text} `, isBold: true },
          { text: "\\checkmark", isFormula: true },
        ]
      : [{ text }];
    return { kind: "paragraph", runs, depth: 1, marker: "bullet" };
  };
  return {
    slide: index,
    title,
    body: show ? [] : proseOf(say),
    question: ask && {
      asked: [paragraph(ask.question, { isBold: true })],
      choices: choicesOf(ask).map(choice),
      because: hasAnswer ? proseOf(ask.because) : [],
    },
    notes: [...proseOf(notes), ...(show ? proseOf(say) : []), ...(ask ? [paragraph(`Answer: ${ask.answer}`)] : [])],
  };
}

/** A first slide with a line or two under its title. */
export const isOpening = ({ slide, title, picture, question, body }: Still): boolean =>
  slide === 0 &&
  title !== "" &&
  !picture &&
  !question &&
  body.length <= 2 &&
  body.every((block) => block.kind === "paragraph" && block.depth === 0);

function instructions(homework: Homework): string {
  const asked = questionsIn(homework).map(({ question, choices }) => {
    // A question is Markdown, and its choices are not.
    const among = choices ? ` (${choices.join(" / ").replace(/[\\`*_[\]<$~]/g, "\\$&")})` : "";
    return `    - ${`${question}${among}`.trim().replace(/\s+/g, " ")}`;
  });
  return [
    "1. Open this slide in the students’ copy of the deck, and type your name.",
    `2. Answer what is set: ${summaryOf(homework)}`,
    ...asked,
    "3. Press **Hand in**, and send the file that it saves.",
  ].join("\n");
}

/** Homework cannot be done on paper, so its slide says how it is done. No answer goes with it. */
export function onPaper(slide: Slide): Slide {
  const { title, say = "", notes, homework } = slide;
  return homework ? { title: title || "Homework", notes, say: `${say}\n\n${instructions(homework)}` } : slide;
}
