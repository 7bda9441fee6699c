// A slide after some presses of the clicker, as the formats with no live views need it.
import { isAnswered } from "../../deck/clicks.ts";
import { questionsIn, summaryOf } from "../../deck/homework/kinds.ts";
import type { Homework, Slide } from "../../project/deck.ts";
import { forMarkdown } from "../slide/escape.ts";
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
    return { ...paragraph(isRight ? `${text} ✓` : text, { isBold: isRight }), depth: 1, marker: "bullet" };
  };
  return {
    slide: index,
    title,
    body: show ? [] : proseOf(say),
    question: ask && {
      asked: [paragraph(ask.question, { isBold: true })],
      choices: ask.choices.map(choice),
      because: hasAnswer ? proseOf(ask.because) : [],
    },
    notes: [...proseOf(notes), ...(show ? proseOf(say) : []), ...(ask ? [paragraph(`Answer: ${ask.answer}`)] : [])],
  };
}

function instructions(homework: Homework): string {
  const plain = (text: string) => forMarkdown(text.replace(/\s+/g, " ")).replace(/&#(\d+);/g, unescaped);
  const asked = questionsIn(homework).map(
    ({ question, choices }) => `    - ${plain(choices?.length ? `${question} (${choices.join(" / ")})` : question)}`,
  );
  return [
    "1. Open the students’ copy of this deck, go to this slide and type your name.",
    `2. Answer what it asks: ${summaryOf(homework)}`,
    ...asked,
    "3. Choose **Hand in**, and send the file that it saves.",
  ].join("\n");
}

const unescaped = (_: string, code: string) => `\\${String.fromCharCode(Number(code))}`;

/** Homework cannot be done on paper, so its slide says how it is done. No answer goes with it. */
export function onPaper(slide: Slide): Slide {
  const { title = "Homework", say = "", notes, homework } = slide;
  return homework ? { title, notes, say: `${say}\n\n${instructions(homework)}` } : slide;
}
