// Taking a deck at one's own pace: a slide, and under it a bar with the commentary and the question.
// The playground shows it around its own widget, and alone.ts shows it everywhere else.
import { live } from "lit/directives/live.js";
import type { Widget } from "../../embed/widget.ts";
import type { Question, Slide } from "../../project/deck.ts";
import type { Project, WithDeck } from "../../project/project.ts";
import { inputValue } from "../../ui/element.ts";
import { defined } from "../../ui/glossary.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { choicesOf, clicksOf, projectOn } from "../clicks.ts";
import "../homework/element.ts";
import type { HomeworkElement } from "../homework/element.ts";
import { homeworkSlides } from "../homework/progress.ts";
import markdownCss from "../markdown.css?inline";
import { markdown } from "../markdown.ts";
import { nameOf } from "../name.ts";
import unanswered from "../unanswered.css?inline";
import css from "./lesson.css?inline";

export interface Progress {
  at: number;
  /** How far along the slide's sequence. */
  pressed: number;
  /** By slide. */
  choices: Record<number, string>;
}

export interface Place extends Progress {
  home: WithDeck;
}

export interface Moves {
  go(progress: Progress): void;
  leave(isFinished: boolean): void;
}

const slideAt = ({ home, at }: Place) => home.deck.slides[at] as Slide;
const lastPress = ({ show }: Slide = {}) => clicksOf({ show }) - 1;

/** A question is put once its picture has been built up. */
function questionAt(place: Place): Question | undefined {
  return place.pressed === lastPress(slideAt(place)) ? slideAt(place).ask : undefined;
}

const isAnswered = (place: Place) => questionAt(place) !== undefined && place.at in place.choices;

export function projectAt(place: Place): Project {
  return projectOn(place.home, slideAt(place), place.pressed + Number(isAnswered(place)));
}

/** Dresses the widget for the slide. Gives the page that stands in for it on a slide with no view. */
export function stage(place: Place | undefined, widget: Widget): Content {
  // The student may have wandered off to another view.
  const isOnSlide = place !== undefined && projectAt(place).options.view === widget.options.view;
  const { title, say = "", show, point = "", ask } = isOnSlide ? slideAt(place) : {};
  const hide = isOnSlide && !isAnswered(place) ? (ask?.hide ?? []) : [];
  Object.assign(widget.dataset, { point, hide: hide.join(" ") });
  widget.heading = title;
  if (isOnSlide && slideAt(place).homework)
    return html`<tesguino-homework .home=${place.home} .slide=${slideAt(place)}></tesguino-homework>`;
  if (!isOnSlide || show) return undefined;
  return html`<article class="lesson-page markdown" tabindex="0">${title && html`<h2 dir="auto">${title}</h2>`}
    ${markdown(say, defined)}</article>`;
}

function verdict({ answer, because }: Question, choice: string | undefined): Content {
  const mark =
    choice === answer
      ? html`<strong class="verdict right">✓ Yes.</strong>`
      : html`<strong class="verdict wrong">✗ Not “${choice}”. It is “${answer}”.</strong>`;
  return html`<div class="said markdown answered"><p>${mark}</p> ${markdown(because, defined)}</div>`;
}

/** Opened in place of leaving, while there are answers that have not been handed in. */
function reminder(toHandIn: () => void, leave: () => void): Content {
  const closing = (act: () => void) => (event: Event) => {
    (event.target as HTMLElement).closest("dialog")?.close();
    act();
  };
  return html`<dialog class="reminder" aria-labelledby="not-handed-in">
    <h2 id="not-handed-in">You have not handed in your answers</h2>
    <p>Your instructor gets nothing until you press Hand in, and send the file that it saves.</p>
    <p class="asking"><button class="button primary" @click=${closing(toHandIn)}>Go to Hand in</button>
      <button class="button" @click=${closing(leave)}>Leave without handing in</button></p></dialog>`;
}

export function lessonBar(place: Place, { go, leave }: Moves): Content {
  const { home, at, pressed, choices } = place;
  const { title, slides } = home.deck;
  const slide = slideAt(place);
  const ask = questionAt(place);
  const isAsking = ask !== undefined && !isAnswered(place);
  const isBuilt = pressed === lastPress(slide);
  const isLast = isBuilt && at + 1 === slides.length;
  const move = (at: number, pressed: number) => go({ at, pressed, choices });
  const back = () => (pressed > 0 ? move(at, pressed - 1) : move(at - 1, lastPress(slides[at - 1])));
  const unsent = () => homeworkSlides(home.deck).find(({ standing }) => standing === "unsent");
  const end = ({ target }: Event) =>
    unsent() ? (target as HTMLElement).closest(".lesson")?.querySelector("dialog")?.showModal() : leave(isLast);
  const toHandIn = () => {
    move(unsent()?.at ?? at, 0);
    requestAnimationFrame(() => document.querySelector<HomeworkElement>("tesguino-homework")?.showHandIn());
  };
  const homeworks = slides.flatMap(({ homework }, at) => (homework ? at : []));
  const homework = homeworks.find((other) => other > at) ?? homeworks[0];
  const toHomework = ({ target }: Event) => {
    (target as HTMLElement).closest(".lesson")?.querySelector("select")?.focus();
    move(homework ?? at, 0);
  };
  const shortcut =
    homework !== undefined &&
    !slide.homework &&
    html`<button class="link shortcut" @click=${toHomework}>Go to the homework</button>`;
  const entry = (each: Slide, number: number) => html`<option value=${number} .selected=${live(number === at)}
    >${number + 1}. ${each.homework ? each.title || "Homework" : nameOf(each)}</option>`;
  const onward = (event: Event) => (isLast ? end(event) : isBuilt ? move(at + 1, 0) : move(at, pressed + 1));
  const option = (choice: string) => {
    const choose = ({ target }: { target: HTMLElement }) => {
      target.closest(".lesson")?.querySelector<HTMLElement>(".onward")?.focus();
      go({ at, pressed, choices: { ...choices, [at]: choice } });
    };
    return html`<button class="button" @click=${choose}>${choice}</button>`;
  };
  const said = slide.show && html`<div class="said markdown">${markdown(slide.say ?? "", defined)}</div>`;
  const step = lastPress(slide) > 0 && `, step ${pressed + 1} of ${lastPress(slide) + 1}`;
  return html`<section class="lesson" aria-label="Lesson"><style>${markdownCss + unanswered + css}</style>
    <div aria-live="polite"><small class="muted">${title}: ${at + 1} of ${slides.length}${step}</small>${shortcut}
      ${ask && !isAsking ? verdict(ask, choices[at]) : said}
      ${isAsking && html`<p class="asking"><strong>${ask.question}</strong>${choicesOf(ask).map(option)}</p>`}</div>
    <div class="moves">
      <select aria-label="Go to slide" @change=${(event: Event) => move(Number(inputValue(event)), 0)}
        >${slides.map(entry)}</select>
      ${!isLast && html`<button class="link" @click=${end}>Leave</button>`}
      <button class="button" ?disabled=${at + pressed === 0} @click=${back}>Back</button>
      <button class="button onward ${isAsking || slide.homework ? "" : "primary"}"
        @click=${onward}>${isLast ? "Finish" : isAsking ? "Skip" : "Go on"}</button></div>
    ${homework !== undefined && reminder(toHandIn, () => leave(isLast))}
  </section>`;
}
